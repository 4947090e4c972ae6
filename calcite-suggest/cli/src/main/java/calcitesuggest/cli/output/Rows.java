package calcitesuggest.cli.output;

import calcitesuggest.table.Column;
import calcitesuggest.udfs.sql.JdbcRows;
import com.google.common.collect.Iterators;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** A statement's result, to be read once. One without columns comes from a statement that gives none. */
public record Rows(List<Column> columns, Iterator<@Nullable Object[]> rows) {
    public static Rows none() {
        return new Rows(List.of(), Collections.emptyIterator());
    }

    public static Rows of(ResultSet result) throws SQLException {
        List<Column> columns = JdbcRows.uniqueColumns(result.getMetaData());
        return new Rows(
                columns,
                JdbcRows.TEXT_DATES.stream(result, columns, IllegalStateException::new)
                        .iterator());
    }

    /** The same rows with each query of a suggestion passed through a function. */
    public Rows withSqlText(UnaryOperator<String> change) {
        UnaryOperator<@Nullable Object> ofText = value -> value instanceof String sql ? change.apply(sql) : value;
        return map("sql_text", ofText).map("unmatched_sql", ofText);
    }

    /** The same rows, each of which shows its {@code sql_text} as it is read, if there is such a column. */
    public Rows peekSqlText(Consumer<Optional<String>> reader) {
        return map("sql_text", value -> {
            reader.accept(value instanceof String sql ? Optional.of(sql) : Optional.empty());
            return value;
        });
    }

    /** The same rows with the values of a column, if they have it, passed through a function. */
    Rows map(String name, UnaryOperator<@Nullable Object> change) {
        int column = names().indexOf(name);
        return column < 0
                ? this
                : new Rows(columns, Iterators.transform(rows, row -> {
                    row[column] = change.apply(row[column]);
                    return row;
                }));
    }

    public List<String> names() {
        return columns.stream().map(Column::name).toList();
    }
}
