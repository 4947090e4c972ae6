package calcitesuggest.relationships;

import com.google.common.collect.ImmutableList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.jgrapht.Graph;
import org.jgrapht.GraphPath;
import org.jgrapht.Graphs;
import org.jgrapht.alg.connectivity.ConnectivityInspector;
import org.jgrapht.alg.interfaces.ShortestPathAlgorithm.SingleSourcePaths;
import org.jgrapht.alg.shortestpath.BFSShortestPath;
import org.jgrapht.alg.shortestpath.DijkstraShortestPath;
import org.jgrapht.graph.DefaultEdge;
import org.jgrapht.graph.DirectedWeightedPseudograph;
import org.jgrapht.graph.Pseudograph;
import org.jgrapht.traverse.BreadthFirstIterator;
import org.jspecify.annotations.Nullable;

/**
 * A way to join some tables in which no two one-to-many joins multiply each other. That holds just when one table, the
 * grain, reaches all others by joins that each find at most one row.
 *
 * <p>The tree with the fewest other tables is a directed Steiner tree. It is approximated by trying each table as the
 * grain, with its shortest paths to the wanted tables: one run of Dijkstra's algorithm a table.
 *
 * @param tables the wanted tables and the bridges between them, by their positions in the schema
 */
public record JoinTree(Set<Integer> tables, List<ForeignKey> links) {
    /** What a path pays to pass a wanted table, where a bridge costs 1. */
    private static final double WANTED_COST = 0.01;

    private record Hop(ForeignKey link, int target) {}

    /** The tree over the first {@code wanted} tables, if these links allow one. */
    public static Optional<JoinTree> find(int wanted, List<ForeignKey> links) {
        Graph<Integer, Hop> toOne = new DirectedWeightedPseudograph<>(null, null);
        IntStream.range(0, wanted).forEach(toOne::addVertex);
        for (ForeignKey link : links) {
            if (link.match().right().isUnique()) {
                addHop(toOne, link.child(), new Hop(link, link.parent()), wanted);
            }
            if (link.match().left().isUnique()) {
                addHop(toOne, link.parent(), new Hop(link, link.child()), wanted);
            }
        }
        return toOne.vertexSet().stream()
                .flatMap(grain -> from(grain, toOne, wanted).stream())
                .min(Comparator.comparingInt(tree -> tree.tables.size()));
    }

    private static void addHop(Graph<Integer, Hop> graph, int source, Hop hop, int wanted) {
        Graphs.addAllVertices(graph, List.of(source, hop.target()));
        graph.addEdge(source, hop.target(), hop);
        graph.setEdgeWeight(hop, hop.target() < wanted ? WANTED_COST : 1);
    }

    private static Optional<JoinTree> from(int grain, Graph<Integer, Hop> toOne, int wanted) {
        SingleSourcePaths<Integer, Hop> paths = new DijkstraShortestPath<>(toOne).getPaths(grain);
        Set<Integer> tables = new TreeSet<>();
        Set<ForeignKey> links = new LinkedHashSet<>();
        for (int table = 0; table < wanted; table++) {
            GraphPath<Integer, Hop> path = paths.getPath(table);
            if (path == null) {
                return Optional.empty();
            }
            tables.addAll(path.getVertexList());
            path.getEdgeList().forEach(hop -> links.add(hop.link()));
        }
        return Optional.of(new JoinTree(tables, List.copyOf(links)));
    }

    /** The links that connect the wanted tables in whatever direction; none if some table cannot be reached. */
    public static List<ForeignKey> anyConnection(int wanted, List<ForeignKey> links) {
        Graph<Integer, ForeignKey> graph = undirected(links);
        IntStream.range(0, wanted).forEach(graph::addVertex);
        List<@Nullable GraphPath<Integer, ForeignKey>> paths = IntStream.range(1, wanted)
                .mapToObj(new BFSShortestPath<>(graph).getPaths(0)::getPath)
                .toList();
        return paths.contains(null)
                ? List.of()
                : paths.stream()
                        .flatMap(path -> Objects.requireNonNull(path).getEdgeList().stream())
                        .distinct()
                        .toList();
    }

    /** A tree as small as this one that does without one of its bridges, and so means something else. */
    public Optional<JoinTree> rival(int wanted, List<ForeignKey> known) {
        return tables.stream()
                .filter(table -> table >= wanted)
                .flatMap(bridge -> find(
                        wanted,
                        known.stream()
                                .filter(link -> link.child() != bridge && link.parent() != bridge)
                                .toList())
                        .stream())
                .filter(other -> other.tables.size() <= tables.size())
                .findFirst();
    }

    /** The other links among this tree's tables that do not follow from its own: second roles, and short cuts. */
    public List<ForeignKey> detours(List<ForeignKey> known) {
        Graph<Columns, DefaultEdge> equal = new Pseudograph<>(DefaultEdge.class);
        links.forEach(link ->
                link.reference().parts().forEach(part -> Graphs.addEdgeWithVertices(equal, part.from(), part.to())));
        ConnectivityInspector<Columns, DefaultEdge> classes = new ConnectivityInspector<>(equal);
        return known.stream()
                .filter(link ->
                        link.child() != link.parent() && tables.containsAll(List.of(link.child(), link.parent())))
                .filter(link -> !link.reference().parts().stream()
                        .allMatch(part ->
                                equal.containsVertex(part.from()) && classes.pathExists(part.from(), part.to())))
                .toList();
    }

    /** The links in an order in which each joins one new table to those before it, starting from the first table. */
    public List<ForeignKey> fromFirstTable() {
        BreadthFirstIterator<Integer, ForeignKey> walk = new BreadthFirstIterator<>(undirected(links), 0);
        return ImmutableList.copyOf(walk).stream()
                .skip(1)
                .map(walk::getSpanningTreeEdge)
                .toList();
    }

    private static Graph<Integer, ForeignKey> undirected(List<ForeignKey> links) {
        Graph<Integer, ForeignKey> graph = new Pseudograph<>(null, null, false);
        for (ForeignKey link : links) {
            Graphs.addAllVertices(graph, List.of(link.child(), link.parent()));
            graph.addEdge(link.child(), link.parent(), link);
        }
        return graph;
    }
}
