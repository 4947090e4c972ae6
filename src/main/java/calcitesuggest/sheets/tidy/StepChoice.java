package calcitesuggest.sheets.tidy;

import calcitesuggest.lexicon.Periods;
import calcitesuggest.sheets.Sheet;
import calcitesuggest.sheets.Sheet.Kind;
import calcitesuggest.sheets.Wording;
import calcitesuggest.sheets.outline.Outline;
import calcitesuggest.sheets.outline.OutlineRow;
import calcitesuggest.sheets.properties.PropertyDetector;
import calcitesuggest.sheets.properties.StudiedTable;
import calcitesuggest.sheets.regions.TableFinder;
import calcitesuggest.sheets.totals.Aggregate;
import calcitesuggest.sheets.totals.Aggregate.Evidence;
import calcitesuggest.sheets.totals.Residuals;
import com.google.common.collect.Lists;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Decides how to convert a table, from its structure and the crosstab detector. */
public final class StepChoice {
    private static final double MANY_BITS = 30;

    private StepChoice() {}

    static ReportSteps of(StudiedTable table, double crosstab, Overrides overrides) {
        Outline outline = table.outline();
        // Respondents, bookings and the rows of a long table are records already.
        boolean isList = outline.holdsRecords()
                || hasDebitAndCredit(outline)
                || (TableFinder.isRectangular(outline.sheet())
                        && (Wording.CODE_NAME.isIn(outline.sheet().text(0, 0))
                                || table.aggregateRows().stream().anyMatch(row -> row.evidence() == Evidence.MEMBER)));
        boolean unpivot = outline.valueColumns().size() > 1
                && !outline.header().levels().isEmpty()
                && (hasPeriodColumns(outline)
                        || (!isList
                                && (crosstab >= PropertyDetector.THRESHOLD
                                        || hasUnitsByRow(outline)
                                        || hasColumnBanners(outline))));
        List<Aggregate> rows = leftOut(table.aggregateRows(), true, overrides);
        List<Aggregate> columns = leftOut(totalColumns(table, unpivot), false, overrides);
        return new ReportSteps(
                table.region(),
                table.region().data(),
                outline.valueColumns(),
                unpivot,
                reasons(rows, Lists.transform(outline.dataRows(), OutlineRow::row), true, overrides),
                reasons(columns, outline.valueColumns(), false, overrides),
                Residuals.of(outline, rows, unpivot ? columns : List.of()));
    }

    private static List<Aggregate> leftOut(List<Aggregate> found, boolean areRows, Overrides overrides) {
        return found.stream()
                .filter(line -> line.isSure() && !overrides.data().has(line.position(), areRows))
                .toList();
    }

    /** Beside different measures, a column goes only if it is called a total and adds up. A record keeps all its fields. */
    public static List<Aggregate> totalColumns(StudiedTable table, boolean unpivot) {
        // Figures by date and category have total rows or a header of levels, and are no events.
        boolean holdsEvents = table.outline().holdsRecords()
                && table.outline().header().levels().size() < 2
                && table.aggregateRows().stream().noneMatch(row -> row.evidence() == Evidence.MEMBER);
        return table.aggregateColumns().stream()
                .filter(column -> unpivot || (!holdsEvents && column.addsUp() && Wording.TOTAL.isIn(column.label())))
                .toList();
    }

    /**
     * Whether a rectangular table is a report all the same. Records may add up by chance or by nature, as a payment does
     * from its invoices, so here a total must also be called one, head its parts or agree in many digits.
     */
    static boolean needsSteps(StudiedTable table) {
        Outline outline = table.outline();
        Set<Integer> parents = outline.rows().stream()
                .filter(OutlineRow::isIndented)
                .map(row -> row.ancestors().get(0).row())
                .collect(Collectors.toSet());
        int first = table.region().data().top();
        int last = table.region().data().bottom();
        return !outline.repeatedHeaders().isEmpty()
                || !outline.brackets().isEmpty()
                || !outline.continuations().byRecord().isEmpty()
                || (outline.holdsRecords() && outline.notes().contains(last))
                || hasAnnotatedNumbers(outline)
                || hasPeriodColumns(outline)
                || table.region().header().filter(header -> header.height() > 1).isPresent()
                || table.aggregateRows().stream().anyMatch(row -> switch (row.evidence()) {
                    case SUM, DOUBT ->
                        Wording.TOTAL.isIn(row.label())
                                || Wording.WHOLE.isIn(row.label())
                                || Wording.COUNTRY_GROUP.isIn(row.label())
                                || (Wording.RESULT.isIn(row.label()) && row.bits() >= MANY_BITS / 2)
                                || row.label().startsWith("*")
                                || parents.contains(row.position())
                                || (row.isSure()
                                        && row.parts().size() > 2
                                        && row.parts().size() == last - first)
                                || row.bits() >= (row.parts().size() > 2 ? MANY_BITS : 2 * MANY_BITS);
                    case SUMMARY, SUBSET, COARSER, DIFFERENCE, MEAN, PARENT, MEMBER, COUNTRY_GROUP, BALANCE, FORMULA ->
                        true;
                    case BLOCK -> row.bits() > 0;
                    case LABEL ->
                        outline.dateColumn() >= 0
                                || ((row.position() == last || row.position() == first)
                                        && (Wording.EDGE_TOTAL.isIn(row.label())
                                                || Wording.BARE_TOTAL.isIn(row.label())
                                                || Wording.NATION.isIn(row.label())
                                                || Wording.DERIVED.isIn(row.label())));
                    case PART -> Wording.OF_WHICH.isIn(row.label());
                    case STATISTIC, COPY, DERIVED -> false;
                });
    }

    /** Whether flags, currency codes or signs and words for withheld values keep a column of numbers from having their type. */
    private static boolean hasAnnotatedNumbers(Outline outline) {
        Sheet sheet = outline.sheet();
        return outline.valueColumns().stream()
                .anyMatch(column -> !Wording.IDENTIFIER.isIn(sheet.headerText(outline.region(), column))
                        && (sheet.hasWordsForNumbers(outline.region().data(), column)
                                || (outline.region().data().rows().anyMatch(row -> sheet.isAnnotated(row, column))
                                        && outline.region()
                                                .data()
                                                .rows()
                                                .anyMatch(row -> sheet.kind(row, column) == Kind.NUMBER)
                                        && outline.region()
                                                .data()
                                                .rows()
                                                .noneMatch(row -> sheet.kind(row, column) == Kind.TEXT))));
    }

    /** Stacked into one column, the two sides of an account would be added to each other. */
    private static boolean hasDebitAndCredit(Outline outline) {
        return outline.header().levels().stream()
                .anyMatch(level -> level.stream().anyMatch(Wording.DEBIT::isIn)
                        && level.stream().anyMatch(Wording.CREDIT::isIn));
    }

    /** Whether rows are in different units across several columns. Any other reshaping would lose the units. */
    private static boolean hasUnitsByRow(Outline outline) {
        return outline.valueColumns().stream()
                        .filter(column -> outline.rows().stream()
                                        .map(row -> outline.sheet().unit(row.row(), column))
                                        .filter(unit -> !unit.isEmpty())
                                        .distinct()
                                        .count()
                                > 1)
                        .count()
                > 1;
    }

    /** Whether some level of the header names several periods, and nothing else but totals. */
    private static boolean hasPeriodColumns(Outline outline) {
        return outline.header().levels().stream()
                .map(level -> level.stream()
                        .filter(label -> !Wording.TOTAL.isIn(label) && !Wording.WHOLE_YEAR.isIn(label))
                        .distinct()
                        .toList())
                .anyMatch(labels -> labels.size() > 1
                        && labels.stream()
                                .allMatch(label -> Periods.kindOf(label).isPresent()));
    }

    /** Whether what a column holds changes down the table, so that it cannot stay one column. */
    private static boolean hasColumnBanners(Outline outline) {
        return outline.rows().stream()
                .map(OutlineRow::banner)
                .filter(row -> row >= 0)
                .distinct()
                .anyMatch(row -> outline.bannerLabels(row).stream().distinct().count() > 1);
    }

    private static SortedMap<Integer, String> reasons(
            List<Aggregate> aggregates, List<Integer> all, boolean areRows, Overrides overrides) {
        SortedMap<Integer, String> reasons = new TreeMap<>();
        all.stream()
                .filter(position -> overrides.totals().has(position, areRows))
                .forEach(position -> reasons.put(
                        position,
                        (areRows ? "row " : "column ") + Overrides.Lines.text(List.of(position), areRows)
                                + " is listed in as_totals"));
        aggregates.forEach(aggregate -> reasons.put(aggregate.position(), aggregate.describe(areRows)));
        return reasons;
    }
}
