package calcitesuggest.learn.groupby;

import calcitesuggest.table.MemoryTable;
import calcitesuggest.text.Names;
import calcitesuggest.text.UniqueNames;
import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** What group-by and pivot cases have in common. */
public final class Labels {
    private Labels() {}

    /** The columns that a list names, each by itself or as the first of a [name, function] pair. */
    public static Set<Integer> positions(Iterable<JsonNode> names, MemoryTable table) {
        List<String> known = table.columnNames().stream().map(Names::fold).toList();
        Set<Integer> positions = new TreeSet<>();
        for (JsonNode name : names) {
            String written = (name.isArray() ? name.path(0) : name).asText();
            positions.add(known.indexOf(Names.fold(new UniqueNames().claim(written))));
        }
        positions.remove(-1);
        return positions;
    }
}
