package calcitesuggest.driver.database;

import calcitesuggest.driver.source.Source;
import calcitesuggest.driver.source.SourceTable;
import calcitesuggest.table.Column;
import calcitesuggest.table.DataType;
import calcitesuggest.text.UniqueNames;
import calcitesuggest.udfs.sql.JdbcRows;
import calcitesuggest.udfs.sql.Select;
import calcitesuggest.udfs.sql.Sql;
import com.google.common.base.Suppliers;
import com.google.common.collect.Lists;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.type.SqlTypeName;

/** A table or view of a database. Columns of types that we do not know are read as text. */
final class DatabaseTable extends SourceTable {
    /** A column as we show it, and the SQL that gives it in that form. */
    private record Mapped(Column column, SqlNode sql) {}

    private final Database database;
    private final SqlNode name;
    private final Supplier<List<Mapped>> mapped = Suppliers.memoize(this::readColumns);

    DatabaseTable(Database database, String schema, String table) {
        this.database = database;
        this.name = schema.isEmpty() ? Sql.name(table) : Sql.name(schema, table);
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
        return name;
    }

    @Override
    public List<SqlNode> columnExpressions() {
        return Lists.transform(mapped.get(), Mapped::sql);
    }

    private List<Mapped> readColumns() {
        String nothing = Select.all(name)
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
                columns.add(new Mapped(new Column(label, DataType.DOUBLE), sql));
            } else if (isPlain(given, metadata.getColumnType(at), typeName)) {
                columns.add(new Mapped(given.withName(label), sql));
            } else {
                // A source that computes must see the same text as we do.
                SqlNode text = database.kind().computes() ? Sql.cast(sql, SqlTypeName.VARCHAR) : sql;
                columns.add(new Mapped(new Column(label, DataType.TEXT), text));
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
