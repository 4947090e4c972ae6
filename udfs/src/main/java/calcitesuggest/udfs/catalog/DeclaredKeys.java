package calcitesuggest.udfs.catalog;

import java.util.List;

/**
 * The keys that a database declares for a table, with columns by position. A Calcite table may unwrap to this. Not
 * every database enforces its keys, so the rows may break them.
 */
public interface DeclaredKeys {
    /**
     * Columns that refer, one by one, to those of a table in the same schema.
     *
     * @param parentTable that table's name as the schema lists it
     */
    record ForeignKey(List<Integer> columns, String parentTable, List<Integer> parentColumns) {}

    /** Empty where there is none. */
    List<Integer> primaryKey();

    List<ForeignKey> foreignKeys();
}
