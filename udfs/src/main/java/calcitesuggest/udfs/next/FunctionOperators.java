package calcitesuggest.udfs.next;

import calcitesuggest.next.Operator;
import calcitesuggest.udfs.function.Signature;
import java.util.Map;
import java.util.Optional;

/** The operator that a call to one of our functions stands for in a history. */
final class FunctionOperators {
    private static final Map<String, Operator> BY_NAME = Map.of(
            "UNPIVOT_COLUMNS", Operator.UNPIVOT,
            "AUTO_UNPIVOT", Operator.UNPIVOT,
            "AUTO_PIVOT", Operator.PIVOT,
            "AUTO_JOIN", Operator.JOIN);

    private FunctionOperators() {}

    static Optional<Operator> of(Signature function) {
        return Optional.ofNullable(BY_NAME.get(function.name()));
    }
}
