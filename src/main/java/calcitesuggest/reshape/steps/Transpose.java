package calcitesuggest.reshape.steps;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Swaps rows and columns: the first column becomes the header, and the header the first column. */
public record Transpose() implements Step {
    static final String VERB = "transpose";

    static Transpose parse(Clause clause) {
        clause.refuseList();
        clause.allow();
        return new Transpose();
    }

    @Override
    public Clause clause() {
        return Clause.of(VERB, List.of());
    }

    @Override
    public Frame apply(Frame frame) {
        Frame.checkWidth(frame.height() + 1);
        List<Object> header = new ArrayList<>(List.of(frame.header().get(0)));
        frame.rows().forEach(row -> header.add(Objects.requireNonNullElse(row[0], "")));
        @Nullable Object[] labels = frame.headerRow();
        List<@Nullable Object[]> rows = new ArrayList<>();
        for (int column = 1; column < frame.width(); column++) {
            @Nullable Object[] row = new Object[header.size()];
            row[0] = labels[column];
            for (int i = 0; i < frame.height(); i++) {
                row[i + 1] = frame.rows().get(i)[column];
            }
            rows.add(row);
        }
        return frame.rearranged(header, rows);
    }
}
