package calcitesuggest.join.spelling;

import java.util.List;
import java.util.stream.Stream;

/** A view of each table, which may spell the same keys. */
record Reading(View left, View right) {
    /** The worth of a pair of values that rests on a part of their text, beside one that rests on all of it. */
    private static final double PARTIAL = 0.97;

    boolean isWhole() {
        return left.isWhole() && right.isWhole();
    }

    boolean hasSourcesOf(Reading other) {
        return left.source().equals(other.left.source()) && right.source().equals(other.right.source());
    }

    boolean losesText() {
        return left.losesText() || right.losesText();
    }

    double weight() {
        return losesText() ? PARTIAL : 1;
    }

    List<String> how() {
        return Stream.of(left.how(), right.how())
                .filter(how -> !how.isEmpty())
                .distinct()
                .toList();
    }
}
