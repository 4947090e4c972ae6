package calcitesuggest.driver;

import calcitesuggest.driver.engine.Microseconds;
import com.google.common.base.Strings;
import java.math.BigDecimal;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.sql.Timestamp;
import java.sql.Types;
import java.util.Calendar;
import java.util.Collections;
import java.util.List;
import java.util.TimeZone;
import org.apache.calcite.avatica.AvaticaResultSet;
import org.apache.calcite.avatica.AvaticaStatement;
import org.apache.calcite.avatica.ColumnMetaData;
import org.apache.calcite.avatica.Meta;
import org.apache.calcite.avatica.QueryState;
import org.apache.calcite.avatica.util.Cursor;
import org.jspecify.annotations.Nullable;

/** A result with times or timestamps. Avatica's own gives them only to the millisecond. */
public final class MicrosecondResultSet extends AvaticaResultSet {

    private static final int MILLISECOND_DIGITS = 3;
    private static final int NANOSECONDS_A_MICROSECOND = 1000;

    private List<Cursor.Accessor> stored = List.of();

    MicrosecondResultSet(
            AvaticaStatement statement,
            QueryState state,
            Meta.Signature signature,
            ResultSetMetaData columns,
            TimeZone zone,
            Meta.Frame first)
            throws SQLException {
        super(statement, state, signature, columns, zone, first);
    }

    static boolean hasMicroseconds(ColumnMetaData column) {
        return (column.type.id == Types.TIME || column.type.id == Types.TIMESTAMP)
                && column.precision > MILLISECOND_DIGITS;
    }

    @Override
    protected AvaticaResultSet execute() throws SQLException {
        super.execute();
        ColumnMetaData.AvaticaType any = ColumnMetaData.scalar(Types.JAVA_OBJECT, "ANY", ColumnMetaData.Rep.OBJECT);
        List<ColumnMetaData> untyped = Collections.nCopies(columnMetaDataList.size(), ColumnMetaData.dummy(any, true));
        stored = cursor.createAccessors(untyped, localCalendar, this);
        return this;
    }

    /** Those beyond the value's milliseconds, from 0 to 999. */
    public int microseconds(int column) throws SQLException {
        Object value = column <= stored.size() ? stored.get(column - 1).getObject() : null;
        if (value instanceof BigDecimal milliseconds) {
            // A server sends them as the digits after the point.
            return milliseconds
                    .abs()
                    .remainder(BigDecimal.ONE)
                    .movePointRight(3)
                    .intValue();
        }
        return value instanceof Microseconds moment ? moment.beyond() : 0;
    }

    /** With three digits after the point, or six where they are needed. */
    @Override
    public @Nullable String getString(int column) throws SQLException {
        String text = super.getString(column);
        if (text == null || !hasMicroseconds(columnMetaDataList.get(column - 1))) {
            return text;
        }
        int beyond = microseconds(column);
        return text.substring(0, text.indexOf('.') + 1 + MILLISECOND_DIGITS)
                + (beyond == 0 ? "" : Strings.padStart(String.valueOf(beyond), 3, '0'));
    }

    @Override
    public @Nullable Timestamp getTimestamp(int column, Calendar calendar) throws SQLException {
        Timestamp moment = super.getTimestamp(column, calendar);
        int beyond = moment == null ? 0 : microseconds(column);
        if (moment != null && beyond > 0) {
            moment.setNanos(moment.getNanos() + beyond * NANOSECONDS_A_MICROSECOND);
        }
        return moment;
    }

    @Override
    public @Nullable Timestamp getTimestamp(int column) throws SQLException {
        return getTimestamp(column, localCalendar);
    }

    @Override
    public @Nullable Object getObject(int column) throws SQLException {
        Object value = super.getObject(column);
        return value instanceof Timestamp ? getTimestamp(column) : value;
    }

    @Override
    public @Nullable String getString(String label) throws SQLException {
        return getString(findColumn(label));
    }

    @Override
    public @Nullable Timestamp getTimestamp(String label, Calendar calendar) throws SQLException {
        return getTimestamp(findColumn(label), calendar);
    }

    @Override
    public @Nullable Timestamp getTimestamp(String label) throws SQLException {
        return getTimestamp(findColumn(label));
    }

    @Override
    public @Nullable Object getObject(String label) throws SQLException {
        return getObject(findColumn(label));
    }
}
