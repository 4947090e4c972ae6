package calcitesuggest.cli.output;

import calcitesuggest.table.Column;
import calcitesuggest.text.UniqueNames;
import calcitesuggest.udfs.sql.JdbcRows;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A statement's result, to be read once. One without columns comes from a statement that gives none. */
public record Rows(List<Column> columns, Iterator<@Nullable Object[]> rows) {
    public static Rows none() {
        return new Rows(List.of(), Collections.emptyIterator());
    }

    public static Rows of(ResultSet result) throws SQLException {
        List<Column> columns = JdbcRows.columns(result.getMetaData());
        UniqueNames names = new UniqueNames();
        return new Rows(
                columns.stream()
                        .map(column -> column.withName(names.claim(column.name())))
                        .toList(),
                JdbcRows.TEXT_DATES.stream(result, columns, IllegalStateException::new)
                        .iterator());
    }

    public List<String> names() {
        return columns.stream().map(Column::name).toList();
    }
}
