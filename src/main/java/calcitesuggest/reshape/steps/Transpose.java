package calcitesuggest.reshape.steps;

import calcitesuggest.SuggestException;
import calcitesuggest.SuggestException.Code;
import calcitesuggest.table.Column;
import calcitesuggest.text.Phrases;
import com.google.common.collect.ContiguousSet;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Swaps rows and columns: the first column becomes the header, and the header the first column. */
public record Transpose() implements Step {
    static final String VERB = "transpose";

    static Transpose parse(Clause clause) {
        clause.allow();
        return new Transpose();
    }

    @Override
    public Clause clause() {
        return Clause.of(VERB, List.of());
    }

    @Override
    public Frame apply(Frame frame) {
        checkWidth(frame.height() + 1);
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
        return new Frame(
                header, rows, ContiguousSet.closedOpen(0, frame.repeated().isEmpty() ? 0 : header.size()));
    }

    static void checkWidth(int columns) {
        if (columns > Column.MAX_COLUMNS) {
            throw new SuggestException(
                    Code.LIMIT_EXCEEDED,
                    "The result would have more than " + Phrases.count(Column.MAX_COLUMNS, "column") + ".");
        }
    }
}
