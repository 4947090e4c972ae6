package calcitesuggest.driver.jdbc;

import calcitesuggest.table.Values;
import com.google.common.base.Ascii;
import com.google.common.collect.ImmutableMap;
import com.google.common.primitives.Primitives;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.net.URL;
import java.sql.Date;
import java.sql.SQLDataException;
import java.sql.SQLException;
import java.sql.Time;
import java.sql.Timestamp;
import java.sql.Types;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.temporal.ChronoField;
import java.time.temporal.Temporal;
import java.util.Calendar;
import java.util.GregorianCalendar;
import java.util.Locale;
import java.util.Optional;
import java.util.TimeZone;
import java.util.UUID;
import java.util.function.Function;

/** JDBC's conversions between Java's types. A fraction may be cut off to make an integer; a number that is too large fails. */
final class Conversions {
    private static final String BAD_VALUE = "22018";
    private static final String OUT_OF_RANGE = "22003";

    /** Past every DOUBLE. Arithmetic on 1e999999999 would not end. */
    private static final int MAX_EXPONENT = 1100;

    private static final ImmutableMap<Class<?>, Function<Object, Object>> TO =
            ImmutableMap.<Class<?>, Function<Object, Object>>builder()
                    .put(String.class, Values::text)
                    .put(Boolean.class, Conversions::truth)
                    .put(Byte.class, value -> whole(value).byteValueExact())
                    .put(Short.class, value -> whole(value).shortValueExact())
                    .put(Integer.class, value -> whole(value).intValueExact())
                    .put(Long.class, value -> whole(value).longValueExact())
                    .put(BigInteger.class, Conversions::whole)
                    .put(BigDecimal.class, Conversions::exact)
                    .put(Float.class, value -> (float) approximate(value))
                    .put(Double.class, Conversions::approximate)
                    .put(LocalDate.class, value -> moment(value).toLocalDate())
                    .put(LocalTime.class, Conversions::time)
                    .put(LocalDateTime.class, Conversions::moment)
                    // A timestamp that had a zone in its source is held in UTC.
                    .put(OffsetDateTime.class, value -> moment(value).atOffset(ZoneOffset.UTC))
                    .put(ZonedDateTime.class, value -> moment(value).atZone(ZoneOffset.UTC))
                    .put(Instant.class, value -> moment(value).toInstant(ZoneOffset.UTC))
                    .put(UUID.class, value -> UUID.fromString(value.toString()))
                    .buildOrThrow();

    private Conversions() {}

    static ZoneId zone(Optional<Calendar> calendar) {
        return calendar.map(given -> given.getTimeZone().toZoneId()).orElseGet(ZoneId::systemDefault);
    }

    /** The class that holds every value of one of {@link Types}; Object where there is nothing to convert. */
    static Class<?> javaType(int sqlType) {
        return switch (sqlType) {
            case Types.BOOLEAN, Types.BIT -> Boolean.class;
            case Types.TINYINT -> Byte.class;
            case Types.SMALLINT -> Short.class;
            case Types.INTEGER -> Integer.class;
            case Types.BIGINT -> Long.class;
            case Types.DECIMAL, Types.NUMERIC -> BigDecimal.class;
            case Types.REAL -> Float.class;
            case Types.FLOAT, Types.DOUBLE -> Double.class;
            case Types.CHAR, Types.VARCHAR, Types.LONGVARCHAR, Types.NCHAR, Types.NVARCHAR, Types.LONGNVARCHAR ->
                String.class;
            case Types.DATE -> LocalDate.class;
            case Types.TIME -> LocalTime.class;
            case Types.TIMESTAMP -> LocalDateTime.class;
            default -> Object.class;
        };
    }

    /** {@code zone} is the one in which the classes of {@code java.sql} show their wall-clock time. */
    static Object convert(Object value, Class<?> wanted, ZoneId zone) throws SQLException {
        Class<?> type = Primitives.wrap(wanted);
        if (type.isInstance(value)) {
            return value;
        }
        try {
            Object plain = plain(value, zone);
            if (type == Date.class) {
                return new Date(timestamp(moment(plain).toLocalDate().atStartOfDay(), zone)
                        .getTime());
            } else if (type == Time.class) {
                return new Time(
                        timestamp(LocalDate.EPOCH.atTime(time(plain)), zone).getTime());
            } else if (type == Timestamp.class || type == java.util.Date.class) {
                return timestamp(plain instanceof LocalTime time ? LocalDate.EPOCH.atTime(time) : moment(plain), zone);
            }
            return TO.getOrDefault(type, type::cast).apply(plain);
        } catch (ArithmeticException e) {
            throw new SQLDataException(failure(value, "is out of range for", type), OUT_OF_RANGE, e);
        } catch (IllegalArgumentException | DateTimeException | ClassCastException e) {
            throw new SQLDataException(failure(value, "cannot be converted to", type), BAD_VALUE, e);
        }
    }

    private static String failure(Object value, String problem, Class<?> type) {
        return "The value '" + Ascii.truncate(value.toString(), 100, "...") + "' " + problem + " "
                + type.getSimpleName() + ".";
    }

    /** With each date or time as its local class of {@code java.time}, and rare classes as common ones. */
    static Object plain(Object value, ZoneId zone) {
        if (value instanceof java.util.Date old) {
            // By its fields, since those classes count in the Julian calendar before 1582.
            Calendar fields = new GregorianCalendar(TimeZone.getTimeZone(zone), Locale.ROOT);
            fields.setTime(old);
            LocalTime time = LocalTime.of(
                    fields.get(Calendar.HOUR_OF_DAY),
                    fields.get(Calendar.MINUTE),
                    fields.get(Calendar.SECOND),
                    old instanceof Timestamp fine ? fine.getNanos() : fields.get(Calendar.MILLISECOND) * 1_000_000);
            LocalDate day = LocalDate.of(
                    fields.get(Calendar.YEAR), fields.get(Calendar.MONTH) + 1, fields.get(Calendar.DAY_OF_MONTH));
            return old instanceof Date ? day : old instanceof Time ? time : day.atTime(time);
        } else if (value instanceof Calendar calendar) {
            return plain(calendar.getTime(), calendar.getTimeZone().toZoneId());
        } else if (value instanceof Temporal moment && moment.isSupported(ChronoField.INSTANT_SECONDS)) {
            return LocalDateTime.ofInstant(Instant.from(moment), ZoneOffset.UTC);
        } else if (value instanceof BigInteger number) {
            return new BigDecimal(number);
        }
        return value instanceof Character || value instanceof UUID || value instanceof URL ? value.toString() : value;
    }

    private static Timestamp timestamp(LocalDateTime moment, ZoneId zone) {
        Calendar fields = new GregorianCalendar(TimeZone.getTimeZone(zone), Locale.ROOT);
        fields.clear();
        fields.set(
                moment.getYear(),
                moment.getMonthValue() - 1,
                moment.getDayOfMonth(),
                moment.getHour(),
                moment.getMinute(),
                moment.getSecond());
        Timestamp timestamp = new Timestamp(fields.getTimeInMillis());
        timestamp.setNanos(moment.get(ChronoField.NANO_OF_SECOND));
        return timestamp;
    }

    private static boolean truth(Object value) {
        String text = value.toString().strip();
        return text.equalsIgnoreCase("true")
                || (!text.equalsIgnoreCase("false") && exact(value).signum() != 0);
    }

    private static BigInteger whole(Object value) {
        return exact(value).toBigInteger();
    }

    /** A double by its spelling, so that 0.1 stays 0.1. */
    private static BigDecimal exact(Object value) {
        BigDecimal number = value instanceof Boolean truth
                ? BigDecimal.valueOf(truth ? 1 : 0)
                : value instanceof Long whole
                        ? BigDecimal.valueOf(whole)
                        : new BigDecimal(value.toString().strip());
        if (Math.abs((long) number.scale()) > MAX_EXPONENT) {
            throw new ArithmeticException();
        }
        return number;
    }

    private static double approximate(Object value) {
        if (value instanceof Number number && !(value instanceof Float)) {
            return number.doubleValue();
        }
        String text = value.toString().strip();
        return text.matches("NaN|[-+]?Infinity")
                ? Double.parseDouble(text)
                : exact(value).doubleValue();
    }

    private static LocalDateTime moment(Object value) {
        if (value instanceof String text) {
            String iso = text.strip().replace(' ', 'T');
            return iso.contains("T") ? LocalDateTime.parse(iso) : moment(LocalDate.parse(iso));
        }
        return value instanceof LocalDate day ? day.atStartOfDay() : (LocalDateTime) value;
    }

    private static LocalTime time(Object value) {
        if (value instanceof String text) {
            return text.contains("-") ? moment(text).toLocalTime() : LocalTime.parse(text.strip());
        }
        return value instanceof LocalTime time ? time : ((LocalDateTime) value).toLocalTime();
    }
}
