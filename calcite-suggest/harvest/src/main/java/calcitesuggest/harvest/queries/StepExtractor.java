package calcitesuggest.harvest.queries;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import calcitesuggest.harvest.queries.Relation.Field;
import calcitesuggest.harvest.queries.Relation.Use;
import calcitesuggest.harvest.trace.Answers;
import calcitesuggest.harvest.trace.Answers.Measure;
import calcitesuggest.harvest.trace.Operator;
import calcitesuggest.harvest.trace.Trace;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.NullNode;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.calcite.sql.JoinType;
import org.apache.calcite.sql.SqlCall;
import org.apache.calcite.sql.SqlIdentifier;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.sql.SqlLiteral;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.SqlNumericLiteral;
import org.apache.calcite.sql.SqlPivot;
import org.apache.calcite.sql.SqlSelect;
import org.apache.calcite.sql.SqlUnpivot;
import org.apache.calcite.sql.SqlUtil;
import org.jspecify.annotations.Nullable;

/** Turns the clauses of queries into steps on stored tables. */
final class StepExtractor {
    /** SQL's aggregate functions in pandas' words, which the corpus uses. */
    private static final Map<String, String> AGGREGATES = Map.of(
            "sum",
            "sum",
            "avg",
            "mean",
            "median",
            "median",
            "min",
            "min",
            "max",
            "max",
            "stddev",
            "std",
            "variance",
            "var",
            "count",
            "count");

    record Key(Field left, Field right) {}

    /** An aggregate function's call, with any FILTER clause around it. */
    private record Aggregate(String function, SqlCall call) {
        static Optional<Aggregate> of(SqlNode node) {
            if (!(node instanceof SqlCall call)) {
                return Optional.empty();
            }
            SqlCall bare = call.getKind() == SqlKind.FILTER ? call.operand(0) : call;
            return Optional.ofNullable(
                            AGGREGATES.get(bare.getOperator().getName().toLowerCase(Locale.ROOT)))
                    .map(function -> new Aggregate(function, call));
        }

        /** Its comparisons of a column with a constant, as in SUM(CASE WHEN year = 2024 THEN amount END). */
        List<SqlNode> tested() {
            return Expressions.parts(call)
                    .filter(part -> part.getKind() == SqlKind.EQUALS)
                    .map(SqlCall.class::cast)
                    .filter(equality -> equality.operand(1) instanceof SqlLiteral)
                    .map(equality -> equality.<SqlNode>operand(0))
                    .toList();
        }

        /** The columns in it that are not merely tested. */
        Stream<Field> values(Relation input) {
            List<Field> tested = Expressions.parts(call)
                    .filter(part -> part.isA(SqlKind.COMPARISON))
                    .flatMap(comparison -> fields(comparison, input))
                    .toList();
            return fields(call, input).filter(field -> !tested.contains(field));
        }
    }

    private final List<Trace.Step> steps = new ArrayList<>();

    List<Trace.Step> steps() {
        return List.copyOf(steps);
    }

    /** One step for each pair of tables that the keys link. */
    void join(List<Key> keys, JoinType type) {
        String how = type.generatesNullsOnLeft() || type.generatesNullsOnRight() ? type.lowerName : "inner";
        keys.stream()
                .distinct()
                .collect(groupingBy(key -> List.of(key.left().use(), key.right().use()), LinkedHashMap::new, toList()))
                .forEach((uses, pairs) -> add(
                        Operator.JOIN,
                        uses,
                        Answers.join(
                                pairs.stream().map(key -> key.left().column()).toList(),
                                pairs.stream().map(key -> key.right().column()).toList(),
                                how)));
    }

    /** One step for each table that has grouping columns: a pivot if it is one by hand, else a group-by. */
    void grouping(SqlSelect select, Relation input) {
        List<Field> by = Optional.ofNullable(select.getGroup()).stream()
                .flatMap(List::stream)
                .flatMap(item -> fields(spelledOut(item, select, input), input))
                .toList();
        List<Aggregate> aggregates = aggregates(select.getSelectList(), select.getHaving());
        for (Use use : by.stream().map(Field::use).distinct().toList()) {
            List<String> grouping = columns(by.stream(), use);
            List<Aggregate> cells = aggregates.stream()
                    .filter(aggregate -> !aggregate.tested().isEmpty())
                    .toList();
            Optional<JsonNode> pivot = cells.size() < 2
                    ? Optional.empty()
                    : pivot(
                            grouping,
                            columns(
                                    cells.stream()
                                            .flatMap(cell -> cell.tested().stream())
                                            .flatMap(tested -> fields(tested, input)),
                                    use),
                            cells,
                            input,
                            use);
            if (pivot.isPresent()) {
                add(Operator.PIVOT, List.of(use), pivot);
            } else {
                List<Measure> measures = aggregates.stream()
                        .flatMap(aggregate -> columns(aggregate.values(input), use).stream()
                                .map(column -> new Measure(column, aggregate.function())))
                        .toList();
                add(Operator.GROUPBY, List.of(use), Answers.groupBy(grouping, measures));
            }
        }
    }

    /** GROUP BY may give an item of the select list by its number or its alias. */
    private static SqlNode spelledOut(SqlNode item, SqlSelect select, Relation input) {
        List<SqlNode> items = select.getSelectList();
        for (int i = 0; i < items.size(); i++) {
            boolean byNumber =
                    item instanceof SqlNumericLiteral && item.toString().equals(Integer.toString(i + 1));
            boolean byAlias = item instanceof SqlIdentifier
                    && input.find(item).isEmpty()
                    && items.get(i) instanceof SqlCall named
                    && named.getKind() == SqlKind.AS
                    && named.operand(1).toString().equalsIgnoreCase(item.toString());
            if (byNumber || byAlias) {
                return SqlUtil.stripAs(items.get(i));
            }
        }
        return item;
    }

    /** PIVOT groups by every column that it does not mention. */
    void pivot(SqlPivot pivot, Relation input) {
        fields(pivot.axisList, input).map(Field::use).findFirst().ifPresent(use -> {
            List<Aggregate> cells = aggregates(pivot.aggList);
            List<Field> mentioned = Stream.concat(
                            fields(pivot.axisList, input), cells.stream().flatMap(cell -> cell.values(input)))
                    .toList();
            List<String> index = columns(input.fields().stream().filter(field -> !mentioned.contains(field)), use);
            add(
                    Operator.PIVOT,
                    List.of(use),
                    pivot(index, columns(fields(pivot.axisList, input), use), cells, input, use));
        });
    }

    private static Optional<JsonNode> pivot(
            List<String> index, List<String> header, List<Aggregate> cells, Relation input, Use use) {
        List<String> values = columns(cells.stream().flatMap(cell -> cell.values(input)), use);
        return Answers.pivot(
                index, header, values, cells.isEmpty() ? null : cells.get(0).function());
    }

    void unpivot(SqlUnpivot unpivot, Relation input) {
        List<Field> values = new ArrayList<>();
        unpivot.forEachNameValues((names, unused) -> fields(names, input).forEach(values::add));
        values.stream().map(Field::use).findFirst().ifPresent(use -> {
            List<String> ids = columns(input.fields().stream().filter(field -> !values.contains(field)), use);
            add(
                    Operator.UNPIVOT,
                    List.of(use),
                    Answers.unpivot(
                            columns(values.stream(), use),
                            ids,
                            unpivot.axisList.get(0).toString(),
                            unpivot.measureList.get(0).toString()));
        });
    }

    private static List<Aggregate> aggregates(@Nullable SqlNode... clauses) {
        return Stream.of(clauses)
                .flatMap(Expressions::parts)
                .flatMap(part -> Aggregate.of(part).stream())
                .toList();
    }

    private static Stream<Field> fields(SqlNode expression, Relation input) {
        return Expressions.parts(expression).flatMap(part -> input.find(part).stream());
    }

    private static List<String> columns(Stream<Field> fields, Use use) {
        return fields.filter(field -> field.use().equals(use))
                .map(Field::column)
                .distinct()
                .toList();
    }

    private void add(Operator operator, List<Use> uses, Optional<JsonNode> answer) {
        List<Trace.Input> inputs = uses.stream().map(Use::table).toList();
        steps.add(new Trace.Step(
                steps.size(), operator, "sql", NullNode.getInstance(), inputs, List.of(), answer.orElse(null)));
    }
}
