package calcitesuggest.join.condition;

import calcitesuggest.table.Values;
import java.time.Month;
import java.time.format.TextStyle;
import java.time.temporal.ChronoField;
import java.time.temporal.IsoFields;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalField;
import java.util.List;
import java.util.Locale;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** A key that is computed from a row. No expression can fail on any value, and each is NULL where a column of it is. */
public sealed interface KeyExpression {
    @Nullable
    Object of(IntFunction<@Nullable Object> row);

    /** The columns that it reads. */
    List<Integer> columns();

    default KeyExpression then(TextEdit edit) {
        return new Edited(this, edit);
    }

    /** A column as it is. */
    record Value(int column) implements KeyExpression {
        @Override
        public @Nullable Object of(IntFunction<@Nullable Object> row) {
            return row.apply(column);
        }

        @Override
        public List<Integer> columns() {
            return List.of(column);
        }
    }

    record Constant(String text) implements KeyExpression {
        @Override
        public String of(IntFunction<@Nullable Object> row) {
            return text;
        }

        @Override
        public List<Integer> columns() {
            return List.of();
        }
    }

    record Edited(KeyExpression input, TextEdit edit) implements KeyExpression {
        @Override
        public @Nullable Object of(IntFunction<@Nullable Object> row) {
            Object value = input.of(row);
            return value == null ? null : edit.apply(Values.text(value));
        }

        @Override
        public List<Integer> columns() {
            return input.columns();
        }
    }

    /** Texts, one after the other. */
    record Concatenation(List<KeyExpression> parts) implements KeyExpression {
        public static KeyExpression of(KeyExpression first, String separator, KeyExpression second) {
            return new Concatenation(
                    separator.isEmpty() ? List.of(first, second) : List.of(first, new Constant(separator), second));
        }

        @Override
        public @Nullable Object of(IntFunction<@Nullable Object> row) {
            StringBuilder text = new StringBuilder();
            for (KeyExpression part : parts) {
                Object value = part.of(row);
                if (value == null) {
                    return null;
                }
                text.append(value);
            }
            return text.toString();
        }

        @Override
        public List<Integer> columns() {
            return parts.stream()
                    .flatMap(part -> part.columns().stream())
                    .distinct()
                    .toList();
        }
    }

    /** A number from a date. */
    record DatePart(int column, Unit unit) implements KeyExpression {
        public enum Unit {
            YEAR,
            QUARTER,
            MONTH,
            DAY
        }

        @Override
        public @Nullable Object of(IntFunction<@Nullable Object> row) {
            TemporalField field =
                    switch (unit) {
                        case YEAR -> ChronoField.YEAR;
                        case QUARTER -> IsoFields.QUARTER_OF_YEAR;
                        case MONTH -> ChronoField.MONTH_OF_YEAR;
                        case DAY -> ChronoField.DAY_OF_MONTH;
                    };
            return row.apply(column) instanceof TemporalAccessor date ? date.getLong(field) : null;
        }

        @Override
        public List<Integer> columns() {
            return List.of(column);
        }
    }

    /** The English name of a date's month. */
    record MonthName(int column, TextStyle style) implements KeyExpression {
        public String name(Month month) {
            return month.getDisplayName(style, Locale.US);
        }

        @Override
        public @Nullable Object of(IntFunction<@Nullable Object> row) {
            return row.apply(column) instanceof TemporalAccessor date ? name(Month.from(date)) : null;
        }

        @Override
        public List<Integer> columns() {
            return List.of(column);
        }
    }
}
