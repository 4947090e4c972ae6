package calcitesuggest.join.spelling;

import calcitesuggest.join.condition.KeyExpression;
import calcitesuggest.join.condition.KeyGroups;
import calcitesuggest.join.search.ColumnName;
import calcitesuggest.join.spelling.ReadingSearch.Side;
import calcitesuggest.match.MatchKind;
import calcitesuggest.match.ValueMatch;
import calcitesuggest.match.likeness.Likeness;
import calcitesuggest.table.Column;
import calcitesuggest.table.ColumnProfile;
import calcitesuggest.table.DataType;
import calcitesuggest.table.KeyForm;
import calcitesuggest.table.KeyPair;
import calcitesuggest.table.MemoryTable;
import calcitesuggest.table.Reservoir;
import calcitesuggest.table.Sample;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds the one key of two tables that is best explained as spelled differently.
 *
 * @param likeness loads the model; without it, only rules pair values
 * @param exact whether to fetch the keys of large tables even where their samples show only tidy codes
 */
public record SpelledKeys(
        KeyGroups.Source left, KeyGroups.Source right, Optional<Supplier<Likeness>> likeness, boolean exact) {
    private static final int PROBES = 500;

    /** Of the keys of the table that has fewer, the share that must find a partner in columns that are not known to be the key. */
    private static final double MIN_SHARE = 0.05;

    /** Below this share, the pairs may be the look-alikes that any two lists have. */
    private static final double TELLING_SHARE = 0.2;

    private static final double TELLING_KEYS = 1.5;
    private static final double MIN_KEYS = 1;

    /** An expression is believed only as the rule of its columns. Otherwise it would pass over what tells two things apart. */
    private static final double MIN_EXPLAINED = 0.35;

    private static final int MIN_EXPRESSION_PAIRS = 3;

    /** Whole numbers that fill this share of their range meet any other numbers of that range. */
    private static final double DENSE = 0.1;

    /** Such numbers pair more keys by chance than the true key may by likeness, so they count for little. */
    private static final double BY_COUNTERS = 0.1;

    /** A reading, tried on samples or on the whole tables, with the number of keys that it should pair in those. */
    private record Trial(Translation translation, boolean isWhole, double keys, boolean isBelievable) {}

    /**
     * The best translation that pairs any values that differ.
     *
     * @param known columns that are taken to be a key, however few of their values can be paired
     */
    public Optional<Translation> find(
            Optional<List<Integer>> leftColumns,
            Optional<List<Integer>> rightColumns,
            List<KeyPair> known,
            Review review) {
        Side ours = new Side(sample(left), KeyColumns.of(sample(left), leftColumns));
        Side theirs = new Side(sample(right), KeyColumns.of(sample(right), rightColumns));
        List<Reading> given = known.stream()
                .filter(pair -> isText(left, pair.left()) && isText(right, pair.right()))
                .map(pair -> ReadingSearch.whole(profile(left, pair.left()), profile(right, pair.right())))
                .toList();
        boolean isLarge = !ours.sample().isWhole() || !theirs.sample().isWhole();
        List<Reading> tidy = given.stream()
                .filter(each -> isLarge
                        && !exact
                        && KeyColumns.areCodesAlike(ours.profile(each.left()), theirs.profile(each.right())))
                .toList();
        boolean hasText = Stream.concat(ours.columns().stream(), theirs.columns().stream())
                .anyMatch(column -> column.type() == DataType.TEXT);
        if (!hasText
                || ours.columns().isEmpty()
                || theirs.columns().isEmpty()
                || (leftColumns.isPresent() && !tidy.isEmpty() && tidy.equals(given))) {
            return Optional.empty();
        }
        List<Reading> readings = Stream.concat(given.stream(), ReadingSearch.between(ours, theirs).stream())
                .distinct()
                .toList();
        Optional<Translation> best = readings.stream()
                .filter(reading -> !tidy.contains(reading) && !pairsColumnWithItself(reading))
                .map(reading -> trial(reading, given.contains(reading)))
                .filter(trial -> trial.isBelievable()
                        && (!trial.translation().differing().isEmpty()
                                || (given.contains(trial.translation().reading)
                                        && (!trial.isWhole()
                                                || !review.accepted().isEmpty()))))
                .sorted(Comparator.comparingDouble(trial -> -trial.keys()))
                .findFirst()
                .flatMap(trial ->
                        trial.isWhole() ? Optional.of(trial.translation()) : whole(trial.translation().reading));
        best.ifPresent(translation -> {
            addFurtherRules(translation, readings);
            translation.apply(review);
        });
        return best;
    }

    /** A bare part of a text is no further rule, since it would pair what the first rule has told apart. */
    private static void addFurtherRules(Translation translation, List<Reading> readings) {
        readings.stream()
                .filter(other -> !translation.reading.isWhole()
                        && !other.equals(translation.reading)
                        && other.hasSourcesOf(translation.reading))
                .filter(other -> Stream.of(other.left(), other.right())
                        .anyMatch(view -> view.kind() == View.Kind.JOINED || view.kind() == View.Kind.INITIAL))
                .forEach(other -> translation.add(Translation.of(
                        other, translation.left.groups(), translation.right.groups(), Optional.empty())));
    }

    private boolean pairsColumnWithItself(Reading reading) {
        return left.table().name().equals(right.table().name())
                && left.table().columns().equals(right.table().columns())
                && sample(left).tableRows() == sample(right).tableRows()
                && !reading.isWhole()
                && reading.left().columns().stream().anyMatch(reading.right().columns()::contains);
    }

    private Trial trial(Reading reading, boolean isGiven) {
        KeyGroups ours = left.sampled(reading.left().columns());
        KeyGroups theirs = right.sampled(reading.right().columns());
        KeyGroups probes = new KeyGroups(ours.columns(), Reservoir.sample(ours.groups(), PROBES));
        Translation translation = Translation.of(reading, probes, theirs, likeness(reading));
        ColumnProfile column = profile(right, reading.right().columns().get(0));
        double coverage = column.distinctCount() / (double) column.estimatedDistinctCount();
        double scale = ours.groups().size() / (double) probes.groups().size() / coverage;
        double possible = Math.min(
                translation.left.byText().size() * scale * coverage,
                theirs.groups().size() / coverage);
        double keys = translation.expectedKeys() * scale;
        long explained = translation.count(MatchKind.EXPRESSION);
        long equal = translation.count(MatchKind.EQUAL);
        // Among codes that are mostly equal, a part of one is another by chance.
        boolean isRule = reading.isWhole()
                || (explained >= MIN_EXPRESSION_PAIRS
                        && explained * scale >= MIN_EXPLAINED * (possible - equal * scale)
                        && (!reading.losesText() || explained > 2 * equal));
        return new Trial(
                translation,
                sample(left).isWhole()
                        && sample(right).isWhole()
                        && ours.groups().size() <= PROBES,
                keys * reading.weight() * (restsOnCounters(translation) ? BY_COUNTERS : 1),
                isGiven || (isRule && translation.expectedKeys() >= MIN_KEYS && keys >= MIN_SHARE * possible));
    }

    private Optional<Translation> whole(Reading reading) {
        return right.whole(reading.right().columns())
                .flatMap(theirs -> left.whole(reading.left().columns())
                        .map(ours -> Translation.of(reading, ours, theirs, likeness(reading))));
    }

    /** A number is like no other. */
    private Optional<Supplier<Likeness>> likeness(Reading reading) {
        return likeness.filter(unused -> reading.left().columns().stream().anyMatch(column -> isText(left, column))
                && reading.right().columns().stream().anyMatch(column -> isText(right, column)));
    }

    /** Whether two unrelated tables might show as much. */
    public boolean mayBeChance(Translation translation) {
        int possible = Math.min(
                translation.left.groups().groups().size(),
                translation.right.groups().groups().size());
        return translation.expectedKeys() < Math.max(TELLING_KEYS, TELLING_SHARE * possible)
                || restsOnCounters(translation);
    }

    /** Whether it pairs numbers that any counter would have, in columns whose names have nothing to do with each other. */
    private boolean restsOnCounters(Translation translation) {
        LongSummaryStatistics numbers = Stream.of(translation.left, translation.right)
                .map(keys -> keys.byText().keySet().stream()
                        .map(KeyForm.INTEGER::apply)
                        .filter(Objects::nonNull)
                        .mapToLong(Long.class::cast)
                        .summaryStatistics())
                .max(Comparator.comparingDouble(SpelledKeys::density))
                .orElseThrow();
        ColumnName ours = name(left, translation.leftKey());
        ColumnName theirs = name(right, translation.rightKey());
        return translation.count(MatchKind.KNOWN_NAME) == 0
                && 2 * numbers.getCount() >= translation.expectedKeys()
                && density(numbers) >= DENSE
                && !(ours.topicLikeness(theirs) > 0
                        || ours.pointsTo(theirs) > 0
                        || theirs.pointsTo(ours) > 0
                        || ours.sameAs(theirs));
    }

    private static double density(LongSummaryStatistics numbers) {
        return numbers.getCount() == 0 ? 0 : numbers.getCount() / ((double) numbers.getMax() - numbers.getMin() + 1);
    }

    private static ColumnName name(KeyGroups.Source side, KeyExpression key) {
        return ColumnName.of(
                side.table().name(), profile(side, key.columns().get(0)).name());
    }

    /** The left sample as if its key were spelled as the right one is. The key takes the place of its first column. */
    public Sample translatedLeft(Translation translation) {
        Map<Object, ValueMatch> used = translation.used();
        DataType type = keyType(translation);
        View view = translation.reading.left();
        return withKey(sample(left), view.source(), type, row -> {
            Object value = view.source().of(column -> row[column]);
            ValueMatch match = value == null ? null : used.get(value);
            if (match != null) {
                return match.right();
            }
            return type == DataType.TEXT
                    ? (value == null ? null : value.toString())
                    : KeyForm.INTEGER.apply(view.text().of(column -> row[column]));
        });
    }

    public Sample translatedRight(Translation translation) {
        KeyExpression key = translation.rightKey();
        return key.columns().size() == 1
                ? sample(right)
                : withKey(sample(right), key, DataType.TEXT, row -> key.of(column -> row[column]));
    }

    private DataType keyType(Translation translation) {
        List<Integer> columns = translation.rightKey().columns();
        return columns.size() == 1 ? profile(right, columns.get(0)).type() : DataType.TEXT;
    }

    private static Sample withKey(
            Sample sample, KeyExpression key, DataType type, Function<@Nullable Object[], @Nullable Object> value) {
        int place = key.columns().get(0);
        List<Column> columns = new ArrayList<>(sample.rows().columns());
        columns.set(place, new Column(columns.get(place).name(), type));
        List<@Nullable Object[]> rows = new ArrayList<>();
        for (@Nullable Object[] row : sample.rows().rows()) {
            @Nullable Object[] changed = row.clone();
            changed[place] = value.apply(row);
            rows.add(changed);
        }
        return new Sample(new MemoryTable(sample.rows().name(), columns, rows), sample.tableRows(), sample.isCounted());
    }

    private static boolean isText(KeyGroups.Source side, int column) {
        return profile(side, column).type() == DataType.TEXT
                && profile(side, column).distinctCount() > 0;
    }

    private static ColumnProfile profile(KeyGroups.Source side, int column) {
        return sample(side).profiles().get(column);
    }

    private static Sample sample(KeyGroups.Source side) {
        return side.table().sample();
    }
}
