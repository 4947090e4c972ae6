package calcitesuggest.relationships;

import calcitesuggest.table.Table;
import java.util.List;

/** Tables that may refer to each other, with whatever keys their database declares. */
public record Schema(List<? extends Table> tables, List<Columns> primaryKeys, List<Reference> foreignKeys) {
    public static Schema undeclared(List<? extends Table> tables) {
        return new Schema(tables, List.of(), List.of());
    }
}
