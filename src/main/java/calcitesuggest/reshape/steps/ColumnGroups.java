package calcitesuggest.reshape.steps;

import com.google.common.collect.ContiguousSet;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Columns that hold the same measures under different keys. Each group becomes a row, also where it is blank.
 *
 * @param columns for each key, the column of each measure; negative where the group lacks it
 */
public record ColumnGroups(List<?> keys, List<String> measures, List<List<Integer>> columns) {
    /** The kept columns, then the key and the measures. */
    Frame stack(Frame frame, List<Integer> kept, String keyName) {
        List<String> header = new ArrayList<>(frame.names(kept));
        header.add(keyName);
        header.addAll(measures);
        List<@Nullable Object[]> rows = new ArrayList<>();
        for (@Nullable Object[] row : frame.rows()) {
            for (int group = 0; group < keys.size(); group++) {
                @Nullable Object[] cells = new Object[header.size()];
                int next = 0;
                for (int column : kept) {
                    cells[next++] = row[column];
                }
                cells[next++] = keys.get(group);
                for (int column : columns.get(group)) {
                    cells[next++] = column < 0 ? null : row[column];
                }
                rows.add(cells);
            }
        }
        boolean measuresRepeat = !Collections.disjoint(frame.repeated(), all());
        return new Frame(header, rows, ContiguousSet.closedOpen(0, measuresRepeat ? header.size() : kept.size()));
    }

    /** Every column of every group, from the left. */
    public List<Integer> all() {
        return columns.stream()
                .flatMap(List::stream)
                .filter(column -> column >= 0)
                .sorted()
                .toList();
    }
}
