package calcitesuggest.driver.engine;

import calcitesuggest.Cancellation;
import calcitesuggest.driver.source.NativeSql;
import calcitesuggest.driver.source.PushdownTable;
import calcitesuggest.driver.source.SourceDialect;
import calcitesuggest.udfs.sql.Select;
import calcitesuggest.udfs.sql.Sql;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rel.core.Aggregate;
import org.apache.calcite.rel.core.CorrelationId;
import org.apache.calcite.rel.core.Filter;
import org.apache.calcite.rel.core.Join;
import org.apache.calcite.rel.core.Project;
import org.apache.calcite.rel.core.SetOp;
import org.apache.calcite.rel.core.Sort;
import org.apache.calcite.rel.core.TableScan;
import org.apache.calcite.rel.core.Union;
import org.apache.calcite.rel.type.RelDataType;
import org.apache.calcite.rex.RexInputRef;
import org.apache.calcite.rex.RexNode;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.SqlSelect;
import org.apache.calcite.util.ImmutableBitSet;
import org.jspecify.annotations.Nullable;

/**
 * Writes the steps that a database may be sent: one SELECT a step, with columns named by position, and only the columns
 * that the step above uses. Calcite's RelToSqlConverter merges steps and reuses names, and so can change what a query
 * means.
 */
public class SourceSql {
    final SourceDialect dialect;
    final Execution execution;

    /** The scopes that subqueries may refer to. */
    final Map<CorrelationId, Scope> variables = new HashMap<>();

    private final Function<PushdownTable, SqlNode> relation;
    private int aliases;

    /** With what to read for each table. */
    public SourceSql(SourceDialect dialect, Execution execution, Function<PushdownTable, SqlNode> relation) {
        this.dialect = dialect;
        this.execution = execution;
        this.relation = relation;
    }

    SourceExpression expressions(Scope scope) {
        return new SourceExpression(this, scope);
    }

    /** A whole statement. */
    SqlNode result(RelNode plan, ImmutableBitSet wanted) {
        return query(plan, wanted);
    }

    public final SqlNode query(RelNode step) {
        return query(step, allColumns(step));
    }

    SqlNode query(RelNode step, ImmutableBitSet wanted) {
        Cancellation.poll();
        if (step instanceof TableScan scan) {
            PushdownTable table = scan.getTable().unwrapOrThrow(PushdownTable.class);
            return select(table.columnExpressions(wanted), relation(scan, table, wanted))
                    .build();
        }
        if (step instanceof SetOp setOp) {
            return setOperation(setOp, setOp.kind == SqlKind.UNION && setOp.all ? wanted : allColumns(step), wanted);
        }
        Scope scope = scopeOf(step);
        SourceExpression write = expressions(scope);
        if (step instanceof Project project) {
            Map<Integer, SqlNode> items =
                    items(wanted, i -> write.of(project.getProjects().get(i)));
            // Some sources drop the order of a subquery.
            List<SqlNode> order = project.getInput() instanceof Sort sort && !project.containsOver()
                    ? write.sortKeys(sort.getCollation())
                    : List.of();
            return select(items, from(scope.input(0))).orderBy(order).build();
        }
        if (step instanceof Aggregate aggregate) {
            return aggregate(aggregate, wanted, scope);
        }
        Map<Integer, SqlNode> items = items(wanted, scope::column);
        if (step instanceof Filter filter) {
            SqlNode condition = write.of(filter.getCondition());
            return select(items, from(scope.input(0))).where(condition).build();
        }
        if (step instanceof Sort sort) {
            List<SqlNode> order = write.sortKeys(sort.getCollation());
            SqlSelect select =
                    select(items, from(scope.input(0))).orderBy(order).build();
            select.setOffset(rowCount(sort.offset));
            select.setFetch(rowCount(sort.fetch));
            return select;
        }
        return select(items, joined(step, scope)).build();
    }

    SqlNode relation(TableScan scan, PushdownTable table, ImmutableBitSet wanted) {
        return relation.apply(table);
    }

    /** The FROM clause of a step that has its inputs' columns. */
    SqlNode joined(RelNode step, Scope scope) {
        Join join = (Join) step;
        SqlNode condition = expressions(scope).of(join.getCondition());
        return NativeSql.bare(
                "$0 " + join.getJoinType() + " JOIN $1 ON $2", from(scope.input(0)), from(scope.input(1)), condition);
    }

    private @Nullable SqlNode rowCount(@Nullable RexNode rows) {
        Object count = rows == null ? null : execution.evaluate(rows);
        return count == null
                ? null
                : Sql.literal(new BigDecimal(count.toString())
                        .toBigInteger()
                        .min(BigInteger.valueOf(Long.MAX_VALUE))
                        .longValue());
    }

    private SqlNode setOperation(SetOp setOp, ImmutableBitSet compared, ImmutableBitSet wanted) {
        List<SqlNode> branches = branches(setOp)
                .map(branch -> converted(branch, setOp.getRowType(), compared))
                .toList();
        SqlNode all = NativeSql.joined(setOp.kind + (setOp.all ? " ALL" : ""), branches);
        return select(items(wanted, SourceSql::column), NativeSql.bare("($0) AS $1", all, Sql.name("t")))
                .build();
    }

    /** A long union stays one list, rather than nesting deeper with each branch. */
    private static Stream<RelNode> branches(SetOp setOp) {
        return setOp.getInputs().stream()
                .flatMap(input -> setOp instanceof Union
                                && input instanceof Union inner
                                && inner.all == setOp.all
                                && inner.getRowType().equalsSansFieldNamesAndNullability(setOp.getRowType())
                        ? branches(inner)
                        : Stream.of(input));
    }

    /** A step with its columns cast to other types. Sources would choose their own, and may round. */
    final SqlNode converted(RelNode step, RelDataType rowType, ImmutableBitSet wanted) {
        Scope scope = Scope.of(input(step));
        SourceExpression write = expressions(scope);
        Map<Integer, SqlNode> items = items(
                wanted,
                i -> write.converted(
                        RexInputRef.of(i, step.getRowType()),
                        rowType.getFieldList().get(i).getType()));
        return select(items, from(scope.input(0))).build();
    }

    private SqlNode aggregate(Aggregate aggregate, ImmutableBitSet wanted, Scope scope) {
        List<Integer> keys = aggregate.getGroupSet().asList();
        SourceExpression write = expressions(scope);
        Map<Integer, SqlNode> items = items(
                wanted,
                i -> i < keys.size()
                        ? scope.column(keys.get(i))
                        : write.aggregate(aggregate.getAggCallList().get(i - keys.size())));
        List<SqlNode> groups = aggregate.getGroupType() == Aggregate.Group.SIMPLE
                ? keys.stream().map(scope::column).toList()
                : List.of(NativeSql.bare(
                        "GROUPING SETS ($0)",
                        NativeSql.list(aggregate.getGroupSets().stream()
                                .map(set -> NativeSql.bare(
                                        "($0)", NativeSql.list(Lists.transform(set.asList(), scope::column))))
                                .toList())));
        return select(items.isEmpty() ? Map.of(0, Sql.countAll()) : items, from(scope.input(0)))
                .groupBy(groups)
                .build();
    }

    final Scope scopeOf(RelNode step) {
        Scope scope = Scope.of(step.getInputs().stream().map(this::input).toArray(Scope.Input[]::new));
        step.getVariablesSet().forEach(variable -> variables.put(variable, scope));
        return scope;
    }

    final Scope.Input input(RelNode step) {
        return new Scope.Input(step, "t" + ++aliases);
    }

    /** To be asked for last, when it is known which columns are used. */
    final SqlNode from(Scope.Input input) {
        return NativeSql.bare(
                "$0 AS $1", query(input.step(), ImmutableBitSet.fromBitSet(input.used())), Sql.name(input.alias()));
    }

    /** A step in a FROM clause, where its columns are {@link #column(int)}. */
    public final SqlNode from(RelNode step) {
        return Sql.as(query(step), "t");
    }

    public static SqlNode column(int position) {
        return Sql.name("t", "c" + position);
    }

    static Map<Integer, SqlNode> items(ImmutableBitSet wanted, IntFunction<SqlNode> item) {
        return Maps.toMap(wanted, item::apply);
    }

    static Select select(Map<Integer, SqlNode> items, SqlNode from) {
        List<SqlNode> named = items.entrySet().stream()
                .map(item -> Sql.as(item.getValue(), "c" + item.getKey()))
                .toList();
        return Select.of(named.isEmpty() ? List.of(Sql.as(Sql.literal(1), "nothing")) : named, from);
    }

    public static ImmutableBitSet allColumns(RelNode step) {
        return ImmutableBitSet.range(step.getRowType().getFieldCount());
    }
}
