package calcitesuggest.sheets.tidy;

import calcitesuggest.grid.CellRange;
import calcitesuggest.sheets.Wording;
import calcitesuggest.sheets.outline.OutlineRow;
import calcitesuggest.sheets.properties.StudiedTable;
import calcitesuggest.sheets.totals.Aggregate.Evidence;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.NavigableSet;
import java.util.Set;
import java.util.TreeSet;

/** Finds split tables: sections of one table that list different things, such as education and family income. */
public final class Sections {
    /** A section's heading, and its rows with the heading. */
    public record Section(String title, CellRange range) {}

    private Sections() {}

    /** The sections, or none where they repeat the same labels or add up to one total, and so belong together. */
    public static List<Section> toSplit(StudiedTable table) {
        List<Section> sections = new ArrayList<>();
        NavigableSet<Integer> starts = new TreeSet<>();
        Set<String> earlier = new HashSet<>();
        Set<String> current = new HashSet<>();
        int repeats = 0;
        for (OutlineRow row : table.outline().rows()) {
            OutlineRow heading = row.ancestors().stream()
                    .filter(OutlineRow::isSection)
                    .findFirst()
                    .orElse(null);
            if (heading == null) {
                continue;
            }
            if (starts.add(heading.row())) {
                earlier.addAll(current);
                current.clear();
            } else {
                sections.remove(sections.size() - 1);
            }
            sections.add(new Section(heading.label(), table.region().data().withRows(heading.row(), row.row())));
            current.add(row.label());
            repeats += earlier.contains(row.label()) && !Wording.TOTAL.isIn(row.label()) ? 1 : 0;
        }
        boolean shareATotal = table.aggregateRows().stream()
                .anyMatch(total -> total.evidence() == Evidence.SUM
                        && !starts.subSet(total.first(), total.last()).isEmpty());
        return sections.size() < 2
                        || shareATotal
                        || 4 * repeats > table.outline().rows().size()
                ? List.of()
                : sections;
    }
}
