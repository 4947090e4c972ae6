package calcitesuggest.match.known;

import calcitesuggest.text.NormalForm;
import com.google.common.hash.Hashing;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * An entry of the index of known names: a name's hash in the high 49 bits, and a code of up to three letters in the rest. The build
 * writes the entries with this class, and {@link KnownNames} reads them with it.
 */
public final class NameKey {
    private static final int LETTER_BITS = 5;
    private static final long CODE_MASK = (1L << (3 * LETTER_BITS)) - 1;
    private static final Set<String> FILLERS = Set.of("the", "of", "and", "*");
    private static final Map<String, String> ABBREVIATIONS = Map.ofEntries(
            Map.entry("st", "saint"),
            Map.entry("rep", "republic"),
            Map.entry("dem", "democratic"),
            Map.entry("fed", "federated"),
            Map.entry("sts", "states"),
            Map.entry("repub", "republic"),
            Map.entry("n", "north"),
            Map.entry("isls", "islands"),
            Map.entry("territories", "territory"),
            Map.entry("occ", "occupied"),
            Map.entry("is", "islands"),
            Map.entry("isl", "islands"),
            Map.entry("isds", "islands"),
            Map.entry("island", "islands"),
            Map.entry("terr", "territory"),
            Map.entry("ter", "territory"));

    private NameKey() {}

    /** A name's words in full and in the order of the alphabet, so that "Korea, Rep." is "Republic of Korea". */
    public static List<String> words(String name) {
        List<String> words = NormalForm.words(name);
        if (words.stream().allMatch(word -> word.length() == 1)) {
            return List.of(String.join("", words));
        }
        return words.size() == 1
                ? words
                : words.stream()
                        .filter(word -> !FILLERS.contains(word))
                        .map(word -> ABBREVIATIONS.getOrDefault(word, word))
                        .sorted()
                        .toList();
    }

    /** The entry without a code, which sorts just before the whole entry. */
    public static long of(String list, List<String> words) {
        String key = list + ":" + String.join(" ", words);
        return Hashing.farmHashFingerprint64()
                        .hashString(key, StandardCharsets.UTF_8)
                        .asLong()
                & ~CODE_MASK;
    }

    public static long withCode(long key, String code) {
        return key | code.chars().reduce(0, (packed, letter) -> packed << LETTER_BITS | (letter - 'A' + 1));
    }

    static boolean hasKey(long entry, long key) {
        return (entry & ~CODE_MASK) == key;
    }

    static String code(long entry) {
        StringBuilder code = new StringBuilder();
        for (long packed = entry & CODE_MASK; packed > 0; packed >>= LETTER_BITS) {
            code.append((char) ('A' - 1 + packed % (1 << LETTER_BITS)));
        }
        return code.reverse().toString();
    }
}
