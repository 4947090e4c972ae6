package calcitesuggest.reshape.search;

import calcitesuggest.model.Feature;
import calcitesuggest.reshape.steps.FillDown;
import calcitesuggest.reshape.steps.Frame;
import calcitesuggest.reshape.steps.Step;
import calcitesuggest.text.Phrases;
import com.google.common.collect.ContiguousSet;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Leading columns whose blanks may mean "as above".
 *
 * @param columns all the columns with blanks up to the last that is to be filled
 * @param written the rows in which that last one has a label
 */
record LabelsWrittenOnce(Frame frame, List<Integer> columns, List<Integer> written) implements Proposal {
    static final StepKind<LabelsWrittenOnce> KIND = new StepKind<>(
            "fill",
            (frame, models) -> in(frame),
            List.of(
                    Feature.number("layout", "first", found -> found.columns.get(0)),
                    Feature.number("layout", "last", LabelsWrittenOnce::last),
                    Feature.number(
                            "layout",
                            "full_between",
                            found -> found.last() + 1 - found.columns.get(0) - found.columns.size()),
                    Feature.number("layout", "columns_after", found -> found.frame.width() - 1 - found.last()),
                    Feature.number("layout", "groups", found -> found.written.size()),
                    Feature.number(
                            "layout", "written_share", found -> (double) found.written.size() / found.frame.height()),
                    Feature.number("layout", "nested", found -> found.nesting(found.columns.get(0), found.last())),
                    Feature.number("layout", "next_nested", found -> found.nesting(found.last(), found.last() + 1)),
                    Feature.number(
                            "layout", "blank_next", found -> Shares.blank(found.frame, List.of(found.last() + 1))),
                    Feature.number("layout", "blank_after", LabelsWrittenOnce::blankAfter),
                    Feature.number("layout", "even_groups", LabelsWrittenOnce::evenGroups),
                    Feature.number("layout", "decided_by_next", LabelsWrittenOnce::decidedByNext),
                    Feature.number("labels", "numbers", found -> Shares.of(found.labels(), CellPattern::isNumber)),
                    Feature.number("labels", "distinct", found -> Shares.distinct(found.labels())),
                    Feature.number("labels", "same_as_before", LabelsWrittenOnce::sameAsBefore),
                    Feature.number("labels", "row_keys_before", LabelsWrittenOnce::rowKeysBefore)));

    private static final int MAX_COLUMNS = 6;
    private static final int SAMPLED_ROWS = 200;

    private static List<LabelsWrittenOnce> in(Frame frame) {
        List<LabelsWrittenOnce> found = new ArrayList<>();
        List<Integer> columns = new ArrayList<>();
        for (int column = 0; column < Math.min(MAX_COLUMNS, frame.width() - 1); column++) {
            List<Integer> written = writtenRows(frame, column);
            // A column that starts blank has nothing above to stand for.
            if (written.size() < frame.height() && !frame.isBlank(0, column)) {
                columns.add(column);
                found.add(new LabelsWrittenOnce(frame, List.copyOf(columns), written));
            }
        }
        return found;
    }

    private static List<Integer> writtenRows(Frame frame, int column) {
        return IntStream.range(0, frame.height())
                .filter(row -> !frame.isBlank(row, column))
                .boxed()
                .toList();
    }

    private int last() {
        return Collections.max(columns);
    }

    /** Where an outer group starts, so does an inner one. */
    private double nesting(int outer, int inner) {
        return Shares.of(writtenRows(frame, outer), row -> !frame.isBlank(row, inner));
    }

    private double blankAfter() {
        return Shares.blank(
                frame, ContiguousSet.closedOpen(last() + 1, frame.width()).asList());
    }

    /** The share of the groups that are as long as the one before. */
    private double evenGroups() {
        return IntStream.range(2, written.size())
                .mapToDouble(i -> written.get(i) + written.get(i - 2) == 2 * written.get(i - 1) ? 1 : 0)
                .average()
                .orElse(Double.NaN);
    }

    /** Where only some countries have provinces, rows of one country agree on whether theirs is blank. */
    private double decidedByNext() {
        Map<String, Boolean> blankBefore = new HashMap<>();
        List<Boolean> agreements = new ArrayList<>();
        int column = last();
        for (int row = 0; row < Math.min(SAMPLED_ROWS, frame.height()); row++) {
            boolean isBlank = frame.isBlank(row, column);
            Boolean before = blankBefore.put(frame.text(row, column + 1), isBlank);
            if (before != null) {
                agreements.add(before == isBlank);
            }
        }
        return Shares.of(agreements, agrees -> agrees);
    }

    private List<CellPattern> labels() {
        return written.stream()
                .limit(SAMPLED_ROWS)
                .map(row -> CellPattern.of(frame.text(row, last())))
                .toList();
    }

    /** Whoever leaves out repeats does not write the same label twice running. */
    private double sameAsBefore() {
        return CellSimilarity.EQUAL.along(List.of(labels()));
    }

    /** Blanks to the right of a column that names each row are missing values. */
    private double rowKeysBefore() {
        return IntStream.range(0, last())
                .filter(column -> !columns.contains(column))
                .mapToDouble(column -> Shares.distinct(CellPattern.down(frame, column, SAMPLED_ROWS)))
                .max()
                .orElse(0);
    }

    @Override
    public Step step() {
        return new FillDown(frame.names(columns));
    }

    @Override
    public String reason() {
        return "fills down " + Phrases.list(frame.names(columns), MAX_COLUMNS) + ", written in only "
                + Phrases.number(written.size()) + " of " + Phrases.count(frame.height(), "row");
    }
}
