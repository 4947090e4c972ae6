package calcitesuggest.reshape.steps;

import calcitesuggest.grid.Grid;
import calcitesuggest.sheets.Sheet;
import calcitesuggest.table.MemoryTable;
import calcitesuggest.text.Names;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Streams;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Steps that make a relational table of a sheet. Carrying them out takes no model, and time linear in the cells. */
public record Chain(TableArea area, Optional<Report> report, List<Step> steps) {
    private static final ImmutableMap<String, Function<Clause, Step>> STEPS = ImmutableMap.of(
            DropTotals.VERB, DropTotals::parse,
            Transpose.VERB, Transpose::parse,
            FoldRows.VERB, FoldRows::parse,
            LiftSubtitles.VERB, LiftSubtitles::parse,
            FillDown.VERB, FillDown::parse,
            UnpivotColumns.VERB, UnpivotColumns::parse,
            CollapseGroups.VERB, CollapseGroups::parse,
            SplitCells.VERB, SplitCells::parse);

    /**
     * What a chain makes.
     *
     * @param repeated the columns in which one cell of the sheet stands several times
     */
    public record Result(MemoryTable table, Set<Integer> repeated) {}

    /** Reads what {@link #text} writes. */
    public static Chain parse(String text) {
        Deque<Clause> clauses = new ArrayDeque<>(Clause.parse(text));
        if (clauses.isEmpty()) {
            throw Clause.misuse("There are no steps. SUGGEST_TIDY proposes some.");
        }
        TableArea area = takeIf(clauses, TableArea.VERB).map(TableArea::parse).orElse(TableArea.WHOLE);
        Optional<Report> report = takeIf(clauses, Report.VERB).map(Report::parse);
        return new Chain(area, report, clauses.stream().map(Chain::step).toList());
    }

    private static Optional<Clause> takeIf(Deque<Clause> clauses, String verb) {
        return !clauses.isEmpty() && clauses.getFirst().verb().equals(verb)
                ? Optional.of(clauses.removeFirst())
                : Optional.empty();
    }

    private static Step step(Clause clause) {
        Function<Clause, Step> parser = STEPS.get(clause.verb());
        if (parser != null) {
            return parser.apply(clause);
        }
        throw Clause.misuse(
                Set.of(TableArea.VERB, Report.VERB).contains(clause.verb())
                        ? "The steps table and report can only come first, in this order."
                        : "There is no step '" + clause.verb() + "'." + Names.advice(clause.verb(), STEPS.keySet()));
    }

    public String text() {
        return Streams.concat(
                        area.isWhole() ? Stream.empty() : Stream.of(area.clause()),
                        report.stream().map(Report::clause),
                        steps.stream().map(Step::clause))
                .map(Clause::toString)
                .collect(Collectors.joining("; "));
    }

    public Result apply(Grid grid) {
        if (report.isPresent() && steps.isEmpty()) {
            return new Result(convert(grid, report.get()), Set.of());
        }
        Frame frame = cells(grid);
        Frame.checkWidth(frame.width());
        return new Result(frame.typed("the result", grid.separator()), frame.repeated());
    }

    /** The result before it is typed. */
    public Frame cells(Grid grid) {
        Frame frame = report.map(conversion -> convert(grid, conversion))
                .map(table -> new Frame(table.columnNames(), List.copyOf(table.rows())))
                .orElseGet(() -> Frame.of(grid, area.locate(grid)));
        for (Step step : steps) {
            frame = step.apply(frame);
        }
        return frame;
    }

    private MemoryTable convert(Grid grid, Report conversion) {
        return conversion.convert(new Sheet(grid), area.locate(grid));
    }
}
