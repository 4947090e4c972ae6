package calcitesuggest.reshape.steps;

import com.google.common.collect.Sets;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Gives each blank cell of some columns the label above it. The columns go from the outermost group inwards, and a
 * label is never carried into the next outer group.
 */
public record FillDown(List<String> columns) implements Step {
    static final String VERB = "fill_down";

    static FillDown parse(Clause clause) {
        clause.allow();
        if (clause.list(VERB).isEmpty()) {
            throw Clause.misuse("The step fill_down needs its columns, as in fill_down(Region, City).");
        }
        return new FillDown(clause.list(VERB));
    }

    @Override
    public Clause clause() {
        return Clause.of(VERB, columns);
    }

    @Override
    public Frame apply(Frame frame) {
        List<Integer> labels = frame.columns(columns);
        List<@Nullable Object[]> rows = new ArrayList<>();
        @Nullable Object[] above = new Object[frame.width()];
        for (@Nullable Object[] row : frame.rows()) {
            @Nullable Object[] filled = row.clone();
            for (int column : labels) {
                if (filled[column] == null) {
                    filled[column] = above[column];
                } else if (!Objects.equals(filled[column], above[column])) {
                    break;
                }
            }
            rows.add(filled);
            above = filled;
        }
        return new Frame(frame.header(), rows, Sets.union(frame.repeated(), Set.copyOf(labels)));
    }
}
