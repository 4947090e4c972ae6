package calcitesuggest.udfs.sql;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apache.calcite.sql.JoinConditionType;
import org.apache.calcite.sql.JoinType;
import org.apache.calcite.sql.SqlAsofJoin;
import org.apache.calcite.sql.SqlLiteral;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.SqlWriter;
import org.apache.calcite.sql.fun.SqlStdOperatorTable;

/** Two spellings of the join of each left row to the latest right row on or before its date, within some equal keys. */
public final class AsOfJoins {

    private AsOfJoins() {}

    /** With Calcite's {@code LEFT ASOF JOIN}. */
    public static SqlNode left(
            SqlNode left, SqlNode right, SqlNode leftDate, SqlNode rightDate, List<SqlNode> equalities) {
        SqlNode keys = equalities.isEmpty() ? Sql.literal(true) : Sql.and(equalities);
        return written(left, "LEFT ASOF JOIN", right, Optional.of(onOrAfter(leftDate, rightDate)), keys);
    }

    /** A join that is only for writing out. Calcite would put its own node in parentheses and on one line. */
    public static SqlNode written(
            SqlNode left, String words, SqlNode right, Optional<SqlNode> match, SqlNode condition) {
        return new SqlAsofJoin(
                Sql.NOWHERE,
                left,
                SqlLiteral.createBoolean(false, Sql.NOWHERE),
                JoinType.LEFT_ASOF.symbol(Sql.NOWHERE),
                right,
                JoinConditionType.ON.symbol(Sql.NOWHERE),
                condition,
                match.orElse(condition)) {
            @Override
            public void unparse(SqlWriter writer, int leftPrecedence, int rightPrecedence) {
                getLeft().unparse(writer, leftPrecedence, 0);
                writer.sep(words);
                getRight().unparse(writer, getOperator().getRightPrec(), rightPrecedence);
                match.ifPresent(nearest -> {
                    writer.keyword("MATCH_CONDITION");
                    nearest.unparse(writer, 0, 0);
                });
                writer.keyword("ON");
                condition.unparse(writer, 0, 0);
            }
        };
    }

    /**
     * In standard SQL: each right row holds until the next one of its keys.
     *
     * @param next a name for the next row's date, which the right table does not have
     */
    public static SqlNode byLead(
            SqlNode left,
            JoinType type,
            SqlNode right,
            String alias,
            SqlNode leftDate,
            SqlNode rightDate,
            List<SqlNode> equalities,
            List<SqlNode> rightKeys,
            String next) {
        SqlNode lead = Sql.over(Sql.call(SqlStdOperatorTable.LEAD, rightDate), rightKeys, List.of(rightDate));
        SqlNode spans = Select.of(List.of(Sql.name(alias, ""), Sql.as(lead, next)), right)
                .build();
        List<SqlNode> conditions = new ArrayList<>(equalities);
        conditions.add(onOrAfter(leftDate, rightDate));
        SqlNode end = Sql.name(alias, next);
        conditions.add(Sql.or(List.of(Sql.call(SqlStdOperatorTable.LESS_THAN, leftDate, end), Sql.isNull(end))));
        return Sql.join(left, type, Sql.as(spans, alias), Sql.and(conditions));
    }

    private static SqlNode onOrAfter(SqlNode leftDate, SqlNode rightDate) {
        return Sql.call(SqlStdOperatorTable.GREATER_THAN_OR_EQUAL, leftDate, rightDate);
    }
}
