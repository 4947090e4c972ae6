package calcitesuggest.driver.database;

import calcitesuggest.driver.source.Source;
import calcitesuggest.driver.source.SourceTable;
import calcitesuggest.table.Column;
import calcitesuggest.table.DataType;
import calcitesuggest.text.UniqueNames;
import calcitesuggest.udfs.catalog.DeclaredKeys;
import calcitesuggest.udfs.sql.JdbcRows;
import calcitesuggest.udfs.sql.Select;
import calcitesuggest.udfs.sql.Sql;
import com.google.common.base.Suppliers;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.type.SqlTypeName;
import org.jspecify.annotations.Nullable;

/** A table or view of a database. Columns of types that we do not know are read as text. */
final class DatabaseTable extends SourceTable {
    /** A column as we show it, and the SQL that gives it in that form. */
    private record Mapped(String given, Column column, SqlNode sql) {}

    private final Database database;
    private final String schema;
    private final String name;
    private final Map<String, DatabaseTable> siblings;
    private final Supplier<List<Mapped>> mapped = Suppliers.memoize(this::readColumns);

    DatabaseTable(Database database, String schema, String name, Map<String, DatabaseTable> siblings) {
        this.database = database;
        this.schema = schema;
        this.name = name;
        this.siblings = siblings;
    }

    /** Empty in a database without schemas. */
    String schema() {
        return schema;
    }

    String name() {
        return name;
    }

    /** A table of the same schema. SQLite's keys name theirs in any letter case. */
    Optional<DatabaseTable> sibling(String table) {
        return Optional.ofNullable(siblings.get(table))
                .or(() -> siblings.values().stream()
                        .filter(other -> other.name.equalsIgnoreCase(table))
                        .findFirst());
    }

    /** Where the columns that the database names so stand, if all are there. */
    Optional<List<Integer>> positions(List<String> names) {
        List<String> own = Lists.transform(mapped.get(), Mapped::given);
        List<Integer> positions = names.stream()
                .map(column -> own.contains(column)
                        ? own.indexOf(column)
                        : Iterables.indexOf(own, other -> other.equalsIgnoreCase(column)))
                .toList();
        return positions.contains(-1) ? Optional.empty() : Optional.of(positions);
    }

    @Override
    public <C> @Nullable C unwrap(Class<C> type) {
        return type == DeclaredKeys.class ? type.cast(new TableKeys(database, this)) : super.unwrap(type);
    }

    @Override
    public Source source() {
        return database;
    }

    @Override
    public String location() {
        return "database " + database.name();
    }

    @Override
    public List<Column> columns() {
        return mapped.get().stream().map(Mapped::column).toList();
    }

    @Override
    public SqlNode relation() {
        return schema.isEmpty() ? Sql.name(name) : Sql.name(schema, name);
    }

    @Override
    public List<SqlNode> columnExpressions() {
        return Lists.transform(mapped.get(), Mapped::sql);
    }

    private List<Mapped> readColumns() {
        String nothing = Select.all(relation())
                .where(Sql.equal(Sql.literal(1), Sql.literal(0)))
                .build()
                .toSqlString(database.dialect())
                .getSql();
        return database.withConnection(connection -> {
            try (Statement statement = connection.createStatement();
                    ResultSet empty = statement.executeQuery(nothing)) {
                return map(empty.getMetaData());
            }
        });
    }

    private List<Mapped> map(ResultSetMetaData metadata) throws SQLException {
        UniqueNames names = new UniqueNames();
        List<Mapped> columns = new ArrayList<>();
        for (Column given : JdbcRows.columns(metadata)) {
            int at = columns.size() + 1;
            String label = names.claim(given.name());
            SqlNode sql = Sql.name(given.name());
            String typeName = metadata.getColumnTypeName(at).toLowerCase(Locale.ROOT);
            int precision = metadata.getPrecision(at);
            if (given.type() == DataType.DECIMAL && (precision == 0 || precision > Column.MAX_PRECISION)) {
                // A decimal of any scale fits none of ours.
                columns.add(new Mapped(given.name(), new Column(label, DataType.DOUBLE), sql));
            } else if (isPlain(given, metadata.getColumnType(at), typeName)) {
                columns.add(new Mapped(given.name(), given.withName(label), sql));
            } else {
                // A source that computes must see the same text as we do.
                SqlNode text = database.kind().computes() ? Sql.cast(sql, SqlTypeName.VARCHAR) : sql;
                columns.add(new Mapped(given.name(), new Column(label, DataType.TEXT), text));
            }
        }
        return columns;
    }

    private static boolean isPlain(Column column, int jdbcType, String typeName) {
        if (column.type() == DataType.TEXT) {
            return jdbcType == java.sql.Types.VARCHAR && (typeName.contains("char") || typeName.equals("text"));
        }
        return !typeName.endsWith("tz") && !typeName.equals("money");
    }
}
