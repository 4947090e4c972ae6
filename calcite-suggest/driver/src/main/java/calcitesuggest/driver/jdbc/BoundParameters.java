package calcitesuggest.driver.jdbc;

import static java.util.Objects.requireNonNull;

import calcitesuggest.SuggestException;
import calcitesuggest.SuggestException.Code;
import calcitesuggest.table.Column;
import calcitesuggest.table.Values;
import calcitesuggest.udfs.grammar.Lexer;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.sql.SQLException;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.apache.calcite.avatica.AvaticaConnection;
import org.apache.calcite.avatica.AvaticaParameter;
import org.apache.calcite.avatica.AvaticaStatement;
import org.apache.calcite.avatica.ColumnMetaData.Rep;
import org.apache.calcite.avatica.Meta;
import org.apache.calcite.avatica.remote.TypedValue;
import org.apache.calcite.avatica.util.DateTimeUtils;

/**
 * The values of a statement's parameters, as it is about to run. The plan gave each {@code ?} the type of what stands
 * beside it, and each value is converted to that. One that would lose by it, such as 2.5 in {@code n >= ?}, keeps a type of
 * its own, and the statement is planned again with a cast.
 */
public final class BoundParameters {
    private static final long NANOSECONDS_A_MILLISECOND = 1_000_000;

    private final List<TypedValue> values;
    private final Map<Integer, String> casts = new HashMap<>();

    /** Avatica shows the values only to the subclasses of its connection. */
    private abstract static class Insider extends AvaticaConnection {
        static final Trojan TROJAN = createTrojan();

        @SuppressWarnings("NullAway") // it is never called
        private Insider() {
            super(null, null, null, null);
        }
    }

    private BoundParameters(List<TypedValue> values) {
        this.values = values;
    }

    /** Converts the values in place, and gives the SQL to run instead, if some need a cast. */
    public static Optional<String> convert(AvaticaStatement statement, Meta.Signature plan) {
        BoundParameters bound = new BoundParameters(Insider.TROJAN.getParameterValues(statement));
        for (int i = 0; i < plan.parameters.size(); i++) {
            if (i >= bound.values.size() || bound.values.get(i) == null) {
                throw new SuggestException(Code.BAD_ARGUMENT, "Parameter " + (i + 1) + " has no value.");
            }
            try {
                bound.convert(i, plan.parameters.get(i));
            } catch (SQLException e) {
                throw new SuggestException(
                        Code.BAD_ARGUMENT,
                        "Parameter " + (i + 1) + " must be of type " + plan.parameters.get(i).typeName + ". "
                                + e.getMessage(),
                        e);
            }
        }
        return bound.casts.isEmpty() ? Optional.empty() : Optional.of(bound.withCasts(plan.sql));
    }

    private void convert(int index, AvaticaParameter parameter) throws SQLException {
        Class<?> type = Conversions.javaType(parameter.parameterType);
        Object given = values.get(index).toJdbc(DateTimeUtils.calendar());
        if (given == null || type == Object.class) {
            return;
        }
        if (type == LocalDate.class || type == LocalDateTime.class) {
            LocalDateTime moment = to(LocalDateTime.class, given);
            setMoment(index, moment, type == LocalDate.class);
        } else if (type == LocalTime.class) {
            LocalTime time = to(LocalTime.class, given);
            long nanoseconds = time.toNanoOfDay();
            set(
                    index,
                    nanoseconds % NANOSECONDS_A_MILLISECOND == 0
                            ? TypedValue.ofSerial(Rep.JAVA_SQL_TIME, (int) (nanoseconds / NANOSECONDS_A_MILLISECOND))
                            : Values.text(time.truncatedTo(ChronoUnit.MICROS)));
        } else if (Set.of(String.class, Boolean.class, Double.class, Float.class)
                .contains(type)) {
            set(index, to(type, given));
        } else if (Double.isFinite(to(Double.class, given))) {
            setExact(index, to(BigDecimal.class, given), type, parameter);
        } else {
            set(index, to(Double.class, given));
            casts.put(index, "DOUBLE");
        }
    }

    /** Avatica's own form has only milliseconds, so a finer time stays text, which the engine reads. */
    private void setMoment(int index, LocalDateTime moment, boolean isDateWanted) {
        if (isDateWanted && moment.toLocalTime().equals(LocalTime.MIDNIGHT)) {
            set(index, TypedValue.ofSerial(Rep.JAVA_SQL_DATE, (int)
                    moment.toLocalDate().toEpochDay()));
            return;
        }
        set(
                index,
                moment.equals(moment.truncatedTo(ChronoUnit.MILLIS))
                        ? TypedValue.ofSerial(
                                Rep.JAVA_SQL_TIMESTAMP,
                                moment.toInstant(ZoneOffset.UTC).toEpochMilli())
                        : Values.text(moment.truncatedTo(ChronoUnit.MICROS)));
        if (isDateWanted) {
            casts.put(index, "TIMESTAMP");
        }
    }

    private void setExact(int index, BigDecimal given, Class<?> type, AvaticaParameter parameter) throws SQLException {
        BigDecimal stripped = given.stripTrailingZeros();
        BigDecimal number = stripped.setScale(Math.max(0, stripped.scale()), RoundingMode.UNNECESSARY);
        int wholeDigits = number.signum() == 0 ? 0 : Math.max(0, number.precision() - number.scale());
        if (type == BigDecimal.class
                ? number.scale() <= parameter.scale && wholeDigits <= parameter.precision - parameter.scale
                : number.scale() == 0 && number.toBigInteger().bitLength() < bits(type)) {
            set(index, to(type, number));
        } else if (wholeDigits + number.scale() <= Column.MAX_PRECISION) {
            set(index, number);
            casts.put(index, "DECIMAL(" + Math.max(1, wholeDigits + number.scale()) + ", " + number.scale() + ")");
        } else {
            set(index, number.doubleValue());
            casts.put(index, "DOUBLE");
        }
    }

    private static int bits(Class<?> integer) {
        return Map.<Class<?>, Integer>of(Byte.class, Byte.SIZE, Short.class, Short.SIZE, Integer.class, Integer.SIZE)
                .getOrDefault(integer, Long.SIZE);
    }

    private static <T> T to(Class<T> type, Object value) throws SQLException {
        return type.cast(Conversions.convert(value, type, ZoneOffset.UTC));
    }

    private void set(int index, Object value) {
        values.set(
                index,
                value instanceof TypedValue typed
                        ? typed
                        : TypedValue.ofLocal(
                                value instanceof BigDecimal ? Rep.NUMBER : Rep.of(value.getClass()), value));
    }

    /** In the text itself, so that the parameters keep their order. */
    private String withCasts(String sql) {
        StringBuilder cast = new StringBuilder();
        int copied = 0;
        int index = 0;
        for (Lexer tokens = new Lexer(sql, 0); tokens.hasNext(); ) {
            Lexer.Lexeme token = requireNonNull(tokens.next());
            String type = token.text().equals("?") ? casts.get(index++) : null;
            if (type != null) {
                cast.append(sql, copied, token.start()).append(" CAST(? AS " + type + ")");
                copied = token.start() + 1;
            }
        }
        return cast.append(sql, copied, sql.length()).toString();
    }
}
