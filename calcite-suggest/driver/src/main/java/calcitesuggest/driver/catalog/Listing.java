package calcitesuggest.driver.catalog;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Lists;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.apache.calcite.avatica.AvaticaResultSet;
import org.apache.calcite.avatica.AvaticaResultSetMetaData;
import org.apache.calcite.avatica.ColumnMetaData;
import org.apache.calcite.avatica.Meta;
import org.apache.calcite.avatica.MetaImpl;
import org.apache.calcite.avatica.util.DateTimeUtils;
import org.jspecify.annotations.Nullable;

/** Builds one of the results that {@link java.sql.DatabaseMetaData} lays down. A column that is not set is NULL. */
public final class Listing {
    private static final Set<String> NUMBERS = Set.of(
            "DATA_TYPE",
            "COLUMN_SIZE",
            "BUFFER_LENGTH",
            "DECIMAL_DIGITS",
            "NUM_PREC_RADIX",
            "NULLABLE",
            "SQL_DATA_TYPE",
            "SQL_DATETIME_SUB",
            "CHAR_OCTET_LENGTH",
            "ORDINAL_POSITION",
            "SOURCE_DATA_TYPE",
            "PRECISION",
            "SEARCHABLE",
            "MINIMUM_SCALE",
            "MAXIMUM_SCALE",
            "KEY_SEQ",
            "UPDATE_RULE",
            "DELETE_RULE",
            "DEFERRABILITY",
            "FUNCTION_TYPE",
            "COLUMN_TYPE",
            "LENGTH",
            "SCALE",
            "RADIX");
    private static final Set<String> FLAGS =
            Set.of("CASE_SENSITIVE", "UNSIGNED_ATTRIBUTE", "FIXED_PREC_SCALE", "AUTO_INCREMENT");

    private final List<String> names;
    private final List<List<@Nullable Object>> rows = new ArrayList<>();

    Listing(List<String> names) {
        this.names = names;
    }

    /** A result of one column. */
    public static ResultSet ofTexts(String column, List<String> texts) throws SQLException {
        Listing listing = new Listing(List.of(column));
        texts.forEach(text -> listing.row().set(column, text));
        return listing.orderedBy();
    }

    /** Starts a row. */
    Listing row() {
        rows.add(Arrays.asList(new Object[names.size()]));
        return this;
    }

    Listing set(String column, @Nullable Object value) {
        rows.get(rows.size() - 1).set(names.indexOf(column), value);
        return this;
    }

    /** Rows that are equal in these columns, which hold no NULL, keep their order. */
    @SuppressWarnings("unchecked")
    ResultSet orderedBy(String... columns) throws SQLException {
        // The sort is stable, so the last one decides first.
        for (String column : Lists.reverse(List.of(columns))) {
            int at = names.indexOf(column);
            rows.sort(Comparator.comparing(row -> (Comparable<Object>) requireNonNull(row.get(at))));
        }
        List<ColumnMetaData> described = IntStream.range(0, names.size())
                .mapToObj(i -> MetaImpl.columnMetaData(names.get(i), i, type(names.get(i)), true))
                .toList();
        Meta.Signature signature =
                Meta.Signature.create(described, "", List.of(), Meta.CursorFactory.LIST, Meta.StatementType.SELECT);
        return new AvaticaResultSet(
                        null,
                        null,
                        signature,
                        new AvaticaResultSetMetaData(null, null, signature),
                        DateTimeUtils.UTC_ZONE,
                        null)
                .execute2(MetaImpl.createCursor(Meta.CursorFactory.LIST, new ArrayList<Object>(rows)), described);
    }

    private static Class<?> type(String column) {
        return NUMBERS.contains(column) ? Integer.class : FLAGS.contains(column) ? Boolean.class : String.class;
    }
}
