package calcitesuggest.driver.engine;

import static java.util.Objects.requireNonNull;

import calcitesuggest.driver.folder.DuckDb;
import calcitesuggest.driver.language.GenerateSeries;
import calcitesuggest.driver.source.NativeSql;
import calcitesuggest.driver.source.PushdownTable;
import calcitesuggest.udfs.sql.Sql;
import com.google.common.collect.Lists;
import com.google.common.collect.Sets;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.apache.calcite.plan.RelOptSamplingParameters;
import org.apache.calcite.plan.RelOptTable;
import org.apache.calcite.plan.RelOptUtil;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rel.core.Aggregate;
import org.apache.calcite.rel.core.AsofJoin;
import org.apache.calcite.rel.core.Correlate;
import org.apache.calcite.rel.core.Filter;
import org.apache.calcite.rel.core.Join;
import org.apache.calcite.rel.core.JoinRelType;
import org.apache.calcite.rel.core.Project;
import org.apache.calcite.rel.core.RepeatUnion;
import org.apache.calcite.rel.core.SetOp;
import org.apache.calcite.rel.core.Sort;
import org.apache.calcite.rel.core.Spool;
import org.apache.calcite.rel.core.TableFunctionScan;
import org.apache.calcite.rel.core.TableScan;
import org.apache.calcite.rel.core.Uncollect;
import org.apache.calcite.rel.logical.LogicalValues;
import org.apache.calcite.rel.type.RelDataType;
import org.apache.calcite.rel.type.RelDataTypeField;
import org.apache.calcite.rex.RexCall;
import org.apache.calcite.schema.TransientTable;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.util.ImmutableBitSet;
import org.apache.calcite.util.Util;

/** Writes a plan for the engine: what any database may be sent, and the steps that only the engine gets. */
public final class DuckDbSql extends SourceSql {
    /** The steps of which only the first rows are needed. */
    private final Set<RelNode> cutShort = Sets.newIdentityHashSet();

    DuckDbSql(Execution execution) {
        super(DuckDb.DIALECT, execution, PushdownTable::relation);
    }

    /** Whether the engine runs one step of a plan, its inputs aside. */
    public static boolean runs(RelNode step) {
        boolean carried = Stream.concat(Stream.of(step), step.getInputs().stream())
                .allMatch(each -> Transport.carries(each.getRowType()));
        return carried && isKnown(step) && Expressions.in(step).allMatch(DuckDbExpression::writes);
    }

    private static boolean isKnown(RelNode step) {
        if (step instanceof TableScan scan) {
            return scan.getTable().maybeUnwrap(PushdownTable.class).isPresent() || isRecursion(scan);
        }
        if (step instanceof TableFunctionScan scan) {
            return ((RexCall) scan.getCall()).getOperator() instanceof GenerateSeries;
        }
        if (step instanceof Aggregate aggregate) {
            return aggregate.getAggCallList().stream()
                    .allMatch(call -> call.distinctKeys == null && DuckDbAggregates.has(call.getAggregation()));
        }
        if (step instanceof Uncollect uncollect) {
            List<RelDataTypeField> lists = uncollect.getInput().getRowType().getFieldList();
            RelDataType element = lists.get(0).getType().getComponentType();
            return lists.size() == 1 && element != null && !element.isStruct();
        }
        if (step instanceof Join || step instanceof Correlate) {
            return (step instanceof Join join ? join.getJoinType() : ((Correlate) step).getJoinType()).projectsRight();
        }
        return Stream.of(
                        Project.class,
                        Filter.class,
                        Sort.class,
                        SetOp.class,
                        LogicalValues.class,
                        RepeatUnion.class,
                        Spool.class,
                        org.apache.calcite.rel.core.Sample.class)
                .anyMatch(kind -> kind.isInstance(step));
    }

    /** Whether a scan reads the last rows of a recursive query. */
    public static boolean isRecursion(TableScan scan) {
        return scan.getTable().maybeUnwrap(TransientTable.class).isPresent();
    }

    @Override
    DuckDbExpression expressions(Scope scope) {
        return new DuckDbExpression(this, scope);
    }

    @Override
    SqlNode result(RelNode plan, ImmutableBitSet wanted) {
        List<RelDataType> types = RelOptUtil.getFieldTypeList(plan.getRowType());
        if (types.stream().noneMatch(Transport::isNested)) {
            return query(plan, wanted);
        }
        return select(
                        items(
                                wanted,
                                i -> Transport.isNested(types.get(i))
                                        ? DuckDbTypes.toText(column(i), types.get(i))
                                        : column(i)),
                        Sql.as(query(plan, wanted), "t"))
                .build();
    }

    @Override
    SqlNode query(RelNode step, ImmutableBitSet wanted) {
        if (step instanceof RowSource) {
            return loaded(step, wanted);
        }
        if (step instanceof LogicalValues values) {
            return values(values, wanted);
        }
        if (step instanceof RepeatUnion recursion) {
            return recursion(recursion, wanted);
        }
        if (step instanceof TableScan scan && isRecursion(scan)) {
            return select(items(wanted, SourceSql::column), Sql.as(nameOf(scan.getTable()), "t"))
                    .build();
        }
        if (step instanceof TableFunctionScan series) {
            DuckDbExpression write = expressions(Scope.of());
            List<SqlNode> bounds = Lists.transform(((RexCall) series.getCall()).getOperands(), write::withIntervals);
            return select(
                            items(wanted, SourceSql::column),
                            NativeSql.bare("generate_series($0) AS t (c0)", NativeSql.list(bounds)))
                    .build();
        }
        if (step instanceof Uncollect) {
            Scope scope = scopeOf(step);
            SqlNode list = scope.column(0);
            Map<Integer, SqlNode> items = items(
                    allColumns(step), i -> NativeSql.bare(i == 0 ? "unnest($0)" : "generate_subscripts($0, 1)", list));
            return select(
                            items(wanted, SourceSql::column),
                            Sql.as(select(items, from(scope.input(0))).build(), "t"))
                    .build();
        }
        boolean passesRowsOn = step instanceof Filter || (step instanceof Project project && !project.containsOver());
        if ((passesRowsOn && cutShort.contains(step))
                || (step instanceof Sort sort
                        && sort.fetch != null
                        && sort.getSortExps().isEmpty())) {
            cutShort.add(step.getInput(0));
        }
        return super.query(step, wanted);
    }

    @Override
    SqlNode relation(TableScan scan, PushdownTable table, ImmutableBitSet wanted) {
        execution.watch(table);
        return table.relation(wanted, !cutShort.contains(scan));
    }

    @Override
    SqlNode joined(RelNode step, Scope scope) {
        if (step instanceof Correlate correlate) {
            SqlNode right = from(scope.input(1));
            return NativeSql.bare(
                    "$0 " + correlate.getJoinType() + " JOIN LATERAL $1 ON TRUE", from(scope.input(0)), right);
        }
        if (step instanceof AsofJoin join) {
            SqlNode keys = expressions(scope).of(join.getCondition());
            SqlNode nearest = expressions(scope).of(join.getMatchCondition());
            String type = join.getJoinType() == JoinRelType.LEFT_ASOF ? "LEFT" : "";
            return NativeSql.bare(
                    "$0 ASOF " + type + " JOIN $1 ON $2 AND $3",
                    from(scope.input(0)),
                    from(scope.input(1)),
                    keys,
                    nearest);
        }
        if (step instanceof org.apache.calcite.rel.core.Sample sample) {
            RelOptSamplingParameters sampling = sample.getSamplingParameters();
            String seed = sampling.isRepeatable() ? ", " + Integer.toUnsignedString(sampling.getRepeatableSeed()) : "";
            return NativeSql.bare(
                    "$0 TABLESAMPLE $1 PERCENT (bernoulli" + seed + ")",
                    from(scope.input(0)),
                    Sql.literal(sampling.sampleRate.movePointRight(2)));
        }
        return super.joined(step, scope);
    }

    private SqlNode loaded(RelNode leaf, ImmutableBitSet wanted) {
        List<RelDataType> types = RelOptUtil.getFieldTypeList(leaf.getRowType());
        // A table needs a column, even where its rows are only counted.
        SqlNode table = Sql.as(Sql.name(execution.load(leaf, wanted.isEmpty() ? ImmutableBitSet.of(0) : wanted)), "t");
        return select(
                        items(
                                wanted,
                                i -> Transport.isNested(types.get(i))
                                        ? DuckDbTypes.fromText(column(i), types.get(i))
                                        : column(i)),
                        table)
                .build();
    }

    private SqlNode values(LogicalValues values, ImmutableBitSet wanted) {
        DuckDbExpression write = expressions(Scope.of());
        List<RelDataType> types = RelOptUtil.getFieldTypeList(values.getRowType());
        Function<IntFunction<SqlNode>, SqlNode> row = cell -> NativeSql.bare(
                "(0 $0)",
                NativeSql.joined(
                        "",
                        wanted.asList().stream()
                                .map(i -> NativeSql.bare(", $0", DuckDbTypes.cast(cell.apply(i), types.get(i))))
                                .toList()));
        List<SqlNode> rows = values.getTuples().isEmpty()
                ? List.of(row.apply(i -> Sql.literal(null)))
                : values.getTuples().stream()
                        .map(tuple -> row.apply(i -> write.of(tuple.get(i))))
                        .toList();
        List<SqlNode> names = Stream.concat(
                        Stream.of("unused"), wanted.asList().stream().map(i -> "c" + i))
                .<SqlNode>map(Sql::name)
                .toList();
        return select(
                        items(wanted, SourceSql::column),
                        NativeSql.bare("(VALUES $0) AS t ($1)", NativeSql.list(rows), NativeSql.list(names)))
                .where(Sql.literal(!values.getTuples().isEmpty()))
                .build();
    }

    private SqlNode recursion(RepeatUnion recursion, ImmutableBitSet wanted) {
        List<SqlNode> parts = Lists.transform(
                recursion.getInputs(),
                spool -> converted(spool.getInput(0), recursion.getRowType(), allColumns(recursion)));
        SqlNode table = NativeSql.bare(
                "(WITH RECURSIVE $0 AS ($1) SELECT * FROM $0) AS t",
                nameOf(requireNonNull(recursion.getTransientTable())),
                NativeSql.joined(recursion.all ? "UNION ALL" : "UNION", List.copyOf(parts)));
        return select(items(wanted, SourceSql::column), table).build();
    }

    private static SqlNode nameOf(RelOptTable recursive) {
        return Sql.name("recursive " + Util.last(recursive.getQualifiedName()));
    }
}
