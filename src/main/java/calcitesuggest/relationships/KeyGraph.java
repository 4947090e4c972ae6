package calcitesuggest.relationships;

import calcitesuggest.table.KeyMatch;
import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jgrapht.Graph;
import org.jgrapht.Graphs;
import org.jgrapht.alg.shortestpath.BFSShortestPath;
import org.jgrapht.graph.DefaultDirectedGraph;
import org.jgrapht.graph.DefaultEdge;
import org.jgrapht.graph.DirectedAcyclicGraph;

/**
 * Chooses references that make sense together. It seeks the heaviest branching of the graph whose nodes are sets of
 * columns: each set has one parent at most, and no chain of references returns to its start. References are taken
 * greedily, best first, as in Kruskal's algorithm. A transitive reduction then drops each single column's reference that
 * a composite one already implies.
 *
 * <p>The cost is nearly linear in the references, since chains of keys are short.
 */
final class KeyGraph {
    private static final double NEARLY_ONE_TO_ONE = 0.8;

    private final DirectedAcyclicGraph<Columns, DefaultEdge> branching = new DirectedAcyclicGraph<>(DefaultEdge.class);
    private final ListMultimap<Integer, Reference> byChildTable = ArrayListMultimap.create();

    private KeyGraph() {}

    /** Of the likely candidates, those that fit with each other and with the declared keys, best first. */
    static List<ScoredCandidate> choose(List<ScoredCandidate> likely, List<Reference> declared) {
        KeyGraph graph = new KeyGraph();
        declared.forEach(graph::add);
        List<ScoredCandidate> chosen = new ArrayList<>();
        Set<Reference> seen = new HashSet<>(declared);
        for (ScoredCandidate rated :
                likely.stream().sorted(ScoredCandidate.BEST_FIRST).toList()) {
            // A pair of columns has its one turn in its likelier direction.
            seen.add(rated.candidate().reference());
            if (!seen.contains(rated.candidate().reference().reversed())
                    && graph.admits(rated.candidate().reference())) {
                graph.add(rated.candidate().reference());
                chosen.add(rated);
            }
        }
        return reduce(chosen, declared);
    }

    private boolean admits(Reference reference) {
        return !closesCycle(reference)
                && byChildTable.get(reference.from().table()).stream().noneMatch(known -> clash(known, reference));
    }

    /**
     * The same columns have one parent. A table refers to a parent by one key, in whatever roles: a second key is a part
     * of the first, or a copy such as a name beside its id.
     */
    private static boolean clash(Reference first, Reference second) {
        return isSameSet(first.from(), second.from())
                || (first.to().table() == second.to().table() && !isSameSet(first.to(), second.to()));
    }

    private static boolean isSameSet(Columns first, Columns second) {
        return first.includes(second) && second.includes(first);
    }

    private boolean closesCycle(Reference reference) {
        return branching.containsVertex(reference.to())
                && branching.getDescendants(reference.to()).contains(reference.from());
    }

    private void add(Reference reference) {
        byChildTable.put(reference.from().table(), reference);
        // A database may declare a cycle.
        if (!closesCycle(reference) && !reference.from().equals(reference.to())) {
            Graphs.addEdgeWithVertices(branching, reference.from(), reference.to());
        }
    }

    private static List<ScoredCandidate> reduce(List<ScoredCandidate> chosen, List<Reference> declared) {
        Graph<Columns, Reference> columns = new DefaultDirectedGraph<>(null, null, false);
        Stream.concat(
                        declared.stream(),
                        chosen.stream()
                                .filter(rated -> bindsEveryRow(rated) && !mayLinkSiblings(rated.candidate()))
                                .map(rated -> rated.candidate().reference()))
                .flatMap(reference -> reference.parts().stream())
                .forEach(part -> {
                    Graphs.addAllVertices(columns, List.of(part.from(), part.to()));
                    columns.addEdge(part.from(), part.to(), part);
                });
        List<ScoredCandidate> kept = new ArrayList<>();
        for (ScoredCandidate rated : chosen) {
            Reference reference = rated.candidate().reference();
            if (reference.from().size() == 1 && columns.removeEdge(reference)) {
                if (BFSShortestPath.findPathBetween(columns, reference.from(), reference.to()) != null) {
                    continue;
                }
                columns.addEdge(reference.from(), reference.to(), reference);
            }
            kept.add(rated);
        }
        return kept;
    }

    /** Two tables of facts with about a row for each other's may only happen to agree, so their link displaces no other. */
    private static boolean mayLinkSiblings(Candidate candidate) {
        KeyMatch.Side child = candidate.inclusion.match().left();
        return candidate.fields.size() > 1
                && CandidateFeatures.partNamesTable(candidate) == 0
                && candidate.mention() < 1
                && child.distinctKeys() > NEARLY_ONE_TO_ONE * child.keyedRows();
    }

    /** A composite reference says nothing of one part in the rows where another part is NULL. */
    private static boolean bindsEveryRow(ScoredCandidate rated) {
        return rated.candidate().fields.stream()
                        .mapToDouble(Field::nullShare)
                        .distinct()
                        .count()
                == 1;
    }
}
