package calcitesuggest.train.join;

import calcitesuggest.join.JoinType;
import calcitesuggest.table.Column;
import calcitesuggest.table.MemoryTable;
import calcitesuggest.train.Corpus;
import calcitesuggest.train.Progress;
import calcitesuggest.train.join.JoinCase.Answer;
import calcitesuggest.train.join.JoinCase.Kind;
import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.Streams;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Join cases made from databases: tables that a declared key relates, and tables of different databases. Half come with
 * their primary keys renamed to id, a convention that is common in use and rare in the corpus.
 */
final class SchemaCases {
    private static final int MAX_PAIRS_A_DATABASE = 10;
    private static final long SEED = 1;

    private SchemaCases() {}

    static List<JoinCase> read(Corpus corpus, String split, Progress progress) {
        if (!corpus.has("schemas", "schemas")) {
            return List.of();
        }
        List<JoinCase> declared =
                progress
                        .map("join: declared keys", corpus.cases("schemas", "schemas", split), SchemaCases::declared)
                        .stream()
                        .flatMap(List::stream)
                        .toList();
        List<JoinCase> cases = new ArrayList<>(declared);
        // An even step pairs renamed tables with renamed ones, so that id meets id.
        int step = declared.size() / 4 * 2;
        progress.map(
                        "join: unrelated",
                        IntStream.range(0, declared.size()).boxed().toList(),
                        i -> {
                            JoinCase host = declared.get(i);
                            JoinCase guest = declared.get((i + step) % declared.size());
                            return host.family().equals(guest.family())
                                    ? List.<JoinCase>of()
                                    : List.of(JoinCase.of(
                                            host.id() + "+" + guest.id(),
                                            host.family(),
                                            Kind.UNRELATED,
                                            host.left(),
                                            guest.right(),
                                            List.of()));
                        })
                .forEach(cases::addAll);
        return cases;
    }

    private static List<JoinCase> declared(Corpus.Case database) {
        Set<List<String>> related = new LinkedHashSet<>();
        for (JsonNode key : database.fields().path("foreign_keys")) {
            String from = key.path("from_table").asText();
            String to = key.path("to_table").asText();
            // A declared key whose target repeats is only a part of the real one.
            if (key.path("target_unique").asBoolean() && !from.equals(to) && !related.contains(List.of(to, from))) {
                related.add(List.of(from, to));
            }
        }
        Random random = new Random(SEED + database.id().hashCode());
        List<List<String>> pairs = new ArrayList<>(related);
        Collections.shuffle(pairs, random);
        Map<String, MemoryTable> tables = new HashMap<>();
        List<JoinCase> cases = new ArrayList<>();
        for (List<String> pair : pairs.subList(0, Math.min(MAX_PAIRS_A_DATABASE, pairs.size()))) {
            // People mostly put the referring table first.
            int first = random.nextInt(3) == 0 ? 1 : 0;
            MemoryTable left = tables.computeIfAbsent(pair.get(first), database::databaseTable);
            MemoryTable right = tables.computeIfAbsent(pair.get(1 - first), database::databaseTable);
            List<Answer> answers = answers(database, left, right);
            String id = database.id() + ":" + left.name() + ":" + right.name();
            String family = database.fields().path("group").asText();
            cases.add(JoinCase.of(id, family, Kind.DECLARED, left, right, answers));
            cases.add(JoinCase.of(
                    id + ":id", family, Kind.DECLARED, withId(database, left), withId(database, right), answers));
        }
        return cases;
    }

    private static List<Answer> answers(Corpus.Case database, MemoryTable left, MemoryTable right) {
        List<Answer> answers = new ArrayList<>();
        for (JsonNode key : database.fields().path("foreign_keys")) {
            for (List<String> ends : List.of(List.of("from", "to"), List.of("to", "from"))) {
                if (key.path(ends.get(0) + "_table").asText().equals(left.name())
                        && key.path(ends.get(1) + "_table").asText().equals(right.name())) {
                    answers.add(new Answer(
                            Corpus.positions(key.path(ends.get(0) + "_columns"), left),
                            Corpus.positions(key.path(ends.get(1) + "_columns"), right),
                            JoinType.INNER));
                }
            }
        }
        return answers;
    }

    /** The table with its primary key named id, if that is one column and refers to no other table. */
    private static MemoryTable withId(Corpus.Case database, MemoryTable table) {
        JsonNode primaryKey = database.fields().path("primary_keys").path(table.name());
        boolean refers = Streams.stream(database.fields().path("foreign_keys"))
                .anyMatch(key -> key.path("from_table").asText().equals(table.name())
                        && key.path("from_columns").equals(primaryKey));
        if (primaryKey.size() != 1 || refers || table.columnNames().stream().anyMatch("id"::equalsIgnoreCase)) {
            return table;
        }
        List<Column> columns = new ArrayList<>(table.columns());
        int position = Corpus.positions(primaryKey, table).get(0);
        columns.set(position, columns.get(position).withName("id"));
        return new MemoryTable(table.name(), columns, table.rows());
    }
}
