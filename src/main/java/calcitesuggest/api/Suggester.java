package calcitesuggest.api;

import calcitesuggest.SuggestException;
import calcitesuggest.SuggestException.Code;
import calcitesuggest.api.Suggestion.Cleaning;
import calcitesuggest.api.Suggestion.ColumnRole;
import calcitesuggest.api.Suggestion.Grouping;
import calcitesuggest.api.Suggestion.Join;
import calcitesuggest.api.Suggestion.Link;
import calcitesuggest.api.Suggestion.MatchedColumns;
import calcitesuggest.api.Suggestion.MatchedValues;
import calcitesuggest.api.Suggestion.NextOperator;
import calcitesuggest.api.Suggestion.Pivot;
import calcitesuggest.api.Suggestion.Records;
import calcitesuggest.api.Suggestion.Reshaping;
import calcitesuggest.api.Suggestion.Unpivot;
import calcitesuggest.clean.CleanRecommender;
import calcitesuggest.clean.Fix;
import calcitesuggest.concat.Alignment;
import calcitesuggest.concat.ColumnMatcher;
import calcitesuggest.flatten.FlattenSuggester;
import calcitesuggest.grid.Grid;
import calcitesuggest.groupby.Dimension;
import calcitesuggest.groupby.GroupByRecommender;
import calcitesuggest.model.Models;
import calcitesuggest.next.NextRecommender;
import calcitesuggest.next.Operator;
import calcitesuggest.next.PredictionInput;
import calcitesuggest.next.SingleOperatorResults;
import calcitesuggest.next.TableFeatureValues;
import calcitesuggest.pivot.PivotRecommender;
import calcitesuggest.pivot.PivotRequest;
import calcitesuggest.relationships.RelationshipRecommender;
import calcitesuggest.relationships.Schema;
import calcitesuggest.reshape.TidyRecommender;
import calcitesuggest.reshape.steps.Chain;
import calcitesuggest.sheets.tidy.SheetStudy;
import calcitesuggest.table.MemoryTable;
import calcitesuggest.text.Names;
import calcitesuggest.unpivot.UnpivotRecommender;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Suggests the next step with tables in memory, as the {@code SUGGEST_} functions do in SQL.
 *
 * <p>Every list has its best suggestion first, and is empty where nothing fits. A suggester is immutable, and any
 * number of threads may share it and the tables. Bad input gives a {@link SuggestException}.
 */
public final class Suggester {
    public static final int DEFAULT_TOP = 5;

    private final Models models;
    private final int top;

    private Suggester(Models models, int top) {
        this.models = models;
        this.top = top;
    }

    /** A suggester with the shipped models. Each is loaded when it is first needed, once for the JVM. */
    public static Suggester create() {
        return new Suggester(Models.shipped(), DEFAULT_TOP);
    }

    /** The same, with your own models. */
    public Suggester withModels(Models own) {
        return new Suggester(own, top);
    }

    /** The same, giving at most so many alternatives. Roles, operators and relationships always come in full. */
    public Suggester withTop(int count) {
        if (count < 1) {
            throw new SuggestException(Code.BAD_ARGUMENT, "The number of suggestions must be at least 1.");
        }
        return new Suggester(models, count);
    }

    /** Ways to join two tables. */
    public List<Join> joins(MemoryTable left, MemoryTable right) {
        return joins(left, right, List.of(), List.of());
    }

    /** The same, after a review of their {@linkplain #valueMatches values}. */
    public List<Join> joins(
            MemoryTable left, MemoryTable right, List<MatchedValues> rejected, List<MatchedValues> accepted) {
        return new Joins(left, right, models).suggest(top, rejected, accepted);
    }

    /** The keys that two tables spell differently, in full, in the columns of their best such join. */
    public List<MatchedValues> valueMatches(MemoryTable left, MemoryTable right) {
        return new Joins(left, right, models).values(Optional.empty(), Optional.empty());
    }

    /** The same, in two named columns. */
    public List<MatchedValues> valueMatches(
            MemoryTable left, MemoryTable right, String leftColumn, String rightColumn) {
        return new Joins(left, right, models).values(Optional.of(leftColumn), Optional.of(rightColumn));
    }

    /** The foreign keys among some tables. */
    public List<Link> relationships(List<MemoryTable> tables) {
        return RelationshipRecommender.of(models).suggest(Schema.undeclared(tables), true).stream()
                .map(key -> {
                    MemoryTable from = tables.get(key.child());
                    MemoryTable to = tables.get(key.parent());
                    return new Link(
                            from.name(), to.name(), Joins.keys(key.pairs(), from, to), key.score(), key.reason(tables));
                })
                .toList();
    }

    /** The role of each column: dimensions, then measures, then the rest. */
    public List<ColumnRole> roles(MemoryTable table) {
        return GroupByRecommender.of(models).suggest(table, Optional.empty()).stream()
                .map(use -> new ColumnRole(
                        name(use.column(), table), use.role(), use.aggregate(), use.score(), use.reason()))
                .toList();
    }

    /** Ways to lay out a pivot table by the named columns or, without any, by columns of its own choice. */
    public List<Pivot> pivots(MemoryTable table, String... dimensions) {
        List<Integer> columns = Stream.of(dimensions)
                .map(name -> Names.indexOfColumn(name, table.columnNames(), table.name()))
                .distinct()
                .toList();
        PivotRequest request =
                new PivotRequest(columns, Optional.empty(), Optional.empty(), PivotRequest.DEFAULT_WIDTH, top, true);
        return PivotRecommender.of(models).suggest(table, request).stream()
                .map(pivot -> new Pivot(
                        groupings(pivot.index(), table),
                        groupings(pivot.header(), table),
                        pivot.measure().column().map(column -> name(column, table)),
                        pivot.measure().aggregate(),
                        pivot.score(),
                        pivot.reason()))
                .toList();
    }

    /** Sets of columns to collapse. */
    public List<Unpivot> unpivots(MemoryTable table) {
        return UnpivotRecommender.of(models).suggestWithoutTotals(table, top).stream()
                .map(unpivot -> new Unpivot(
                        names(unpivot.valueColumns(), table),
                        names(unpivot.idColumns(), table),
                        unpivot.names().key(),
                        unpivot.names().value(),
                        unpivot.score(),
                        unpivot.reason()))
                .toList();
    }

    /** The operators that may come next, after those that led to the table, oldest first. */
    public List<NextOperator> nextOperators(MemoryTable table, Operator... history) {
        if (table.rowCount() == 0) {
            return List.of();
        }
        PredictionInput situation =
                new PredictionInput(TableFeatureValues.of(SingleOperatorResults.of(table, models)), List.of(history));
        return NextRecommender.of(models).suggest(situation).stream()
                .map(chance -> new NextOperator(chance.operator(), chance.score()))
                .toList();
    }

    /** Ways to make a messy table relational. */
    public List<Reshaping> reshapings(MemoryTable table) {
        return TidyRecommender.of(models).suggest(SheetStudy.of(grid(table), models), false, top).stream()
                .map(tidy -> new Reshaping(tidy.chain().text(), tidy.score(), tidy.reason()))
                .toList();
    }

    /** The table after the {@linkplain Reshaping#steps steps} of a reshaping. It guesses nothing. */
    public static MemoryTable reshape(MemoryTable table, String steps) {
        return Chain.parse(steps).apply(grid(table)).table();
    }

    /** Ways to make rows of nested JSON. */
    public List<Records> records(MemoryTable table) {
        return new FlattenSuggester(table, table.rows()::stream, true)
                .suggest(top, models).stream()
                        .map(choice ->
                                new Records(choice.path().text(), choice.rows(), choice.score(), choice.reason()))
                        .toList();
    }

    /** Fixes for dirty values and repeated rows: the sure ones together, then each. Above a sample's size, counts may be estimates. */
    public List<Cleaning> cleanings(MemoryTable table) {
        return CleanRecommender.suggest(table, true).stream()
                .limit(top)
                .map(fix -> new Cleaning(
                        fix.column().stream()
                                .mapToObj(column -> name(column, table))
                                .findFirst(),
                        fix.kind(),
                        fix.changedRows(),
                        fix.score(),
                        fix.reason()))
                .toList();
    }

    /** The table after all its sure fixes. */
    public static MemoryTable clean(MemoryTable table) {
        return CleanRecommender.suggest(table, true).stream()
                .findFirst()
                .filter(Fix::isSure)
                .map(fix -> fix.applyTo(table))
                .orElse(table);
    }

    /** The columns of two tables that hold the same thing, in full. */
    public List<MatchedColumns> columnMatches(MemoryTable left, MemoryTable right) {
        return ColumnMatcher.of(models).match(left, right).stream()
                .map(match -> new MatchedColumns(
                        name(match.left(), left), name(match.right(), right), match.score(), match.reason()))
                .toList();
    }

    /** Some tables as one, under the first one's names, with each column in a type that holds all its values. */
    public MemoryTable concat(List<MemoryTable> tables) {
        if (tables.isEmpty()) {
            throw new SuggestException(Code.BAD_ARGUMENT, "There is no table to stack.");
        }
        return Alignment.of(tables, ColumnMatcher.of(models)).get(0).stack();
    }

    private static Grid grid(MemoryTable table) {
        return Grid.ofTable(table.columnNames(), table.rows().stream());
    }

    private static List<Grouping> groupings(List<Dimension> dimensions, MemoryTable table) {
        return dimensions.stream()
                .map(dimension -> new Grouping(name(dimension.column(), table), dimension.period()))
                .toList();
    }

    private static List<String> names(List<Integer> columns, MemoryTable table) {
        return columns.stream().map(column -> name(column, table)).toList();
    }

    private static String name(int column, MemoryTable table) {
        return table.columns().get(column).name();
    }
}
