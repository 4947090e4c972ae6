package calcitesuggest.join.spelling;

import calcitesuggest.table.ColumnProfile;
import calcitesuggest.table.DataType;
import calcitesuggest.table.Sample;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Chooses the columns of a sample in which a spelled key is looked for. */
final class KeyColumns {
    /** The search costs in step with the distinct values, so it takes many columns that have few, and few that have many. */
    private static final int FEW_VALUES = 1000;

    private static final int SMALL_TEXTS = 12;
    private static final int LARGE_TEXTS = 3;
    private static final int NUMBERS = 3;
    private static final int MAX_MEAN_LENGTH = 90;
    private static final int LENGTH_PROBES = 20;

    private KeyColumns() {}

    /** In the table's order. */
    static List<ColumnProfile> of(Sample sample, Optional<List<Integer>> named) {
        List<ColumnProfile> usable = sample.profiles().stream()
                .filter(column -> column.distinctCount() > 0
                        && named.map(only -> only.contains(column.index())).orElse(true))
                .toList();
        List<ColumnProfile> texts = usable.stream()
                .filter(column -> column.type() == DataType.TEXT && isShort(column))
                .sorted(Comparator.comparingInt(column -> -column.distinctCount()))
                .toList();
        return Stream.of(
                        texts.stream()
                                .filter(column -> column.distinctCount() > FEW_VALUES)
                                .limit(LARGE_TEXTS),
                        texts.stream()
                                .filter(column -> column.distinctCount() <= FEW_VALUES)
                                .limit(SMALL_TEXTS),
                        // Keys stand to the left of figures.
                        usable.stream()
                                .filter(column -> column.type() == DataType.INTEGER)
                                .limit(NUMBERS))
                .flatMap(columns -> columns)
                .sorted(Comparator.comparingInt(ColumnProfile::index))
                .toList();
    }

    private static boolean isShort(ColumnProfile column) {
        return column.values().elementSet().stream()
                        .limit(LENGTH_PROBES)
                        .mapToInt(value -> value.toString().length())
                        .average()
                        .orElse(0)
                <= MAX_MEAN_LENGTH;
    }

    /** Whether both columns hold codes of the same patterns, such as C-0017, and so differ by no spelling. */
    static boolean areCodesAlike(ColumnProfile left, ColumnProfile right) {
        Set<String> ours = patterns(left);
        return ours.stream().allMatch(pattern -> pattern.matches("[^ ]*[09][^ ]*"))
                && patterns(right).containsAll(ours);
    }

    private static Set<String> patterns(ColumnProfile column) {
        return column.values().elementSet().stream().map(KeyColumns::pattern).collect(Collectors.toSet());
    }

    /** Letters as A or a, and digits as 9, but for a leading zero. */
    private static String pattern(Object value) {
        char[] pattern = value.toString().toCharArray();
        for (int i = 0; i < pattern.length; i++) {
            char each = pattern[i];
            if (each >= '0' && each <= '9') {
                pattern[i] = each == '0' && (i == 0 || !Character.isDigit(pattern[i - 1])) ? '0' : '9';
            } else if (each < 128 && Character.isLetter(each)) {
                pattern[i] = Character.isUpperCase(each) ? 'A' : 'a';
            }
        }
        return new String(pattern);
    }
}
