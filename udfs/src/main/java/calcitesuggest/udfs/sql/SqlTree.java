package calcitesuggest.udfs.sql;

import com.google.common.collect.Streams;
import com.google.common.graph.Traverser;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.calcite.sql.SqlCall;
import org.apache.calcite.sql.SqlIdentifier;
import org.apache.calcite.sql.SqlJoin;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.SqlNodeList;
import org.apache.calcite.sql.SqlSelect;
import org.jspecify.annotations.Nullable;

/** Walks parsed SQL. */
public final class SqlTree {
    private SqlTree() {}

    /** The node and all below it. */
    public static Stream<SqlNode> nodes(SqlNode root) {
        return Streams.stream(Traverser.forTree(SqlTree::parts).depthFirstPreOrder(root));
    }

    /** The names that stand in FROM clauses, at any depth. */
    public static Stream<SqlIdentifier> tableNames(SqlNode root) {
        return nodes(root)
                .flatMap(node -> node instanceof SqlSelect select ? namesIn(select.getFrom()) : Stream.empty());
    }

    private static Stream<SqlIdentifier> namesIn(@Nullable SqlNode from) {
        if (from instanceof SqlJoin join) {
            return Stream.concat(namesIn(join.getLeft()), namesIn(join.getRight()));
        }
        if (from instanceof SqlCall call
                && call.isA(Set.of(SqlKind.AS, SqlKind.PIVOT, SqlKind.UNPIVOT, SqlKind.TABLESAMPLE))) {
            return namesIn(call.operand(0));
        }
        return from instanceof SqlIdentifier name ? Stream.of(name) : Stream.empty();
    }

    private static List<SqlNode> parts(SqlNode node) {
        List<SqlNode> parts = node instanceof SqlCall call
                ? call.getOperandList()
                : node instanceof SqlNodeList list ? list : List.of();
        return parts.stream().filter(Objects::nonNull).toList();
    }
}
