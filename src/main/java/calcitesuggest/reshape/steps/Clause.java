package calcitesuggest.reshape.steps;

import calcitesuggest.SuggestException;
import calcitesuggest.SuggestException.Code;
import calcitesuggest.grid.Grid;
import calcitesuggest.text.Names;
import com.google.common.base.Ascii;
import com.google.common.base.Strings;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Iterables;
import com.google.common.primitives.Ints;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * One step in writing: words, each with a list in parentheses or without, as in {@code split_cells(tags) at(",")}. The
 * first word is the verb. Semicolons part the clauses of a chain.
 */
public final class Clause {
    private static final String QUOTED = "\"(?:[^\"]++|\"\")*+\"";
    private static final Pattern PLAIN = Pattern.compile("\\w+");
    private static final Pattern PART =
            Pattern.compile("\\s*+(?:;|(\\w++)\\s*+(?:\\(((?:" + QUOTED + "|[^\"()]++)*+)\\))?+)\\s*+");
    private static final Pattern ITEM = Pattern.compile("\\s*+(" + QUOTED + "|[^\",]++)\\s*+(?:,|\\z)");
    private static final int SHOWN_LENGTH = 40;

    private final ImmutableMap<String, List<String>> parts;

    private Clause(Map<String, List<String>> parts) {
        this.parts = ImmutableMap.copyOf(parts);
    }

    static Clause of(String verb, List<String> items) {
        return new Clause(Map.of(verb, items));
    }

    static List<Clause> parse(String text) {
        List<Clause> clauses = new ArrayList<>();
        Map<String, List<String>> parts = new LinkedHashMap<>();
        for (MatchResult part : scan(PART, text + ";")) {
            if (part.group(1) != null) {
                String word = part.group(1).toLowerCase(Locale.ROOT);
                if (parts.put(word, items(Strings.nullToEmpty(part.group(2)))) != null) {
                    throw misuse("The word " + word + " stands twice in one step. Part steps by semicolons.");
                }
            } else if (!parts.isEmpty()) {
                clauses.add(new Clause(parts));
                parts.clear();
            }
        }
        return clauses;
    }

    private static List<String> items(String list) {
        return scan(ITEM, list.strip()).stream()
                .map(item -> item.group(1).strip())
                .map(item -> item.startsWith("\"")
                        ? item.substring(1, item.length() - 1).replace("\"\"", "\"")
                        : item)
                .toList();
    }

    private static List<MatchResult> scan(Pattern pattern, String text) {
        List<MatchResult> found = new ArrayList<>();
        Matcher matcher = pattern.matcher(text);
        for (int at = 0; at < text.length(); at = matcher.end()) {
            if (!matcher.region(at, text.length()).lookingAt()) {
                throw misuse("Cannot read the steps from '" + Ascii.truncate(text.substring(at), SHOWN_LENGTH, "...")
                        + "' on. Write them as: fill_down(Region); split_cells(\"Sold by\") at(\",\").");
            }
            found.add(matcher.toMatchResult());
        }
        return found;
    }

    /** With one more word and its list, unless the list is empty. */
    Clause with(String word, List<String> items) {
        return items.isEmpty() ? this : plus(word, items);
    }

    /** With one more word and its item, unless that is empty. */
    Clause with(String word, String item) {
        return item.isEmpty() ? this : plus(word, List.of(item));
    }

    Clause withFlag(String word, boolean isSet) {
        return isSet ? plus(word, List.of()) : this;
    }

    private Clause plus(String word, List<String> items) {
        Map<String, List<String>> longer = new LinkedHashMap<>(parts);
        longer.put(word, items);
        return new Clause(longer);
    }

    public String verb() {
        return parts.keySet().asList().get(0);
    }

    /** Refuses any words but the verb and these. */
    void allow(String... words) {
        List<String> known = List.of(words);
        for (String word : Iterables.skip(parts.keySet(), 1)) {
            if (!known.contains(word)) {
                throw misuse("The step " + verb() + " has no part '" + word + "'." + Names.advice(word, known)
                        + " Part steps by semicolons.");
            }
        }
    }

    /** For a verb that takes no list, where one would pass for understood. */
    void refuseList() {
        if (!list(verb()).isEmpty()) {
            throw misuse("The step " + verb() + " takes no list right after its name.");
        }
    }

    boolean has(String word) {
        return parts.containsKey(word);
    }

    List<String> list(String word) {
        return parts.getOrDefault(word, List.of());
    }

    String item(String word) {
        if (list(word).size() != 1 || list(word).get(0).isEmpty()) {
            throw misuse("The step " + verb() + " needs " + word + "(...) with one item.");
        }
        return list(word).get(0);
    }

    String item(String word, String usual) {
        return has(word) ? item(word) : usual;
    }

    /** An item that is a whole number from 1 up. */
    static int count(String item) {
        Integer count = Ints.tryParse(item);
        if (count == null || count < 1 || count > Grid.MAX_CELLS) {
            throw misuse("The steps have '" + item + "' where a number of rows, from 1 up, is needed.");
        }
        return count;
    }

    static SuggestException misuse(String message) {
        return new SuggestException(Code.BAD_ARGUMENT, message);
    }

    @Override
    public String toString() {
        return parts.entrySet().stream()
                .map(part -> part.getValue().isEmpty()
                        ? part.getKey()
                        : part.getValue().stream()
                                .map(Clause::quote)
                                .collect(Collectors.joining(", ", part.getKey() + "(", ")")))
                .collect(Collectors.joining(" "));
    }

    private static String quote(String item) {
        return PLAIN.matcher(item).matches() ? item : '"' + item.replace("\"", "\"\"") + '"';
    }
}
