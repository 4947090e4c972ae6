package calcitesuggest.flatten;

import calcitesuggest.SuggestException;
import calcitesuggest.SuggestException.Code;
import com.google.common.collect.ImmutableList;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * The way from a table's rows to the records nested in them, such as {@code results.series.data}. It starts with a
 * column, and goes through every item of each array that it meets. {@code $} alone means the rows themselves.
 */
public record RecordPath(List<Step> steps) {
    static final RecordPath ROWS = new RecordPath(List.of());
    private static final Pattern STEP = Pattern.compile("\\G(?:\"((?:[^\"]|\"\")*+)\"|([^.\"]++))(?:\\.(?!\\z)|\\z)");
    private static final Pattern PLAIN = Pattern.compile("[\\p{L}\\p{N}_-]+");

    /** How a step chooses among an object's members. */
    enum Kind {
        /** The member with its key. */
        KEY,
        /** {@code *}: each member, for an object that is keyed by id or date. */
        EACH,
        /** {@code #}: the members are columns, whose first items make the first record, and so on. */
        ACROSS
    }

    record Step(Kind kind, String key) {
        static final Step EACH = new Step(Kind.EACH, "*");
        static final Step ACROSS = new Step(Kind.ACROSS, "#");

        static Step key(String key) {
            return new Step(Kind.KEY, key);
        }

        String text() {
            return kind != Kind.KEY || PLAIN.matcher(key).matches() ? key : '"' + key.replace("\"", "\"\"") + '"';
        }
    }

    public static RecordPath parse(String text) {
        String path = text.strip().replaceFirst("^\\$(\\.|$)", "");
        List<Step> steps = new ArrayList<>();
        Matcher step = STEP.matcher(path);
        int end = 0;
        while (step.find()) {
            String bare = step.group(2);
            steps.add(
                    bare == null
                            ? Step.key(step.group(1).replace("\"\"", "\""))
                            : bare.equals("*") ? Step.EACH : bare.equals("#") ? Step.ACROSS : Step.key(bare));
            end = step.end();
        }
        if (end < path.length()) {
            throw new SuggestException(
                    Code.BAD_ARGUMENT, "Cannot read the path " + text + ". Write it as: orders.\"line items\".");
        }
        return new RecordPath(List.copyOf(steps));
    }

    RecordPath then(Step step) {
        return new RecordPath(
                ImmutableList.<Step>builder().addAll(steps).add(step).build());
    }

    /** The last key among the first steps, which names what they lead to; empty if there is none. */
    String nameAt(int depth) {
        return steps.subList(0, depth).stream()
                .filter(step -> step.kind() == Kind.KEY)
                .map(Step::key)
                .reduce("", (outer, inner) -> inner);
    }

    public String text() {
        return steps.isEmpty() ? "$" : steps.stream().map(Step::text).collect(Collectors.joining("."));
    }
}
