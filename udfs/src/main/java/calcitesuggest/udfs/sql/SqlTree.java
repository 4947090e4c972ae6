package calcitesuggest.udfs.sql;

import com.google.common.collect.Streams;
import com.google.common.graph.Traverser;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.apache.calcite.sql.SqlCall;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.SqlNodeList;

/** Walks parsed SQL. */
public final class SqlTree {
    private SqlTree() {}

    /** The node and all below it. */
    public static Stream<SqlNode> nodes(SqlNode root) {
        return Streams.stream(Traverser.forTree(SqlTree::parts).depthFirstPreOrder(root));
    }

    private static List<SqlNode> parts(SqlNode node) {
        List<SqlNode> parts = node instanceof SqlCall call
                ? call.getOperandList()
                : node instanceof SqlNodeList list ? list : List.of();
        return parts.stream().filter(Objects::nonNull).toList();
    }
}
