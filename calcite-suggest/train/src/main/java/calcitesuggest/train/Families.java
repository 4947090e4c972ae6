package calcitesuggest.train;

import java.util.Collection;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jgrapht.alg.util.UnionFind;

/**
 * Which repositories resemble each other too much to test each other: those of one owner, who has habits, and those
 * that solve one series of challenges, on the same tables.
 */
final class Families {
    /** One group for each series, as its solvers name their repositories. */
    private static final Pattern SERIES =
            Pattern.compile("(prepping?.?data)|(alteryx.challenge)|(excel.challenge|desafios.excel)|(datacamp)");

    private Families() {}

    /** The name of the family of each repository, which is given as owner/name. */
    static Map<String, String> of(Collection<String> repositories) {
        Set<String> sorted = new TreeSet<>(repositories);
        UnionFind<String> families = new UnionFind<>(sorted);
        Map<String, String> firstWithTie = new HashMap<>();
        for (String repository : sorted) {
            String name = repository.toLowerCase(Locale.ROOT);
            families.union(firstWithTie.computeIfAbsent(name.split("/", 2)[0], owner -> repository), repository);
            Matcher series = SERIES.matcher(name);
            boolean found = series.find();
            for (int group = 1; found && group <= series.groupCount(); group++) {
                if (series.group(group) != null) {
                    families.union(firstWithTie.computeIfAbsent("/" + group, unused -> repository), repository);
                }
            }
        }
        Map<String, String> names = new HashMap<>();
        sorted.forEach(repository -> names.put(repository, families.find(repository)));
        return names;
    }
}
