package calcitesuggest.match.known;

import calcitesuggest.table.Reservoir;
import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.base.Suppliers;
import com.google.common.io.Resources;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.LongBuffer;
import java.util.Arrays;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.Pattern;

/** A closed list of things, each with a code and many names. */
public enum KnownNames {
    COUNTRY("country"),
    US_STATE("US state"),
    CURRENCY("currency"),
    LANGUAGE("language"),
    MONTH("month");

    private static final Supplier<long[]> INDEX = Suppliers.memoize(KnownNames::readIndex);
    private static final int PROBES = 100;
    private static final int MAX_LENGTH = 80;

    /** Over a third of all pairs of letters are some country's code. */
    private static final double MIN_SHARE = 0.6;

    /** Half the codes of US states are countries' too, so a column belongs only to the lists that know it best. */
    private static final double NEARLY_BEST = 0.9;

    /** The words that an official name adds to a country's short one. */
    private static final Set<String> STATE_FORMS = Set.of(
            ("republic kingdom state states federal federated federative federation democratic peoples islamic socialist"
                            + " united arab plurinational bolivarian principality sultanate commonwealth union grand duchy"
                            + " independent cooperative oriental hashemite islands territory nation plurinacional bolivariana de dr pdr")
                    .split(" ", -1));

    /** With those words or without them, these are different places. */
    private static final Set<String> DIVIDED = Set.of("CG", "CD", "KR", "KP", "CN", "DM", "US", "VI");

    /** A footnote's mark, as in "France[a]" or "Chad (2)". */
    private static final Pattern NOTE = Pattern.compile("(?<=\\p{L}{3}) ?(\\[[^]]{1,8}]|\\(\\d{1,2}\\)|[*†‡]+)$");

    private static final Splitter ALTERNATIVES =
            Splitter.on(CharMatcher.anyOf("()[]/")).trimResults().omitEmptyStrings();

    private final String noun;

    KnownNames(String noun) {
        this.noun = noun;
    }

    public String noun() {
        return noun;
    }

    /** The list that holds most values of both columns. */
    public static Optional<KnownNames> shared(List<String> left, List<String> right) {
        Map<KnownNames, Double> ofLeft = holding(left);
        return ofLeft.isEmpty() ? Optional.empty() : shared(ofLeft, holding(right));
    }

    public static Optional<KnownNames> shared(Map<KnownNames, Double> left, Map<KnownNames, Double> right) {
        return left.keySet().stream()
                .filter(right::containsKey)
                .max(Comparator.comparingDouble(list -> left.getOrDefault(list, 0.0) + right.getOrDefault(list, 0.0)));
    }

    /** The lists that some distinct values may be from, each with the share of them that it knows. */
    public static Map<KnownNames, Double> holding(List<String> values) {
        List<List<String>> probes =
                Reservoir.sample(values, PROBES).stream().map(KnownNames::words).toList();
        Map<KnownNames, Double> shares = new EnumMap<>(KnownNames.class);
        for (KnownNames list : values()) {
            long known = probes.stream()
                    .filter(words -> list.find(words).isPresent())
                    .count();
            shares.put(list, known / (double) Math.max(1, probes.size()));
        }
        double best = shares.values().stream().reduce(0.0, Math::max);
        shares.values().removeIf(share -> share < Math.max(MIN_SHARE, NEARLY_BEST * best));
        return shares;
    }

    /** The code of the thing that the text names, such as RU for "Russian Federation". */
    public Optional<String> codeOf(String text) {
        List<String> words = words(text);
        return find(words)
                .or(() -> this == COUNTRY ? byShortName(words) : Optional.empty())
                .or(() -> byBothNames(text));
    }

    /** As in "Swaziland (Eswatini)" or "Schweiz / Suisse". */
    private Optional<String> byBothNames(String text) {
        List<String> names = ALTERNATIVES.splitToList(text);
        List<Optional<String>> codes =
                names.size() == 2 ? names.stream().map(this::codeOf).distinct().toList() : List.of();
        return codes.size() == 1 ? codes.get(0) : Optional.empty();
    }

    private Optional<String> byShortName(List<String> words) {
        List<String> rest =
                words.stream().filter(word -> !STATE_FORMS.contains(word)).toList();
        // What is left must be a name, and not a code.
        return String.join("", rest).length() > 3
                ? find(rest).filter(code -> !DIVIDED.contains(code))
                : Optional.empty();
    }

    private static List<String> words(String text) {
        return text.length() > MAX_LENGTH
                ? List.of()
                : NameKey.words(NOTE.matcher(text).replaceFirst(""));
    }

    private Optional<String> find(List<String> words) {
        long[] index = INDEX.get();
        long key = NameKey.of(name(), words);
        int next = -Arrays.binarySearch(index, key) - 1;
        return next < index.length && NameKey.hasKey(index[next], key)
                ? Optional.of(NameKey.code(index[next]))
                : Optional.empty();
    }

    private static long[] readIndex() {
        try {
            LongBuffer entries = ByteBuffer.wrap(
                            Resources.toByteArray(Resources.getResource(KnownNames.class, "index.bin")))
                    .asLongBuffer();
            long[] index = new long[entries.remaining()];
            entries.get(index);
            return index;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
