package calcitesuggest.train.spellings;

import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableSetMultimap;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.UnaryOperator;

/**
 * Makes cases from one real list of names, as another source might have written it: with a few habits of its own, with some names
 * unchanged, and with some that the first list lacks. Those last are real near neighbours, which must stay unmatched.
 */
final class Variants {
    private static final int[] SIZES = {8, 15, 25, 50, 100, 250, 600};
    private static final int LARGE = 5000;
    private static final double[] ABSENT_SHARES = {0, 0.05, 0.1, 0.3, 0.5, 1};
    private static final double[] CHANGED_SHARES = {0, 0.05, 0.2, 0.6, 1, 1};
    private static final List<String> BEFORE =
            List.of("The", "Dr.", "Sir", "FC", "Hon.", "City of", "Mr", "AC", "Fresh");
    private static final List<String> AFTER =
            List.of("FC", "Inc.", "Ltd", "Jr.", "County", "Co", "Group", "Province", "City", "Corporation", "LLC");

    private final String id;
    private final String group;
    private final List<String> names;
    private final Random random;

    Variants(String id, String group, List<String> names) {
        this.id = id;
        this.group = group;
        this.names = new ArrayList<>(names);
        this.random = new Random(id.hashCode());
    }

    SpellingCase next() {
        // A run of the sorted list has more look-alikes than a draw from all of it.
        Collections.sort(names);
        if (random.nextInt(4) > 0) {
            Collections.shuffle(names, random);
        }
        int size = Math.min(names.size(), random.nextInt(15) == 0 ? LARGE : SIZES[random.nextInt(SIZES.length)]);
        int start = random.nextInt(names.size() - size + 1);
        double absent = ABSENT_SHARES[random.nextInt(ABSENT_SHARES.length)];
        double unused = Math.max(absent == 1 ? 0.5 : 0, ABSENT_SHARES[random.nextInt(ABSENT_SHARES.length - 1)]);
        double changed = CHANGED_SHARES[random.nextInt(CHANGED_SHARES.length)];
        List<UnaryOperator<List<String>>> habits =
                List.of(habit(), habit(), habit()).subList(0, 1 + random.nextInt(3));
        boolean swapped = random.nextBoolean();
        Set<String> plain = new LinkedHashSet<>();
        Set<String> varied = new LinkedHashSet<>();
        ImmutableSetMultimap.Builder<String, String> partners = ImmutableSetMultimap.builder();
        for (String name : names.subList(start, start + size)) {
            String variant = random.nextDouble() < changed ? vary(name, habits) : name;
            boolean isVaried = random.nextDouble() >= unused;
            if (isVaried) {
                varied.add(variant);
            }
            if (!isVaried || random.nextDouble() >= absent) {
                plain.add(name);
                partners.put(swapped ? name : variant, swapped ? variant : name);
            }
        }
        return new SpellingCase(
                id,
                SpellingCase.GENERATED,
                group,
                List.copyOf(swapped ? plain : varied),
                List.copyOf(swapped ? varied : plain),
                partners.build());
    }

    private String vary(String name, List<UnaryOperator<List<String>>> habits) {
        List<String> words = Splitter.on(' ').omitEmptyStrings().splitToList(name);
        for (int changes = random.nextInt(4) == 0 ? 2 : 1; changes > 0; changes--) {
            words = pick(habits).apply(new ArrayList<>(words));
        }
        return String.join(" ", words);
    }

    private UnaryOperator<List<String>> habit() {
        String before = pick(BEFORE);
        String after = pick(AFTER);
        return pick(List.of(
                words -> change(words, random.nextInt(words.size()), this::slip),
                words -> change(words, random.nextInt(words.size()), this::slip),
                words -> change(words, words.size() - 1, word -> word.endsWith("s") ? word : word + "s"),
                words -> words.size() < 2 ? words : change(words, random.nextInt(words.size()), this::cut),
                words -> words.size() < 2 ? words : change(words, random.nextInt(words.size() - 1), Variants::initial),
                words -> insert(words, 0, before),
                words -> insert(words, words.size(), after),
                words -> insert(words, words.size(), pick(AFTER)),
                words -> insert(words, words.size(), "(" + anyWord() + " " + anyWord() + ")"),
                words -> words.size() < 2
                        ? words
                        : insert(words, 1, random.nextBoolean() ? anyWord() : initial(anyWord())),
                this::dropInner,
                Variants::lastFirst));
    }

    private static List<String> change(List<String> words, int position, UnaryOperator<String> change) {
        String word = words.get(position);
        if (word.length() > 3 && word.chars().allMatch(Character::isLetter)) {
            words.set(position, change.apply(word));
        }
        return words;
    }

    private static List<String> insert(List<String> words, int position, String word) {
        words.add(position, word);
        return words;
    }

    private List<String> dropInner(List<String> words) {
        if (words.size() > 2) {
            words.remove(1 + random.nextInt(words.size() - 2));
        }
        return words;
    }

    private static List<String> lastFirst(List<String> words) {
        Collections.rotate(words, 1);
        words.set(0, words.get(0) + ",");
        return words;
    }

    private String slip(String word) {
        int at = 1 + random.nextInt(word.length() - 2);
        StringBuilder text = new StringBuilder(word);
        return switch (random.nextInt(4)) {
            case 0 -> text.deleteCharAt(at).toString();
            case 1 -> text.insert(at, word.charAt(at)).toString();
            case 2 -> text.deleteCharAt(at).insert(at + 1, word.charAt(at)).toString();
            default ->
                text.replace(at, at + 1, pick(List.of("a", "e", "i", "o", "u", "y", "s", "n")))
                        .toString();
        };
    }

    private String cut(String word) {
        return word.substring(0, Math.min(word.length() - 1, 3 + random.nextInt(2))) + ".";
    }

    private static String initial(String word) {
        return word.charAt(0) + ".";
    }

    /** Without digits, which would make another thing. */
    private String anyWord() {
        String word = pick(Splitter.on(' ').splitToList(pick(names))).replaceAll("\\P{L}", "");
        return word.isEmpty() ? "other" : word;
    }

    private <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
