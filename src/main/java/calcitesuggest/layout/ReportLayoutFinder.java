package calcitesuggest.layout;

import calcitesuggest.model.Models;
import calcitesuggest.sheets.Sheet;
import calcitesuggest.sheets.TableRegion;
import calcitesuggest.sheets.regions.TableFinder;
import calcitesuggest.sheets.tidy.SheetStudy;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * Finds the table on a report sheet with the model of row roles. The rules keep sheets with no title or merges, those in
 * which the model sees no table of numbers under a header, and text files, on which they measure better.
 */
public final class ReportLayoutFinder implements LayoutFinder {
    private static final int LINES_BEFORE_NOTES = 20;

    private final LayoutFinder rules = new RuleLayoutFinder();
    private final Models models;

    public ReportLayoutFinder(Models models) {
        this.models = models;
    }

    @Override
    public Header findHeader(List<Line> top) {
        Header byRules = rules.findHeader(top);
        boolean hasTitle = byRules.start() > 0 || top.isEmpty() || top.get(0).filled() < 2;
        return study(top)
                .filter(study -> hasTitle || !study.sheet().grid().merges().isEmpty())
                .flatMap(SheetStudy::mainRegion)
                .flatMap(TableRegion::header)
                .map(header -> new Header(header.top(), header.bottom() + 1))
                .orElse(byRules);
    }

    @Override
    public OptionalInt findEnd(List<Line> top) {
        return study(top).stream()
                .flatMap(study -> study.mainRegion().stream()
                        .filter(main -> study.regions().stream()
                                .anyMatch(other ->
                                        other.range().top() > main.data().bottom() && isReport(study, other))))
                .mapToInt(main -> main.data().bottom() + 1)
                .findFirst();
    }

    /** Once the rules have seen a note, the model says where the notes start. */
    @Override
    public int countNotes(List<Line> data, List<Line> bottom) {
        int sure = rules.countNotes(data, bottom);
        if (sure == 0 || bottom.get(0).isText()) {
            return sure;
        }
        List<Line> lines = new ArrayList<>(data.stream()
                .filter(line -> line.filled() > 1)
                .limit(LINES_BEFORE_NOTES)
                .toList());
        lines.addAll(bottom);
        int end = TableFinder.of(models).find(new Sheet(Line.gridOf(lines))).stream()
                .mapToInt(table -> table.data().bottom() + 1)
                .max()
                .orElse(lines.size());
        List<Line> notes = lines.subList(Math.max(end, lines.size() - bottom.size()), lines.size());
        return Math.max(sure, (int) notes.stream().dropWhile(Line::isBlank).count());
    }

    private Optional<SheetStudy> study(List<Line> top) {
        if (startsPlainly(top) || top.get(0).isText()) {
            return Optional.empty();
        }
        SheetStudy study = new SheetStudy(new Sheet(Line.gridOf(top)), models);
        return Optional.of(study)
                .filter(unused ->
                        study.mainRegion().filter(main -> isReport(study, main)).isPresent());
    }

    /** Whether the first line is as wide as any, and no line is blank but at the end. Such a file needs no model. */
    private static boolean startsPlainly(List<Line> top) {
        int width = top.stream().mapToInt(Line::filled).max().orElse(0);
        return width < 2
                || (top.get(0).filled() >= Math.max(2, width - 1)
                        && top.stream().dropWhile(line -> !line.isBlank()).allMatch(line -> line.filled() < 2));
    }

    private static boolean isReport(SheetStudy study, TableRegion table) {
        return table.header().isPresent() && study.holdsNumbers(table);
    }
}
