package calcitesuggest.driver.database;

import calcitesuggest.udfs.catalog.DeclaredKeys;
import com.google.common.base.Strings;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** Reads a table's keys from its driver's metadata. */
record TableKeys(Database database, DatabaseTable table) implements DeclaredKeys {
    /** One column of a foreign key. */
    private record Reference(String column, String parentTable, String parentColumn) {}

    @Override
    public List<Integer> primaryKey() {
        return table.positions(database.withConnection(this::readPrimaryKey)).orElse(List.of());
    }

    private List<String> readPrimaryKey(Connection connection) throws SQLException {
        Map<Integer, String> columns = new TreeMap<>();
        try (ResultSet found = connection
                .getMetaData()
                .getPrimaryKeys(connection.getCatalog(), Strings.emptyToNull(table.schema()), table.name())) {
            while (found.next()) {
                columns.put(found.getInt("KEY_SEQ"), found.getString("COLUMN_NAME"));
            }
        }
        return List.copyOf(columns.values());
    }

    @Override
    public List<ForeignKey> foreignKeys() {
        return database.withConnection(this::readForeignKeys).stream()
                .flatMap(key -> resolve(key).stream())
                .toList();
    }

    private List<List<Reference>> readForeignKeys(Connection connection) throws SQLException {
        Map<List<String>, List<Reference>> keys = new LinkedHashMap<>();
        try (ResultSet found = database.product().importedKeys(connection, table)) {
            while (found.next()) {
                String parent = found.getString("PKTABLE_NAME");
                if (Strings.nullToEmpty(found.getString("PKTABLE_SCHEM")).equals(table.schema())) {
                    keys.computeIfAbsent(
                                    List.of(parent, Strings.nullToEmpty(found.getString("FK_NAME"))),
                                    unused -> new ArrayList<>())
                            .add(new Reference(
                                    found.getString("FKCOLUMN_NAME"), parent, found.getString("PKCOLUMN_NAME")));
                }
            }
        }
        return List.copyOf(keys.values());
    }

    /** A key may name a table or a column that is gone, or that the user may not see. */
    private Optional<ForeignKey> resolve(List<Reference> key) {
        return table.sibling(key.get(0).parentTable())
                .flatMap(parent -> parent.positions(
                                key.stream().map(Reference::parentColumn).toList())
                        .flatMap(parentColumns -> table.positions(
                                        key.stream().map(Reference::column).toList())
                                .map(columns -> new ForeignKey(columns, parent.name(), parentColumns))));
    }
}
