package calcitesuggest.reshape.steps;

import calcitesuggest.unpivot.Unpivot;
import com.google.common.base.CharMatcher;
import com.google.common.collect.ObjectArrays;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Collapses repeating groups of columns, such as price_1, count_1, price_2 and count_2, into a row for each group.
 * Where no column is kept, a new one numbers the records from 0, so that the rows of each still belong together.
 *
 * @param patterns one for each measure, with {@link #KEY} where the names differ; the longest that fits a name wins
 */
public record CollapseGroups(List<String> patterns, List<String> kept, String key) implements Step {
    public static final String KEY = "{key}";
    public static final String USUAL_KEY = "category";
    /** What stands between the words of a name. */
    public static final CharMatcher GAP = CharMatcher.anyOf(" _-.:,/#|");

    static final String VERB = "collapse_groups";

    static CollapseGroups parse(Clause clause) {
        clause.allow("keep", "key");
        List<String> patterns = clause.list(VERB);
        if (patterns.isEmpty() || !patterns.stream().allMatch(pattern -> pattern.contains(KEY))) {
            throw Clause.misuse(
                    "The step collapse_groups needs patterns, as in collapse_groups(\"price_{key}\", \"count_{key}\").");
        }
        return new CollapseGroups(patterns, clause.list("keep"), clause.item("key", USUAL_KEY));
    }

    @Override
    public Clause clause() {
        return Clause.of(VERB, patterns).with("keep", kept).with("key", key);
    }

    @Override
    public Frame apply(Frame frame) {
        if (!kept.isEmpty()) {
            return groups(frame).stack(frame, frame.columns(kept), key);
        }
        List<@Nullable Object[]> rows = new ArrayList<>();
        frame.rows().forEach(row -> rows.add(ObjectArrays.concat(row, (long) rows.size())));
        List<Object> header = new ArrayList<>(frame.header());
        header.add("record_id");
        return groups(frame).stack(new Frame(header, rows, frame.repeated()), List.of(frame.width()), key);
    }

    public ColumnGroups groups(Frame frame) {
        List<String> measures = patterns.stream().map(CollapseGroups::measure).toList();
        Map<String, List<Integer>> groups = new LinkedHashMap<>();
        for (int column : Unpivot.others(frame.columns(kept), frame.width())) {
            String name = frame.names().get(column);
            int measure = measures.contains(name) ? measures.indexOf(name) : measureOf(name);
            List<Integer> group = groups.computeIfAbsent(
                    keyIn(name, patterns.get(measure)),
                    unused -> new ArrayList<>(Collections.nCopies(patterns.size(), -1)));
            if (group.set(measure, column) >= 0) {
                throw Clause.misuse("The column '" + name + "' has the same pattern and key as another.");
            }
        }
        if (groups.isEmpty()) {
            throw Clause.misuse("The step collapse_groups keeps every column, and so has none to collapse.");
        }
        // Where the groups repeat their names, all but the first have been numbered: price, price_2, price_3.
        String firstKey = groups.containsKey("1") ? "0" : "1";
        List<String> keys = groups.keySet().stream()
                .map(written -> written.isEmpty() ? firstKey : written)
                .toList();
        return new ColumnGroups(keys, measures, List.copyOf(groups.values()));
    }

    /** The name of the column that a pattern's columns become. */
    public static String measure(String pattern) {
        return GAP.trimFrom(pattern.replace(KEY, ""));
    }

    private int measureOf(String name) {
        return patterns.indexOf(patterns.stream()
                .filter(pattern -> !keyIn(name, pattern).isEmpty())
                .max(Comparator.comparingInt(String::length))
                .orElseThrow(() -> Clause.misuse("The column '" + name
                        + "' fits no pattern of collapse_groups. Add a pattern for it, or add it to keep(...).")));
    }

    /** Empty if the name does not fit. */
    private static String keyIn(String name, String pattern) {
        int start = pattern.indexOf(KEY);
        String after = pattern.substring(start + KEY.length());
        int end = name.length() - after.length();
        return end > start && name.regionMatches(0, pattern, 0, start) && name.endsWith(after)
                ? name.substring(start, end)
                : "";
    }
}
