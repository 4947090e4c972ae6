package calcitesuggest.reshape.search;

import calcitesuggest.reshape.steps.CollapseGroups;
import com.google.common.base.CharMatcher;
import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.Iterables;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Maps;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BinaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Column names that are every pairing of some stems with some keys, as price_1, count_1, price_2 and count_2. They are
 * found by cutting each name at each border of words, and gathering the stems that have the same keys.
 *
 * @param patterns the stems, each with {@link CollapseGroups#KEY}
 * @param columns the positions of all the names, ascending
 */
record NameGrid(List<String> patterns, List<String> keys, boolean keyLeads, List<Integer> columns) {
    private static final int MAX_GRIDS = 6;
    private static final Pattern BORDER = Pattern.compile(
            "(?<=\\p{Ll})(?=\\p{Lu})|(?<=\\p{L})(?=\\d)|(?<=\\d)(?=\\p{L})|(?<=[^\\p{L}\\d])|(?=[^\\p{L}\\d])");

    /** The largest first. Both readings of a grid are given, since the names cannot tell stems from keys. */
    static List<NameGrid> in(List<String> names) {
        Map<List<Object>, NameGrid> best = new LinkedHashMap<>();
        Stream.concat(in(names, false).stream(), in(names, true).stream())
                .forEach(grid -> best.merge(
                        List.of(grid.columns, grid.keyLeads, grid.keys.size()),
                        grid,
                        BinaryOperator.maxBy(Comparator.comparing(NameGrid::isCutAtGap)
                                .thenComparingDouble(each -> -Shares.meanLength(each.keys)))));
        return best.values().stream()
                .sorted(Comparator.comparingInt(grid -> -grid.columns.size()))
                .limit(MAX_GRIDS)
                .toList();
    }

    private static List<NameGrid> in(List<String> names, boolean keyLeads) {
        Map<String, Map<String, Integer>> byPattern = new LinkedHashMap<>();
        Map<String, Integer> positions = new HashMap<>();
        for (int column = 0; column < names.size(); column++) {
            String name = names.get(column);
            positions.put(name, column);
            for (Matcher border = BORDER.matcher(name); border.find(); ) {
                String head = name.substring(0, border.start());
                String tail = name.substring(border.start());
                String key = keyLeads ? head : tail;
                String stem = keyLeads ? tail : head;
                if (isKey(key) && !CollapseGroups.GAP.matchesAllOf(stem)) {
                    byPattern
                            .computeIfAbsent(
                                    keyLeads ? CollapseGroups.KEY + stem : stem + CollapseGroups.KEY,
                                    unused -> new LinkedHashMap<>())
                            .put(key, column);
                }
            }
        }
        byPattern.forEach((pattern, keys) -> {
            // Repeated names are numbered from the second on, so the bare stem is the first.
            Integer bare = positions.get(CollapseGroups.measure(pattern));
            if (bare != null && (keys.containsKey("1") || keys.containsKey("2"))) {
                keys.put("", bare);
            }
        });
        byPattern.values().removeIf(keys -> keys.size() < 2);
        return gather(byPattern, keyLeads);
    }

    private static List<NameGrid> gather(Map<String, Map<String, Integer>> byPattern, boolean keyLeads) {
        ListMultimap<String, Map.Entry<String, Map<String, Integer>>> byKey = ArrayListMultimap.create();
        byPattern.entrySet().forEach(stem -> stem.getValue().keySet().forEach(key -> byKey.put(key, stem)));
        List<NameGrid> grids = new ArrayList<>();
        byPattern.values().stream().map(Map::keySet).distinct().forEach(keys -> {
            List<Map.Entry<String, Map<String, Integer>>> stems = byKey.get(Iterables.getLast(keys)).stream()
                    .filter(stem -> stem.getValue().keySet().containsAll(keys))
                    .collect(Collectors.toCollection(ArrayList::new));
            // A stem may have more keys only by being part of another, as "actor_" is of "actor_age_".
            Set<Integer> covered = columns(stems, keys);
            stems.removeIf(stem -> !covered.containsAll(stem.getValue().values()));
            Set<Integer> columns = columns(stems, keys);
            if (stems.size() > 1 && columns.size() == stems.size() * keys.size()) {
                List<String> patterns = stems.stream().map(Map.Entry::getKey).toList();
                grids.add(new NameGrid(patterns, List.copyOf(keys), keyLeads, List.copyOf(columns)));
            }
        });
        return grids;
    }

    private static Set<Integer> columns(List<Map.Entry<String, Map<String, Integer>>> stems, Set<String> keys) {
        return stems.stream()
                .flatMap(stem -> Maps.filterKeys(stem.getValue(), keys::contains).values().stream())
                .collect(Collectors.toCollection(TreeSet::new));
    }

    private static boolean isKey(String key) {
        return !key.isEmpty()
                && CollapseGroups.GAP.trimFrom(key).equals(key)
                && CharMatcher.is('(').countIn(key) == CharMatcher.is(')').countIn(key);
    }

    /** Whether the cut runs between two words, rather than through one such as Q1. */
    boolean isCutAtGap() {
        String stem = patterns.get(0).replace(CollapseGroups.KEY, "");
        String key = keys.get(0);
        return !Character.isLetterOrDigit(stem.charAt(keyLeads ? 0 : stem.length() - 1))
                || !Character.isLetterOrDigit(key.charAt(keyLeads ? key.length() - 1 : 0));
    }
}
