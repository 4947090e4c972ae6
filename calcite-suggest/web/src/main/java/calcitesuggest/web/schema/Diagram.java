package calcitesuggest.web.schema;

import calcitesuggest.SuggestException;
import calcitesuggest.driver.error.Failures;
import calcitesuggest.table.Column;
import calcitesuggest.udfs.sql.ColumnList;
import calcitesuggest.udfs.sql.JdbcRows;
import calcitesuggest.udfs.table.Deadline;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A schema's tables and their foreign keys, as {@code SUGGEST_RELATIONSHIPS} gives them. Tables go by their SQL names.
 *
 * @param failures a message for each table that is left out because it cannot be read
 */
public record Diagram(Map<String, List<Column>> tables, List<Link> links, List<String> failures) {
    private static final Pattern LAST_NAME = Pattern.compile("[.]?(\\w+|\"([^\"]|\"\")*\")$");

    /** A foreign key. It is optional if some rows have no parent. */
    public record Link(
            String fromTable,
            List<String> fromColumns,
            String toTable,
            List<String> toColumns,
            String relationship,
            boolean optional,
            boolean declared,
            double score,
            String reason,
            String sql) {
        static Link of(ResultSet row) throws SQLException {
            return new Link(
                    row.getString("from_table"),
                    ColumnList.parse(row.getString("from_columns")),
                    row.getString("to_table"),
                    ColumnList.parse(row.getString("to_columns")),
                    row.getString("relationship"),
                    row.getLong("null_keys") + row.getLong("orphan_rows") > 0,
                    row.getBoolean("declared"),
                    row.getDouble("score"),
                    row.getString("reason"),
                    row.getString("sql_text"));
        }
    }

    /** The diagram of the named schema, or of the default one. */
    public static Diagram read(Connection connection, @Nullable String schema) throws SQLException {
        List<Link> links = new ArrayList<>();
        try (PreparedStatement query = connection.prepareStatement("SELECT * FROM SUGGEST_RELATIONSHIPS(?)")) {
            query.setString(1, schema);
            Runnable endWatch = Deadline.current().watch(query);
            try {
                for (ResultSet rows = query.executeQuery(); rows.next(); ) {
                    links.add(Link.of(rows));
                }
            } finally {
                endWatch.run();
            }
        }
        Set<String> names = new LinkedHashSet<>(tablesOf(connection, schema));
        links.forEach(link -> names.addAll(List.of(link.fromTable(), link.toTable())));
        Map<String, List<Column>> tables = new LinkedHashMap<>();
        List<String> failures = new ArrayList<>();
        for (String name : names) {
            try (PreparedStatement query = connection.prepareStatement("SELECT * FROM " + name)) {
                tables.put(name, JdbcRows.columns(query.getMetaData()));
            } catch (SQLException | SuggestException e) {
                Deadline.current().check();
                failures.add(String.valueOf(Failures.plain(e).getMessage()));
            }
        }
        return new Diagram(tables, links, failures);
    }

    private static List<String> tablesOf(Connection connection, @Nullable String schema) throws SQLException {
        List<String> all = new ArrayList<>();
        try (Statement statement = connection.createStatement()) {
            ResultSet rows = statement.executeQuery("SHOW TABLES");
            while (rows.next()) {
                all.add(rows.getString("table_name"));
            }
        }
        List<String> spellings = schema == null ? List.of("") : List.of(schema, ColumnList.quote(schema));
        List<String> own = all.stream()
                .filter(name ->
                        spellings.stream().anyMatch(LAST_NAME.matcher(name).replaceFirst("")::equalsIgnoreCase))
                .toList();
        return own.isEmpty() && schema == null ? all : own;
    }
}
