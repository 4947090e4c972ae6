package calcitesuggest.driver.export;

import static java.util.Objects.requireNonNull;

import calcitesuggest.udfs.sql.AsOfJoins;
import calcitesuggest.udfs.sql.Select;
import calcitesuggest.udfs.sql.Sql;
import calcitesuggest.udfs.sql.SqlTree;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.calcite.sql.JoinType;
import org.apache.calcite.sql.SqlAsofJoin;
import org.apache.calcite.sql.SqlCall;
import org.apache.calcite.sql.SqlDialect.DatabaseProduct;
import org.apache.calcite.sql.SqlIdentifier;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.SqlSelect;
import org.apache.calcite.sql.validate.SqlValidatorUtil;

/** The as-of joins and the lists of pairs that suggested joins have, in forms that another system runs. */
record PortableJoins(DatabaseProduct product) {
    /** Those that take {@code (VALUES (1, 2)) AS t (a, b)}. */
    private static final Set<DatabaseProduct> WITH_VALUES = EnumSet.of(
            DatabaseProduct.POSTGRESQL,
            DatabaseProduct.DUCKDB,
            DatabaseProduct.TRINO,
            DatabaseProduct.PRESTO,
            DatabaseProduct.SPARK,
            DatabaseProduct.H2,
            DatabaseProduct.MSSQL,
            DatabaseProduct.SNOWFLAKE,
            DatabaseProduct.DB2,
            DatabaseProduct.CALCITE);

    static boolean isListOfRows(SqlCall call) {
        return call.getKind() == SqlKind.AS
                && call.operandCount() > 2
                && call.operand(0).getKind() == SqlKind.VALUES;
    }

    /** Such a list without the word ROW, or as a union where the system has no other way. */
    SqlNode listOfRows(SqlCall aliased) {
        List<List<SqlNode>> rows = aliased.<SqlCall>operand(0).getOperandList().stream()
                .map(row -> ((SqlCall) row).getOperandList())
                .toList();
        List<String> names = aliased.getOperandList().stream()
                .skip(1)
                .map(name -> ((SqlIdentifier) name).getSimple())
                .toList();
        List<String> columns = names.subList(1, names.size());
        return WITH_VALUES.contains(product)
                ? Sql.values(rows, names.get(0), columns)
                : Sql.as(
                        Sql.unionAll(
                                rows.stream().map(row -> select(row, columns)).toList()),
                        names.get(0));
    }

    private SqlNode select(List<SqlNode> row, List<String> columns) {
        SqlSelect select = Select.of(
                        IntStream.range(0, row.size())
                                .mapToObj(i -> Sql.as(row.get(i), columns.get(i)))
                                .toList(),
                        Sql.name("DUAL"))
                .build();
        if (product != DatabaseProduct.ORACLE) {
            select.setFrom(null);
        }
        return select;
    }

    /** Nothing for a join of another shape than {@code l.date >= r.date ON l.key = r.key}. */
    Optional<SqlNode> asOf(SqlAsofJoin join) {
        boolean isLeft = join.getJoinType() == JoinType.LEFT_ASOF;
        SqlNode nearest = join.getMatchCondition();
        SqlNode keys = requireNonNull(join.getCondition());
        if (product == DatabaseProduct.CALCITE) {
            return Optional.of(join);
        }
        List<SqlNode> equalities = SqlTree.nodes(keys)
                .filter(node -> node.getKind() == SqlKind.EQUALS)
                .toList();
        if (product == DatabaseProduct.DUCKDB) {
            SqlNode all = Sql.and(
                    Stream.concat(equalities.stream(), Stream.of(nearest)).toList());
            return Optional.of(AsOfJoins.written(
                    join.getLeft(), isLeft ? "ASOF LEFT JOIN" : "ASOF JOIN", join.getRight(), Optional.empty(), all));
        }
        String alias = SqlValidatorUtil.alias(join.getRight(), 0);
        if (nearest.getKind() != SqlKind.GREATER_THAN_OR_EQUAL
                || !Stream.concat(equalities.stream(), Stream.of(nearest))
                        .allMatch(each -> ((SqlCall) each).operand(1) instanceof SqlIdentifier column
                                && column.names.size() == 2
                                && column.names.get(0).equals(alias))) {
            return Optional.empty();
        }
        SqlIdentifier date = ((SqlCall) nearest).operand(1);
        return Optional.of(AsOfJoins.byLead(
                join.getLeft(),
                isLeft ? JoinType.LEFT : JoinType.INNER,
                join.getRight(),
                alias,
                ((SqlCall) nearest).operand(0),
                date,
                equalities,
                equalities.stream()
                        .map(each -> ((SqlCall) each).<SqlNode>operand(1))
                        .toList(),
                date.names.get(1) + "_of_next_row"));
    }
}
