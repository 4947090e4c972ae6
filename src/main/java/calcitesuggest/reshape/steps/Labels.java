package calcitesuggest.reshape.steps;

import calcitesuggest.text.Names;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;

/**
 * Names rows or columns by their labels, which outlast the positions when a file gets new rows. A line answers to its
 * own label, to that with the labels above it, as "East > Total", and to its label with its turn, as "Total #2".
 */
final class Labels {
    private final String noun;
    private final Map<String, List<Integer>> bearers = new HashMap<>();
    private final Map<Integer, List<String>> names = new HashMap<>();

    Labels(String noun) {
        this.noun = noun;
    }

    /** Takes in the next line, with its labels from the outermost to its own. */
    void add(int position, List<String> path) {
        String own = path.get(path.size() - 1);
        String numbered = own + " #" + (bearersOf(own).size() + 1);
        List<String> all = path.size() == 1 ? List.of(own, numbered) : List.of(own, String.join(" > ", path), numbered);
        names.put(position, all);
        all.forEach(name ->
                bearers.computeIfAbsent(name, unused -> new ArrayList<>(1)).add(position));
    }

    private List<Integer> bearersOf(String name) {
        return bearers.getOrDefault(name, List.of());
    }

    /** The simplest names to which just these lines answer. */
    List<String> names(Set<Integer> positions) {
        Map<String, Boolean> isApt = new HashMap<>();
        return positions.stream()
                .sorted()
                .flatMap(position -> names.getOrDefault(position, List.of()).stream()
                        .filter(name -> isApt.computeIfAbsent(
                                name, unused -> !name.isEmpty() && positions.containsAll(bearersOf(name))))
                        .limit(1))
                .distinct()
                .toList();
    }

    SortedSet<Integer> positions(List<String> wanted) {
        SortedSet<Integer> positions = new TreeSet<>();
        for (String name : wanted) {
            if (!bearers.containsKey(name)) {
                List<String> labels = new TreeMap<>(names)
                        .values().stream().map(all -> all.get(0)).toList();
                throw Clause.misuse("The table has no " + noun + " '" + name + "'." + Names.advice(name, labels));
            }
            positions.addAll(bearersOf(name));
        }
        return positions;
    }
}
