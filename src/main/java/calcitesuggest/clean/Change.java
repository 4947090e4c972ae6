package calcitesuggest.clean;

import calcitesuggest.SuggestException;
import calcitesuggest.SuggestException.Code;
import calcitesuggest.table.Column;
import calcitesuggest.table.DataType;
import calcitesuggest.table.MemoryTable;
import calcitesuggest.table.Values;
import calcitesuggest.unpivot.Widening;
import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.base.Strings;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An exact change to a table. Columns go by position, and no change moves one. */
public sealed interface Change {

    /** Makes it in memory. */
    MemoryTable applyTo(MemoryTable table);

    static MemoryTable apply(List<Change> changes, MemoryTable table) {
        MemoryTable changed = table;
        for (Change change : changes) {
            changed = change.applyTo(changed);
        }
        return changed;
    }

    /** A change of each value of one column. */
    sealed interface OfColumn extends Change {
        int column();

        @Nullable
        Object apply(@Nullable Object[] row);

        default Column result(Column given) {
            return given;
        }

        @Override
        default MemoryTable applyTo(MemoryTable table) {
            List<Column> columns = new ArrayList<>(table.columns());
            columns.set(column(), result(columns.get(column())));
            return new MemoryTable(
                    table.name(),
                    columns,
                    table.rows().stream()
                            .map(row -> {
                                @Nullable Object[] changed = row.clone();
                                changed[column()] = apply(row);
                                return changed;
                            })
                            .toList());
        }
    }

    /** Leaves out the rows in which some columns hold their own names, as these values. */
    record DropHeaders(Map<Integer, String> names) implements Change {
        @Override
        public MemoryTable applyTo(MemoryTable table) {
            return new MemoryTable(
                    table.name(),
                    table.columns(),
                    table.rows().stream()
                            .filter(row -> !names.entrySet().stream()
                                    .allMatch(name -> name.getValue().equals(row[name.getKey()])))
                            .toList());
        }
    }

    /** Keeps one of each set of identical rows. */
    record Deduplicate() implements Change {
        @Override
        public MemoryTable applyTo(MemoryTable table) {
            return new MemoryTable(
                    table.name(),
                    table.columns(),
                    table.rows().stream()
                            .map(Arrays::asList)
                            .distinct()
                            .map(List::toArray)
                            .toList());
        }
    }

    /** Turns some characters into spaces and removes others, then trims spaces. What is left empty becomes NULL. */
    record Trim(int column, String spaces, String invisible) implements OfColumn {
        @Nullable
        String of(String text) {
            return Strings.emptyToNull(CharMatcher.is(' ')
                    .trimFrom(CharMatcher.anyOf(spaces)
                            .replaceFrom(CharMatcher.anyOf(invisible).removeFrom(text), ' ')));
        }

        @Override
        public @Nullable Object apply(@Nullable Object[] row) {
            return row[column] instanceof String text ? of(text) : null;
        }
    }

    /** Turns some values into NULL. */
    record Blank(int column, List<?> marks) implements OfColumn {
        @Override
        public @Nullable Object apply(@Nullable Object[] row) {
            Object value = row[column];
            return (value == null || marks.contains(Values.canonical(value))) ? null : value;
        }
    }

    /** Replaces some texts by others. */
    record Respell(int column, Map<String, String> spellings) implements OfColumn {
        @Override
        public @Nullable Object apply(@Nullable Object[] row) {
            return row[column] instanceof String text ? spellings.getOrDefault(text, text) : null;
        }
    }

    /** Gives text a type. Marks become NULL, and a cell in none of the forms is an error. */
    record Convert(int column, List<String> marks, List<? extends Form> forms, Column type) implements OfColumn {
        @Override
        public Column result(Column given) {
            return type;
        }

        @Override
        public @Nullable Object apply(@Nullable Object[] row) {
            if (!(row[column] instanceof String text) || marks.contains(text)) {
                return null;
            }
            Object value = forms.stream()
                    .flatMap(form -> form.read(text).stream())
                    .findFirst()
                    .orElseThrow(() -> new SuggestException(
                            Code.BAD_ARGUMENT,
                            "Cannot convert " + Values.quoted(text) + " in column " + type.name() + "."));
            return Widening.convert(value, type);
        }
    }

    /** Fills the gaps of a column with the result of two others. */
    record Derive(int column, int left, Operation operation, int right, Column type) implements OfColumn {

        /** How the two others give it. */
        public enum Operation {
            PLUS,
            MINUS,
            TIMES,
            DIVIDE
        }

        /** What the others give, rounded as the column is. */
        Optional<BigDecimal> of(@Nullable Object[] row) {
            if (!(row[left] instanceof Number one && row[right] instanceof Number other)) {
                return Optional.empty();
            }
            BigDecimal a = new BigDecimal(one.toString());
            BigDecimal b = new BigDecimal(other.toString());
            return Optional.ofNullable(
                    switch (operation) {
                        case PLUS -> a.add(b);
                        case MINUS -> a.subtract(b);
                        case TIMES -> a.multiply(b);
                        case DIVIDE -> b.signum() == 0 ? null : a.divide(b, MathContext.DECIMAL128);
                    });
        }

        @Override
        public @Nullable Object apply(@Nullable Object[] row) {
            return row[column] != null
                    ? row[column]
                    : of(row).map(value -> Widening.convert(value.setScale(type.scale(), RoundingMode.HALF_UP), type))
                            .orElse(null);
        }
    }

    /** Fills the gaps of a column with what it holds elsewhere for the same value of another. */
    record LookUp(int column, int key, Map<Object, Object> values) implements OfColumn {
        @Override
        public @Nullable Object apply(@Nullable Object[] row) {
            return (row[column] != null || row[key] == null) ? row[column] : values.get(row[key]);
        }
    }

    /** Adds a column for each part of a text, after the others. The brackets around it are dropped. */
    record Split(int column, String separator, String brackets, List<String> names) implements Change {
        @Override
        public MemoryTable applyTo(MemoryTable table) {
            List<Column> columns = Stream.concat(
                            table.columns().stream(), names.stream().map(name -> new Column(name, DataType.TEXT)))
                    .toList();
            return new MemoryTable(
                    table.name(),
                    columns,
                    table.rows().stream()
                            .map(row -> {
                                @Nullable Object[] longer = Arrays.copyOf(row, columns.size());
                                List<String> parts = row[column] instanceof String text ? parts(text) : List.of();
                                for (int i = 0; i < Math.min(parts.size(), names.size()); i++) {
                                    longer[row.length + i] = Strings.emptyToNull(parts.get(i));
                                }
                                return longer;
                            })
                            .toList());
        }

        List<String> parts(String text) {
            return Splitter.on(separator)
                    .trimResults(CharMatcher.is(' '))
                    .splitToList(CharMatcher.anyOf(brackets).removeFrom(text));
        }
    }

    /** Changes no value, and keeps only the rows to look at: those at a bound or further from zero. */
    record Show(int column, Object bound) implements Change {

        @Override
        public MemoryTable applyTo(MemoryTable table) {
            return new MemoryTable(
                    table.name(),
                    table.columns(),
                    table.rows().stream()
                            .filter(row -> row[column] instanceof Number value
                                    && Math.abs(value.doubleValue()) >= Math.abs(Values.magnitude(bound)))
                            .toList());
        }
    }
}
