package calcitesuggest.udfs.join;

import calcitesuggest.join.condition.Condition;
import calcitesuggest.join.condition.JoinPlan;
import calcitesuggest.match.ValueMatch;
import calcitesuggest.table.Column;
import calcitesuggest.table.KeyForm;
import calcitesuggest.table.KeyPair;
import calcitesuggest.text.UniqueNames;
import calcitesuggest.udfs.sql.AsOfJoins;
import calcitesuggest.udfs.sql.Select;
import calcitesuggest.udfs.sql.Sql;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apache.calcite.sql.JoinType;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.fun.SqlStdOperatorTable;
import org.apache.calcite.sql.type.SqlTypeName;

/**
 * Writes the join of one more table to a FROM clause, by a plan.
 *
 * @param mappingAlias that of the plan's list of pairs, if it has one
 */
record StepSql(KeySql left, KeySql right, JoinPlan plan, String mappingAlias) {
    private static final String LEFT_VALUE = "left_value";
    private static final String RIGHT_VALUE = "right_value";
    private static final int SCORE_DIGITS = 2;

    SqlNode join(SqlNode from, JoinType type) {
        SqlNode mapped = plan.all(Condition.Mapped.class)
                .findFirst()
                .map(mapping -> Sql.join(
                        from,
                        JoinType.LEFT,
                        pairs(mapping),
                        Sql.equal(left.of(mapping.left()), Sql.name(mappingAlias, LEFT_VALUE))))
                .orElse(from);
        List<SqlNode> conditions = new ArrayList<>(equalities());
        plan.all(Condition.Within.class).forEach(range -> conditions.addAll(within(range)));
        if (plan.rightRows() == JoinPlan.RightRows.UNREPEATED) {
            conditions.add(Sql.equal(Sql.name(right.alias(), newColumn("key_rows")), Sql.literal(1)));
        }
        Optional<Condition.Latest> latest = plan.all(Condition.Latest.class).findFirst();
        if (latest.isEmpty()) {
            return Sql.join(mapped, type, rightRows(), Sql.and(conditions));
        }
        SqlNode ours = column(left, latest.get().left());
        SqlNode theirs = column(right, latest.get().right());
        return takesAsOf(latest.get())
                ? AsOfJoins.left(mapped, rightRows(), ours, theirs, conditions)
                : AsOfJoins.byLead(
                        mapped,
                        type,
                        rightRows(),
                        right.alias(),
                        ours,
                        theirs,
                        conditions,
                        rightKeys(),
                        newColumn("next_date"));
    }

    /** Calcite's ASOF JOIN compares only columns of one type, and a stock connection cannot plan it over a database. */
    private boolean takesAsOf(Condition.Latest latest) {
        return left.table().session().hasOwnSql()
                && plan.all(Condition.Equality.class)
                        .allMatch(each -> each instanceof Condition.Same same
                                && same.pair().form() == KeyForm.EXACT
                                && haveOneType(same.pair().left(), same.pair().right()))
                && haveOneType(latest.left(), latest.right());
    }

    private boolean haveOneType(int ours, int theirs) {
        return left.table().sqlType(ours) == right.table().sqlType(theirs)
                && left.table().columns().get(ours).scale()
                        == right.table().columns().get(theirs).scale();
    }

    List<SqlNode> equalities() {
        return plan.all(Condition.Equality.class)
                .map(each -> Sql.equal(leftKey(each), rightKey(each)))
                .toList();
    }

    private SqlNode leftKey(Condition.Equality condition) {
        if (condition instanceof Condition.Same same) {
            return key(left, same.pair(), right);
        }
        SqlNode value = left.of(((Condition.OfExpressions) condition).left());
        if (condition instanceof Condition.Mapped mapping) {
            SqlNode listed = Sql.name(mappingAlias, RIGHT_VALUE);
            return mapping.orEqual() ? Sql.call(SqlStdOperatorTable.COALESCE, listed, value) : listed;
        }
        return value;
    }

    private SqlNode rightKey(Condition.Equality condition) {
        return condition instanceof Condition.Same same
                ? key(right, KeyPair.reversed(same.pairs()).get(0), left)
                : right.of(((Condition.OfExpressions) condition).right());
    }

    private List<SqlNode> rightKeys() {
        return plan.all(Condition.Equality.class).map(this::rightKey).toList();
    }

    private static SqlNode key(KeySql own, KeyPair pair, KeySql other) {
        Column column = own.table().columns().get(pair.left());
        Column theirs = other.table().columns().get(pair.right());
        return Sql.key(
                Sql.meeting(
                        column(own, pair.left()),
                        column,
                        theirs,
                        own.table().session().types()),
                column,
                pair.form());
    }

    private List<SqlNode> within(Condition.Within range) {
        SqlNode date =
                range.byDay() ? Sql.cast(column(left, range.left()), SqlTypeName.DATE) : column(left, range.left());
        SqlNode end = column(right, range.to());
        SqlNode before = Sql.call(
                range.includesEnd() ? SqlStdOperatorTable.LESS_THAN_OR_EQUAL : SqlStdOperatorTable.LESS_THAN,
                date,
                end);
        return List.of(
                Sql.call(SqlStdOperatorTable.GREATER_THAN_OR_EQUAL, date, column(right, range.from())),
                Sql.or(List.of(before, Sql.isNull(end))));
    }

    private SqlNode rightRows() {
        SqlNode all = right.table().from(right.alias());
        return switch (plan.rightRows()) {
            case ALL -> all;
            case DISTINCT -> Sql.as(Select.all(all).distinct().build(), right.alias());
            case UNREPEATED -> {
                SqlNode rows = Sql.as(Sql.over(Sql.countAll(), rightKeys(), List.of()), newColumn("key_rows"));
                yield Sql.as(
                        Select.of(List.of(Sql.name(right.alias(), ""), rows), all)
                                .build(),
                        right.alias());
            }
        };
    }

    /** A name that the right table does not have. */
    private String newColumn(String wanted) {
        UniqueNames names = new UniqueNames();
        right.table().columnNames().forEach(names::claim);
        return names.claim(wanted);
    }

    private SqlNode pairs(Condition.Mapped mapping) {
        List<List<SqlNode>> rows = new ArrayList<>();
        for (ValueMatch pair : mapping.partners().values()) {
            // Stock Calcite pads a column of literals to its longest, unless one of them is of varying length.
            boolean cast = rows.isEmpty() && !left.table().session().hasOwnSql();
            rows.add(List.of(
                    literal(pair.left(), cast),
                    literal(pair.right(), cast),
                    Sql.literal(BigDecimal.valueOf(pair.score()).setScale(SCORE_DIGITS, RoundingMode.HALF_EVEN))));
        }
        return Sql.values(rows, mappingAlias, List.of(LEFT_VALUE, RIGHT_VALUE, "score"));
    }

    private static SqlNode literal(Object value, boolean cast) {
        return cast && value instanceof String ? Sql.cast(Sql.literal(value), SqlTypeName.VARCHAR) : Sql.literal(value);
    }

    private static SqlNode column(KeySql side, int column) {
        return side.table().column(side.alias(), column);
    }
}
