package calcitesuggest.driver.plan;

import static java.util.Objects.requireNonNull;

import calcitesuggest.driver.source.SourceTable;
import calcitesuggest.udfs.sql.Select;
import calcitesuggest.udfs.sql.Sql;
import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.apache.calcite.rel.RelFieldCollation;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rel.core.Aggregate;
import org.apache.calcite.rel.core.AggregateCall;
import org.apache.calcite.rel.core.Filter;
import org.apache.calcite.rel.core.Join;
import org.apache.calcite.rel.core.Project;
import org.apache.calcite.rel.core.SetOp;
import org.apache.calcite.rel.core.Sort;
import org.apache.calcite.rel.core.TableScan;
import org.apache.calcite.rel.rel2sql.SqlImplementor;
import org.apache.calcite.rel.type.RelDataType;
import org.apache.calcite.rex.RexLiteral;
import org.apache.calcite.rex.RexNode;
import org.apache.calcite.rex.RexProgram;
import org.apache.calcite.sql.SqlDialect;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.SqlOperator;
import org.apache.calcite.sql.SqlSelect;
import org.apache.calcite.sql.SqlSelectKeyword;
import org.apache.calcite.sql.fun.SqlStdOperatorTable;
import org.apache.calcite.sql.parser.SqlParserPos;
import org.apache.calcite.sql.type.SqlTypeName;
import org.apache.calcite.sql.type.SqlTypeUtil;
import org.jspecify.annotations.Nullable;

/**
 * Writes the steps that {@link Pushable} allows in a source's dialect: one SELECT a step, with columns named by
 * position. Calcite's RelToSqlConverter merges steps and reuses names, and so can change what a query means.
 */
record SourceSql(SqlDialect dialect) {
    String of(RelNode plan) {
        return query(plan).toSqlString(dialect).getSql();
    }

    private SqlNode query(RelNode step) {
        if (step instanceof TableScan scan) {
            SourceTable table = scan.getTable().unwrapOrThrow(SourceTable.class);
            return select(table.columnExpressions(), table.relation()).build();
        }
        if (step instanceof Join join) {
            return join(join);
        }
        if (step instanceof SetOp setOp) {
            SqlOperator operator =
                    switch (setOp.kind) {
                        case UNION -> setOp.all ? SqlStdOperatorTable.UNION_ALL : SqlStdOperatorTable.UNION;
                        case INTERSECT -> SqlStdOperatorTable.INTERSECT;
                        default -> SqlStdOperatorTable.EXCEPT;
                    };
            return setOp.getInputs().stream()
                    .<SqlNode>map(input -> Select.all(from(input, "t")).build())
                    .reduce((left, right) -> Sql.call(operator, left, right))
                    .orElseThrow();
        }
        RelNode input = step.getInput(0);
        if (step instanceof Project project) {
            return select(Lists.transform(project.getProjects(), this::expression), from(input, "t"))
                    .build();
        }
        if (step instanceof Filter filter) {
            return Select.all(from(input, "t"))
                    .where(expression(filter.getCondition()))
                    .build();
        }
        return step instanceof Aggregate aggregate ? aggregate(aggregate) : sort((Sort) step);
    }

    private SqlNode join(Join join) {
        int leftWidth = width(join.getLeft());
        IntFunction<SqlNode> field = i -> i < leftWidth ? column("l", i) : column("r", i - leftWidth);
        SqlNode joined = Sql.join(
                from(join.getLeft(), "l"),
                SqlImplementor.joinType(join.getJoinType()),
                from(join.getRight(), "r"),
                expression(join.getCondition(), field));
        return select(IntStream.range(0, width(join)).mapToObj(field).toList(), joined)
                .build();
    }

    private SqlNode aggregate(Aggregate aggregate) {
        List<SqlNode> keys = Lists.transform(aggregate.getGroupSet().asList(), SourceSql::column);
        List<SqlNode> items = new ArrayList<>(keys);
        aggregate.getAggCallList().forEach(call -> items.add(aggregateCall(call)));
        return select(items.isEmpty() ? List.of(Sql.countAll()) : items, from(aggregate.getInput(), "t"))
                .groupBy(keys)
                .build();
    }

    private SqlNode aggregateCall(AggregateCall call) {
        SqlKind kind = call.getAggregation().getKind();
        SqlNode argument = call.getArgList().isEmpty()
                ? Sql.star()
                : column(call.getArgList().get(0));
        SqlOperator function = kind == SqlKind.SUM0 ? SqlStdOperatorTable.SUM : call.getAggregation();
        SqlNode result = function.createCall(
                call.isDistinct() ? SqlSelectKeyword.DISTINCT.symbol(SqlParserPos.ZERO) : null,
                SqlParserPos.ZERO,
                argument);
        if (call.hasFilter()) {
            result = Sql.call(SqlStdOperatorTable.FILTER, result, column(call.filterArg));
        }
        if (kind == SqlKind.SUM0) {
            result = Sql.call(SqlStdOperatorTable.COALESCE, result, Sql.literal(0));
        }
        // Sources widen these in their own ways, which would show in a later division.
        boolean widens = kind == SqlKind.AVG || (kind != SqlKind.COUNT && SqlTypeUtil.isIntType(call.getType()));
        return widens ? cast(result, call.getType()) : result;
    }

    private SqlNode sort(Sort sort) {
        List<SqlNode> keys = new ArrayList<>();
        for (RelFieldCollation key : sort.getCollation().getFieldCollations()) {
            SqlNode column = column(key.getFieldIndex());
            keys.add(Sql.call(
                    key.nullDirection == RelFieldCollation.NullDirection.FIRST
                            ? SqlStdOperatorTable.NULLS_FIRST
                            : SqlStdOperatorTable.NULLS_LAST,
                    key.direction.isDescending() ? Sql.call(SqlStdOperatorTable.DESC, column) : column));
        }
        SqlSelect select = Select.all(from(sort.getInput(), "t")).orderBy(keys).build();
        select.setOffset(sort.offset == null ? null : SqlImplementor.toSql((RexLiteral) sort.offset));
        select.setFetch(sort.fetch == null ? null : SqlImplementor.toSql((RexLiteral) sort.fetch));
        return select;
    }

    private SqlNode expression(RexNode expression) {
        return expression(expression, SourceSql::column);
    }

    private SqlNode expression(RexNode expression, IntFunction<SqlNode> field) {
        return new SqlImplementor.SimpleContext(dialect, field) {
            @Override
            public SqlNode toSql(@Nullable RexProgram program, RexNode node) {
                boolean untyped =
                        RexLiteral.isNullLiteral(node) && node.getType().getSqlTypeName() != SqlTypeName.NULL;
                return untyped ? cast(Sql.literal(null), node.getType()) : super.toSql(program, node);
            }
        }.toSql(null, expression);
    }

    private SqlNode cast(SqlNode value, RelDataType type) {
        return Sql.call(SqlStdOperatorTable.CAST, value, requireNonNull(dialect.getCastSpec(type)));
    }

    private SqlNode from(RelNode input, String alias) {
        return Sql.as(query(input), alias);
    }

    private static Select select(List<SqlNode> items, SqlNode from) {
        return Select.of(
                IntStream.range(0, items.size())
                        .mapToObj(i -> Sql.as(items.get(i), "c" + i))
                        .toList(),
                from);
    }

    private static SqlNode column(int position) {
        return column("t", position);
    }

    private static SqlNode column(String table, int position) {
        return Sql.name(table, "c" + position);
    }

    private static int width(RelNode node) {
        return node.getRowType().getFieldCount();
    }
}
