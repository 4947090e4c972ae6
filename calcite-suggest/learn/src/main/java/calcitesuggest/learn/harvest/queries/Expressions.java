package calcitesuggest.learn.harvest.queries;

import java.util.Objects;
import java.util.stream.Stream;
import org.apache.calcite.sql.SqlCall;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.SqlNodeList;
import org.jspecify.annotations.Nullable;

/** Ways to look into a parsed expression. */
final class Expressions {
    private Expressions() {}

    static Stream<SqlNode> children(SqlNode node) {
        if (node instanceof SqlCall call) {
            return call.getOperandList().stream().filter(Objects::nonNull);
        }
        return node instanceof SqlNodeList list ? list.stream().filter(Objects::nonNull) : Stream.empty();
    }

    /** The node and all below it, but for subqueries, whose names mean other things. */
    static Stream<SqlNode> parts(@Nullable SqlNode node) {
        return node == null || node.isA(SqlKind.QUERY)
                ? Stream.empty()
                : Stream.concat(Stream.of(node), children(node).flatMap(Expressions::parts));
    }

    /** The equalities that must all hold for a condition to hold. */
    static Stream<SqlCall> equalities(@Nullable SqlNode condition) {
        if (!(condition instanceof SqlCall call)) {
            return Stream.empty();
        }
        return switch (call.getKind()) {
            case AND -> children(call).flatMap(Expressions::equalities);
            case EQUALS, IS_NOT_DISTINCT_FROM -> Stream.of(call);
            default -> Stream.empty();
        };
    }
}
