package calcitesuggest.driver.jdbc;

import static java.nio.charset.StandardCharsets.UTF_8;

import calcitesuggest.table.Values;
import com.google.common.io.ByteStreams;
import com.google.common.io.CharStreams;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.math.BigDecimal;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.sql.SQLFeatureNotSupportedException;
import java.sql.SQLType;
import java.sql.Types;
import java.time.ZoneId;
import java.time.temporal.Temporal;
import java.util.Calendar;
import org.apache.calcite.avatica.AvaticaStatement;

/**
 * Sets a parameter in a form that Avatica carries whole. Its own setters know no {@code java.time} and drop microseconds,
 * and some do nothing at all, which leaves the last value in place.
 */
final class Setters {
    private Setters() {}

    static void set(PreparedStatement avatica, Wrapper.Call call) throws SQLException {
        int index = call.number(0);
        Object value = call.name().equals("setNull") ? null : call.arguments()[1];
        if (value == null) {
            avatica.setNull(index, Types.NULL);
            return;
        }
        if (value instanceof Reader || value instanceof InputStream) {
            value = read(value, call);
        }
        ZoneId zone = call.argument(2, Calendar.class).isPresent()
                ? Conversions.zone(call.argument(2, Calendar.class))
                : avatica.unwrap(AvaticaStatement.class)
                        .connection
                        .getTimeZone()
                        .toZoneId();
        if (call.name().equals("setObject") && call.arguments().length > 2) {
            value = Conversions.convert(value, javaType(call), zone);
        }
        Object plain = Conversions.plain(value, zone);
        if (plain instanceof Temporal) {
            avatica.setString(index, Values.text(plain));
        } else if (plain instanceof BigDecimal number) {
            avatica.setBigDecimal(index, number);
        } else if (plain instanceof Double number && !Double.isFinite(number)) {
            avatica.setString(index, number.toString()); // JSON has no such numbers
        } else if (plain instanceof byte[] bytes) {
            avatica.setBytes(index, bytes);
        } else if (plain instanceof java.sql.Array array) {
            avatica.setArray(index, array);
        } else if (plain instanceof String || plain instanceof Boolean || plain instanceof Number) {
            avatica.setObject(index, plain);
        } else {
            throw new SQLFeatureNotSupportedException(
                    "A parameter cannot be a " + plain.getClass().getName() + ".");
        }
    }

    private static Object read(Object stream, Wrapper.Call call) throws SQLException {
        long length = call.name().equals("setObject")
                ? Long.MAX_VALUE
                : call.argument(2, Number.class).map(Number::longValue).orElse(Long.MAX_VALUE);
        try {
            if (stream instanceof Reader characters) {
                String text = CharStreams.toString(characters);
                return text.substring(0, (int) Math.min(length, text.length()));
            }
            byte[] bytes = ByteStreams.limit((InputStream) stream, length).readAllBytes();
            return call.name().matches("set(Ascii|Unicode)Stream") ? new String(bytes, UTF_8) : bytes;
        } catch (IOException e) {
            throw new SQLException("Cannot read the parameter's stream: " + e.getMessage(), "58030", e);
        }
    }

    private static Class<?> javaType(Wrapper.Call call) {
        return Conversions.javaType(call.argument(2, SQLType.class)
                .map(SQLType::getVendorTypeNumber)
                .orElseGet(() -> call.number(2)));
    }
}
