package calcitesuggest.web.workbench;

import calcitesuggest.udfs.registry.FunctionRegistry;
import calcitesuggest.udfs.sql.SqlTree;
import calcitesuggest.udfs.table.Catalog;
import calcitesuggest.udfs.table.Session;
import java.util.List;
import java.util.stream.Stream;
import org.apache.calcite.sql.SqlCall;
import org.apache.calcite.sql.SqlIdentifier;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.SqlOrderBy;
import org.apache.calcite.sql.SqlSelect;
import org.apache.calcite.sql.SqlWith;
import org.apache.calcite.sql.validate.SqlValidatorUtil;
import org.apache.calcite.util.Util;
import org.jspecify.annotations.Nullable;

/**
 * What a query reads, and where its columns come from. The page shows a suggestion by this, so that the picture is of
 * the very SQL that will run.
 *
 * @param tables by their SQL names
 * @param branches the parts of a union, or else the one SELECT
 */
record QueryShape(List<String> tables, List<Branch> branches) {
    record Branch(List<String> tables, List<Output> columns) {}

    /**
     * An item of a SELECT list.
     *
     * @param reads the names of the columns in it
     * @param sums the column, if the item is its sum and no more
     * @param isFiltered whether that sum is of some rows only, as in a pivot
     */
    record Output(String name, List<String> reads, @Nullable String sums, boolean isFiltered) {}

    static QueryShape of(String sql, Session session) {
        SqlNode query = session.parse(sql);
        return new QueryShape(
                tables(query, session).toList(),
                selects(query)
                        .map(select -> new Branch(
                                tables(select, session).toList(),
                                select.getSelectList().stream()
                                        .map(QueryShape::output)
                                        .toList()))
                        .toList());
    }

    private static Stream<String> tables(SqlNode query, Session session) {
        Stream<String> named = SqlTree.tableNames(query)
                .flatMap(name -> session.catalog().find(name.names).stream())
                .map(Catalog.Entry::qualifiedName);
        Stream<String> passed = SqlTree.nodes(query)
                .flatMap(node -> node instanceof SqlCall call ? tableArguments(call) : Stream.empty())
                .map(session::table)
                .flatMap(table -> table.entry()
                        .map(entry -> Stream.of(entry.qualifiedName()))
                        .orElseGet(() -> tables(table.query(), session)));
        return Stream.concat(named, passed).distinct();
    }

    private static Stream<String> tableArguments(SqlCall call) {
        return FunctionRegistry.signature(call.getOperator().getName()).stream()
                .flatMap(function -> function.tableArguments(call).stream());
    }

    private static Stream<SqlSelect> selects(SqlNode query) {
        if (query instanceof SqlOrderBy ordered) {
            return selects(ordered.query);
        }
        if (query instanceof SqlWith with) {
            return selects(with.body);
        }
        if (query.getKind() == SqlKind.UNION) {
            return ((SqlCall) query).getOperandList().stream().flatMap(QueryShape::selects);
        }
        return query instanceof SqlSelect select ? Stream.of(select) : Stream.empty();
    }

    private static Output output(SqlNode item) {
        SqlNode value = within(item, SqlKind.AS);
        SqlNode aggregate = within(value, SqlKind.FILTER);
        String sums = aggregate instanceof SqlCall call
                        && call.getOperator().getName().equalsIgnoreCase("SUM")
                        && call.getFunctionQuantifier() == null
                        && call.operandCount() == 1
                        && within(call.operand(0), SqlKind.CAST) instanceof SqlIdentifier column
                ? Util.last(column.names)
                : null;
        List<String> reads = SqlTree.nodes(value)
                .flatMap(node -> node instanceof SqlIdentifier name ? Stream.of(Util.last(name.names)) : Stream.empty())
                .distinct()
                .toList();
        return new Output(SqlValidatorUtil.alias(item, 0), reads, sums, value.getKind() == SqlKind.FILTER);
    }

    private static SqlNode within(SqlNode node, SqlKind wrapper) {
        return node.getKind() == wrapper ? ((SqlCall) node).operand(0) : node;
    }
}
