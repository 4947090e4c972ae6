package calcitesuggest.train.spellings;

import calcitesuggest.table.ColumnProfile;
import calcitesuggest.table.DataType;
import calcitesuggest.table.MemoryTable;
import calcitesuggest.text.NormalForm;
import calcitesuggest.train.Corpus;
import calcitesuggest.train.Progress;
import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Finds lists of names in the train split, and has {@link Variants} make cases of them. */
final class GeneratedCases {
    private static final int CASES_A_LIST = 6;
    private static final int TABLES_A_SOURCE = 3;
    private static final int LISTS_A_TABLE = 2;
    private static final int MIN_NAMES = 12;
    private static final int MAX_LENGTH = 60;
    private static final double MIN_NAME_SHARE = 0.95;

    private GeneratedCases() {}

    static List<SpellingCase> from(List<SpellingCase> labelled, Corpus corpus, Progress progress) {
        List<Variants> lists = new ArrayList<>();
        labelled.forEach(each -> lists.add(new Variants(each.id(), each.group(), each.right())));
        progress.map("spellings: tables", tables(corpus, "groupby"), each -> lists(each, "table"))
                .forEach(lists::addAll);
        progress.map("spellings: keys", tables(corpus, "join"), each -> lists(each, "right"))
                .forEach(lists::addAll);
        return lists.stream()
                .flatMap(list -> Stream.generate(list::next).limit(CASES_A_LIST))
                .filter(each -> !each.left().isEmpty() && !each.right().isEmpty())
                .toList();
    }

    private static List<Corpus.Case> tables(Corpus corpus, String task) {
        Multiset<String> taken = HashMultiset.create();
        Set<String> files = new HashSet<>();
        return corpus.has("notebooks", task)
                ? corpus.cases("notebooks", task, Corpus.TRAIN).stream()
                        .filter(each -> files.add(each.fields().path("group").asText())
                                && taken.add(each.source(), 1) < TABLES_A_SOURCE)
                        .toList()
                : List.of();
    }

    private static List<Variants> lists(Corpus.Case labelled, String field) {
        MemoryTable table = labelled.table(field, labelled.id());
        return table.sample().profiles().stream()
                .filter(column -> column.type() == DataType.TEXT && column.distinctCount() >= MIN_NAMES)
                .filter(column -> column.share(value -> isName((String) value)) >= MIN_NAME_SHARE)
                .limit(LISTS_A_TABLE)
                .map(column -> new Variants(labelled.id() + " " + column.name(), labelled.source(), names(column)))
                .toList();
    }

    private static boolean isName(String text) {
        return !text.isBlank() && text.length() <= MAX_LENGTH && Character.isLetter(text.charAt(0));
    }

    /** One spelling of each, as far as a normal form can tell. */
    private static List<String> names(ColumnProfile column) {
        Set<String> forms = new HashSet<>();
        return column.values().elementSet().stream()
                .map(String.class::cast)
                .filter(name -> isName(name) && forms.add(NormalForm.of(name)))
                .toList();
    }
}
