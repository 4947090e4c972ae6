package calcitesuggest.harvest;

import calcitesuggest.harvest.repair.Packages;
import calcitesuggest.harvest.trace.Trace;
import calcitesuggest.text.Phrases;
import com.google.common.collect.Multiset;
import com.google.common.collect.Multisets;
import com.google.common.collect.TreeMultiset;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Names the packages and files that the most programs lacked, so that the user knows what to supply. */
final class MissingSupplies {
    private static final int MAX_NAMED = 8;

    private MissingSupplies() {}

    /** A line for each of the two kinds that any program lacked. */
    static List<String> notes(List<Trace> traces) {
        return Stream.concat(
                        commonest(
                                "packages",
                                traces,
                                trace -> trace.failures().stream()
                                        .flatMap(failure -> Packages.namedIn(failure).stream())),
                        commonest("files", traces, trace -> trace.missingFiles().stream()))
                .toList();
    }

    private static Stream<String> commonest(String kind, List<Trace> traces, Function<Trace, Stream<String>> lacked) {
        Multiset<String> programs = traces.stream()
                .flatMap(trace -> lacked.apply(trace).distinct())
                .collect(Collectors.toCollection(TreeMultiset::create));
        List<String> named = Multisets.copyHighestCountFirst(programs).entrySet().stream()
                .map(entry -> entry.getElement() + " (" + Phrases.count(entry.getCount(), "program") + ")")
                .toList();
        return named.isEmpty()
                ? Stream.empty()
                : Stream.of("Missing " + kind + ": " + Phrases.list(named, MAX_NAMED) + ".");
    }
}
