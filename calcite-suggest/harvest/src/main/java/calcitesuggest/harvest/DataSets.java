package calcitesuggest.harvest;

import static java.util.Objects.requireNonNull;

import calcitesuggest.harvest.trace.Digests;
import calcitesuggest.train.Corpus;
import com.google.common.collect.Sets;
import com.google.common.graph.GraphBuilder;
import com.google.common.graph.Graphs;
import com.google.common.graph.MutableGraph;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * Splits cases so that nothing leaks: cases that are linked, however indirectly, by a program, a file or a table form
 * one data set, which goes whole to one split. But no case ever changes its split, or a model could be scored on what it learned.
 */
final class DataSets {
    record Place(String group, String split) {}

    private final MutableGraph<String> links =
            GraphBuilder.undirected().allowsSelfLoops(true).build();

    void link(String thing, List<String> others) {
        others.forEach(other -> links.putEdge(thing, other));
    }

    /**
     * Holds new data sets aside, in the order of their digests, as long as each brings that share nearer. A new case of
     * an old data set goes where that is, or to train if it has linked two that were split apart.
     *
     * @param earlier the split of each case that has one already
     */
    Map<String, Place> split(Set<String> cases, Map<String, String> earlier, double heldAside) {
        Map<String, Set<String>> groups = new TreeMap<>();
        Set<String> seen = new HashSet<>();
        for (String id : cases) {
            if (!seen.contains(id)) {
                Set<String> members = Sets.intersection(Graphs.reachableNodes(links, id), cases)
                        .immutableCopy();
                seen.addAll(members);
                groups.put(Digests.of(Collections.min(members)), members);
            }
        }
        Map<String, Place> places = new HashMap<>();
        List<String> fresh = new ArrayList<>();
        for (Map.Entry<String, Set<String>> group : groups.entrySet()) {
            Optional<String> split = group.getValue().stream()
                    .flatMap(id -> Stream.ofNullable(earlier.get(id)))
                    .reduce((first, second) -> first.equals(second) ? first : Corpus.TRAIN);
            split.ifPresentOrElse(
                    known -> group.getValue()
                            .forEach(id -> places.put(id, new Place(group.getKey(), earlier.getOrDefault(id, known)))),
                    () -> fresh.add(group.getKey()));
        }
        double room = heldAside * cases.size()
                - places.values().stream()
                        .filter(place -> place.split().equals(Corpus.DEV))
                        .count();
        for (String group : fresh) {
            Set<String> members = requireNonNull(groups.get(group));
            boolean aside = members.size() < 2 * room;
            room -= aside ? members.size() : 0;
            members.forEach(id -> places.put(id, new Place(group, aside ? Corpus.DEV : Corpus.TRAIN)));
        }
        return places;
    }
}
