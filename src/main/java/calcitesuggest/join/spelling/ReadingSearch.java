package calcitesuggest.join.spelling;

import calcitesuggest.Cancellation;
import calcitesuggest.lexicon.Concept;
import calcitesuggest.match.known.KnownNames;
import calcitesuggest.table.ColumnProfile;
import calcitesuggest.table.DataType;
import calcitesuggest.table.Reservoir;
import calcitesuggest.table.Sample;
import calcitesuggest.table.Values;
import calcitesuggest.text.NormalForm;
import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.HashMultiset;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Multiset;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds, in two samples, the few readings that are worth a closer look: by equal texts, by known names and by shared words. */
final class ReadingSearch {
    private static final int KEPT = 3;
    private static final int MIN_SHARED = 2;
    private static final double MIN_SHARE = 0.15;

    /** The rows that all views of a table are tried on together, and the least for one view. */
    private static final int PROBED_TEXTS = 40_000;

    private static final int MIN_PROBES = 200;
    private static final int WORD_PROBES = 500;
    private static final int MIN_WORD = 3;
    private static final double RARE_WORD = 0.02;

    /** What a shared word counts for if it is not rare. */
    private static final double COMMON_WORD = 0.3;

    /** A table's sample, and the columns that may be its key. */
    record Side(Sample sample, List<ColumnProfile> columns) {
        ColumnProfile profile(View view) {
            return sample.profiles().get(view.columns().get(0));
        }
    }

    /** A reading, and about how many keys it would pair. */
    private record Lead(Reading reading, double keys) {}

    private ReadingSearch() {}

    static List<Reading> between(Side left, Side right) {
        List<Lead> byText = new ArrayList<>(equalTexts(left, right, true));
        byText.addAll(equalTexts(right, left, false));
        return Stream.of(
                        byText.stream().filter(lead -> lead.reading().isWhole()),
                        byText.stream().filter(lead -> !lead.reading().isWhole()),
                        knownNames(left, right).stream(),
                        sharedWords(left, right).stream())
                .flatMap(leads -> leads.sorted(Comparator.comparingDouble(
                                lead -> -lead.keys() * lead.reading().weight()))
                        .map(Lead::reading)
                        .distinct()
                        .limit(KEPT))
                .distinct()
                .toList();
    }

    /** Looks up the normal forms of one table's views among those of the other's columns. */
    private static List<Lead> equalTexts(Side own, Side other, boolean isLeft) {
        List<View> targets = new ArrayList<>();
        ListMultimap<String, Integer> holders = ArrayListMultimap.create();
        for (ColumnProfile column : other.columns()) {
            for (View target : Stream.concat(Stream.of(View.whole(column)), Views.cores(column).stream())
                    .toList()) {
                forms(column.values().elementSet().stream()
                                .map(value -> target.text().of(unused -> value)))
                        .forEach(form -> holders.put(form, targets.size()));
                targets.add(target);
            }
        }
        List<View> views =
                new ArrayList<>(isLeft ? own.columns().stream().map(View::whole).toList() : List.of());
        views.addAll(Views.of(own.columns()));
        List<Lead> leads = new ArrayList<>();
        for (View view : views) {
            Cancellation.poll();
            List<@Nullable Object[]> distinct = own.sample()
                    .rows()
                    .groups(view.columns())
                    .firstOfEach(own.sample().rows().rows());
            List<@Nullable Object[]> probes =
                    Reservoir.sample(distinct, Math.max(MIN_PROBES, PROBED_TEXTS / views.size()));
            Set<String> forms = forms(probes.stream().map(row -> view.text().of(column -> row[column])));
            Multiset<Integer> hits = HashMultiset.create();
            forms.forEach(form -> hits.addAll(holders.get(form)));
            // A right view must tell its rows apart.
            if (!isLeft && forms.size() < 0.9 * (probes.size() - 1)) {
                continue;
            }
            double scale = distinct.size() / (double) Math.max(1, probes.size());
            for (int i = 0; i < targets.size(); i++) {
                View target = targets.get(i);
                ColumnProfile theirs = other.profile(target);
                double keys = hits.count(i) * scale * theirs.estimatedDistinctCount() / theirs.distinctCount();
                boolean bothNumbers =
                        view.isWhole() && own.profile(view).type() != DataType.TEXT && theirs.type() != DataType.TEXT;
                if (hits.count(i) >= MIN_SHARED
                        && keys >= MIN_SHARE * Math.min(forms.size() * scale, (double) theirs.estimatedDistinctCount())
                        && !bothNumbers) {
                    leads.add(new Lead(isLeft ? new Reading(view, target) : new Reading(target, view), keys));
                }
            }
        }
        return leads;
    }

    private static Set<String> forms(Stream<@Nullable Object> texts) {
        Set<String> forms = new HashSet<>();
        texts.filter(Objects::nonNull).forEach(text -> forms.add(NormalForm.of(String.valueOf(text))));
        forms.remove("");
        return forms;
    }

    private static List<Lead> knownNames(Side left, Side right) {
        List<Map<KnownNames, Double>> theirs =
                right.columns().stream().map(ReadingSearch::lists).toList();
        List<Lead> leads = new ArrayList<>();
        for (ColumnProfile ours : theirs.stream().allMatch(Map::isEmpty) ? List.<ColumnProfile>of() : left.columns()) {
            Map<KnownNames, Double> lists = lists(ours);
            for (int i = 0; i < theirs.size(); i++) {
                ColumnProfile other = right.columns().get(i);
                if (KnownNames.shared(lists, theirs.get(i)).isPresent()
                        && (ours.type() == DataType.TEXT || other.type() == DataType.TEXT)) {
                    leads.add(new Lead(whole(ours, other), Math.min(ours.distinctCount(), other.distinctCount())));
                }
            }
        }
        return leads;
    }

    /** Small numbers are months only under such a name. */
    private static Map<KnownNames, Double> lists(ColumnProfile column) {
        return column.type() == DataType.TEXT || Concept.MONTH_COLUMN.isAmong(column.words())
                ? KnownNames.holding(
                        column.values().elementSet().stream().map(Values::text).toList())
                : Map.of();
    }

    /** Columns in which many values have a word of the other column, and above all a rare one. */
    private static List<Lead> sharedWords(Side left, Side right) {
        List<List<List<String>>> probes = left.columns().stream()
                .map(column -> Reservoir.sample(column.values().elementSet().asList(), WORD_PROBES).stream()
                        .map(ReadingSearch::words)
                        .toList())
                .toList();
        List<Lead> leads = new ArrayList<>();
        for (ColumnProfile theirs : right.columns()) {
            Cancellation.poll();
            Multiset<String> uses = HashMultiset.create();
            theirs.values().elementSet().forEach(value -> uses.addAll(words(value)));
            double rare = Math.max(3, RARE_WORD * theirs.distinctCount());
            for (int i = 0; i < probes.size(); i++) {
                ColumnProfile ours = left.columns().get(i);
                double hits = probes.get(i).stream()
                        .mapToDouble(words -> words.stream()
                                .filter(uses::contains)
                                .mapToDouble(word -> uses.count(word) <= rare ? 1 : COMMON_WORD)
                                .max()
                                .orElse(0))
                        .sum();
                double keys = hits * ours.distinctCount() / probes.get(i).size();
                int fewer = Math.min(ours.distinctCount(), theirs.distinctCount());
                if (hits > 1 && keys >= MIN_SHARE * fewer) {
                    leads.add(new Lead(whole(ours, theirs), Math.min(keys, fewer)));
                }
            }
        }
        return leads;
    }

    /** The starts of the words, so that a plural or a late slip does not hide one. */
    private static List<String> words(Object value) {
        return value instanceof String text
                ? NormalForm.words(text).stream()
                        .filter(word -> word.length() >= MIN_WORD && !NormalForm.isNumber(word))
                        .map(word -> word.substring(0, Math.min(word.length(), MIN_WORD + 2)))
                        .toList()
                : List.of();
    }

    static Reading whole(ColumnProfile left, ColumnProfile right) {
        return new Reading(View.whole(left), View.whole(right));
    }
}
