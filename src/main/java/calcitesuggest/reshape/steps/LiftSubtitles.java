package calcitesuggest.reshape.steps;

import calcitesuggest.typing.CellKind;
import calcitesuggest.unpivot.Unpivot;
import com.google.common.collect.Sets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Turns the rows that hold nothing but a text in one column into a new first column. A subtitle with no rows under it
 * stays, as an empty section. Under the old column's name it replaces that, which must hold nothing else.
 */
public record LiftSubtitles(String column, String name) implements Step {
    public static final String USUAL_NAME = "section";
    static final String VERB = "lift_subtitles";

    static LiftSubtitles parse(Clause clause) {
        clause.allow("as");
        return new LiftSubtitles(clause.item(VERB), clause.item("as", USUAL_NAME));
    }

    @Override
    public Clause clause() {
        return Clause.of(VERB, List.of(column)).with("as", name);
    }

    /** Web pages write a cell that spans the table into every column, so such a row of three or more counts too. */
    public static boolean isSubtitle(@Nullable Object[] row, int column) {
        Object title = row[column];
        boolean alone = title != null;
        boolean spans = row.length > 2 && title instanceof String;
        for (int i = 0; i < row.length && (alone || spans); i++) {
            alone &= i == column || row[i] == null;
            spans &= Objects.equals(title, row[i]);
        }
        return alone || (spans && CellKind.of(title) == CellKind.TEXT);
    }

    @Override
    public Frame apply(Frame frame) {
        int source = frame.column(column);
        List<@Nullable Object[]> rows = new ArrayList<>();
        Object title = null;
        for (int i = 0; i < frame.height(); i++) {
            @Nullable Object[] row = frame.rows().get(i);
            boolean heads = isSubtitle(row, source);
            title = heads ? row[source] : title;
            if (!heads || i + 1 == frame.height() || isSubtitle(frame.rows().get(i + 1), source)) {
                @Nullable Object[] longer = heads ? new Object[row.length + 1] : Arrays.copyOf(row, row.length + 1);
                longer[row.length] = title;
                rows.add(longer);
            }
        }
        boolean replaces = name.equalsIgnoreCase(column);
        if (replaces && rows.stream().anyMatch(row -> row[source] != null)) {
            throw Clause.misuse("The column '" + column + "' holds more than subtitles. Lift them as another name.");
        }
        List<Object> header = new ArrayList<>(frame.header());
        header.add(name);
        List<Integer> order = new ArrayList<>(Unpivot.others(replaces ? List.of(source) : List.of(), frame.width()));
        order.add(0, frame.width());
        return new Frame(header, List.of(), Sets.union(frame.repeated(), Set.of(frame.width()))).select(order, rows);
    }
}
