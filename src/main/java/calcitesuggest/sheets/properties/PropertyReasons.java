package calcitesuggest.sheets.properties;

import calcitesuggest.grid.CellRange;
import calcitesuggest.sheets.Wording;
import calcitesuggest.sheets.outline.Outline;
import calcitesuggest.sheets.totals.Aggregate;
import calcitesuggest.text.Phrases;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;

/** Says in one sentence which cells speak for or against a property. */
public final class PropertyReasons {
    private static final int MAX_LISTED = 3;
    private static final int MAX_LABEL_LENGTH = 40;

    private PropertyReasons() {}

    public static String of(Property property, StudiedTable table, boolean detected) {
        CellRange data = table.region().data();
        CellRange header = table.region().header().orElse(data.withRows(data.top(), data.top()));
        Outline outline = table.outline();
        return switch (property) {
            case AGG_ROW -> aggregates(table.aggregateRows(), true, outline, data, detected);
            case AGG_COL -> aggregates(table.aggregateColumns(), false, outline, header, detected);
            case HIER_DATA -> weigh(parents(outline), detected, "no row in " + data + " is seen to head others");
            case HIER_HEAD ->
                weigh(spans(outline), detected, "no cell in " + header + " is seen to span several columns");
            case CROSSTAB -> crosstab(outline, header, detected);
        };
    }

    /** The classifier weighs more than what can be pointed at, so the two may disagree. */
    private static String weigh(List<String> evidence, boolean detected, String absence) {
        if (evidence.isEmpty()) {
            return absence + (detected ? ", but the table looks like others that have this property" : "");
        }
        return Phrases.list(evidence, MAX_LISTED) + (detected ? "" : ", but that alone is too little");
    }

    private static String aggregates(
            List<Aggregate> found, boolean areRows, Outline outline, CellRange labels, boolean detected) {
        List<String> evidence = found.stream()
                .map(aggregate -> aggregate.describe(areRows) + " (" + cells(aggregate, areRows, outline) + ")")
                .toList();
        if (evidence.isEmpty() && detected) {
            evidence = labels.rows()
                    .boxed()
                    .flatMap(row -> labels.columns()
                            .filter(column -> soundsLikeWhole(outline.sheet().text(row, column)))
                            .mapToObj(column -> cell(outline, row, column) + " names a whole"))
                    .limit(MAX_LISTED)
                    .toList();
        }
        return weigh(
                evidence,
                detected,
                "no " + (areRows ? "row" : "column") + " in " + outline.region().data() + " adds up from others");
    }

    private static boolean soundsLikeWhole(String label) {
        return Wording.KEYWORD.isIn(label) || Wording.WHOLE.isIn(label) || Wording.NATION.isIn(label);
    }

    private static CellRange cells(Aggregate aggregate, boolean isRow, Outline outline) {
        CellRange data = outline.region().data();
        int at = aggregate.position();
        return isRow ? data.withRows(at, at) : new CellRange(data.top(), at, data.bottom(), at);
    }

    private static List<String> parents(Outline outline) {
        CellRange data = outline.region().data();
        List<String> parents = outline.parentRows().stream()
                .map(row -> cell(
                                outline,
                                row,
                                data.columns()
                                        .filter(column -> !outline.sheet().isBlank(row, column))
                                        .findFirst()
                                        .orElse(data.left()))
                        + " heads other rows")
                .toList();
        return parents.isEmpty() && outline.stub().isFilledDown()
                ? List.of("labels in "
                        + new CellRange(
                                data.top(),
                                data.left(),
                                data.bottom(),
                                outline.stub().columns().get(0)) + " are written once for several rows")
                : parents;
    }

    private static List<String> spans(Outline outline) {
        return outline.header().spanningCells().stream()
                .map(span -> span
                        + quoted(outline.sheet()
                                .grid()
                                .shown(span.top(), span.left())
                                .text()) + " spans " + Phrases.count(span.width(), "column"))
                .toList();
    }

    private static String crosstab(Outline outline, CellRange header, boolean detected) {
        List<Integer> columns = outline.valueColumns();
        if (columns.size() < 2) {
            return weigh(List.of(), detected, outline.region().data() + " has fewer than two columns of numbers");
        }
        List<String> labels = IntStream.range(0, columns.size())
                .mapToObj(index ->
                        StringUtils.abbreviate(String.join(" ", outline.header().path(index)), MAX_LABEL_LENGTH))
                .toList();
        return "the labels in "
                + new CellRange(header.top(), columns.get(0), header.bottom(), columns.get(columns.size() - 1)) + " ("
                + Phrases.list(labels, MAX_LISTED) + ") read as "
                + (detected ? "values of a dimension" : "different measures");
    }

    private static String cell(Outline outline, int row, int column) {
        return CellRange.cellName(row, column) + quoted(outline.sheet().text(row, column));
    }

    private static String quoted(String text) {
        return text.isBlank()
                ? ""
                : " (" + StringUtils.abbreviate(StringUtils.normalizeSpace(text), MAX_LABEL_LENGTH) + ")";
    }
}
