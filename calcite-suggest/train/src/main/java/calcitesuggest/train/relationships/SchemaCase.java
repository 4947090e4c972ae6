package calcitesuggest.train.relationships;

import calcitesuggest.relationships.Candidate;
import calcitesuggest.relationships.CandidateSearch;
import calcitesuggest.relationships.Columns;
import calcitesuggest.relationships.Reference;
import calcitesuggest.relationships.Schema;
import calcitesuggest.table.MemoryTable;
import calcitesuggest.train.Corpus;
import com.google.common.collect.Lists;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;

/**
 * The candidates of one database and its declared keys, without its rows.
 *
 * @param group databases that resemble each other share one, and so a fold
 * @param style how the database was altered, or for an original its tier
 * @param columnNames for each table, its columns as table.column
 */
record SchemaCase(
        String id,
        String group,
        String style,
        boolean original,
        List<Candidate> candidates,
        List<Reference> foreignKeys,
        List<List<String>> columnNames) {
    /** Copies of larger databases would take long and teach no more. */
    private static final long MAX_ROWS_TO_COPY = 50_000;

    private static final long MAX_ROWS_FOR_TENANTS = 16_000;
    private static final int MAX_CHAIN = 3;

    /** The database as it is, then its altered copies. */
    static List<SchemaCase> allOf(Corpus.Case labelled) {
        Database database = Database.read(labelled);
        Map<String, Database> styles = new LinkedHashMap<>();
        String tier = labelled.fields().path("tier").asText();
        styles.put(tier, database);
        if (database.rows() <= MAX_ROWS_TO_COPY) {
            Random random = new Random(labelled.id().hashCode());
            SchemaAugmentation alterations = new SchemaAugmentation(database, random);
            Database plain = alterations.withPlainKeys();
            styles.put("keys named id", plain);
            styles.put("abbreviated", alterations.abbreviated());
            styles.put("nameless", alterations.nameless());
            styles.put(
                    "tables missing",
                    new SchemaAugmentation(random.nextBoolean() ? plain : database, random).withTablesMissing());
            styles.put(
                    "rows missing",
                    new SchemaAugmentation(random.nextBoolean() ? plain : database, random).withRowsMissing());
            styles.put(
                    "unrelated",
                    new SchemaAugmentation(
                                    SyntheticTables.ofSmallNumbers(random.nextBoolean() ? plain : database, random),
                                    random)
                            .unrelated());
            Database added = SyntheticTables.to(random.nextBoolean() ? plain : database, random);
            styles.put("additions", added);
            styles.put(
                    "keys moved",
                    new SchemaAugmentation(SyntheticTables.to(random.nextBoolean() ? plain : database, random), random)
                            .withKeysMoved());
            styles.put("composite keys", ScopedKeys.of(random.nextBoolean() ? plain : database, random));
            if (database.rows() <= MAX_ROWS_FOR_TENANTS && random.nextInt(3) == 0) {
                styles.put("tenants", new SchemaAugmentation(added, random).withTenants());
            }
            styles.put("shared domains", SharedDomains.of(random.nextBoolean() ? plain : database, random));
            styles.put("editors", SyntheticTables.withEditors(random.nextBoolean() ? plain : database, random));
        }
        return styles.entrySet().stream()
                .map(style -> new SchemaCase(
                        labelled.id(),
                        labelled.fields().path("group").asText(),
                        style.getKey(),
                        style.getKey().equals(tier),
                        CandidateSearch.in(Schema.undeclared(style.getValue().tables())),
                        style.getValue().foreignKeys(),
                        Lists.transform(style.getValue().tables(), SchemaCase::names).stream()
                                .toList()))
                .toList();
    }

    private static List<String> names(MemoryTable table) {
        return table.columnNames().stream()
                .map(name -> table.name() + "." + name)
                .toList();
    }

    boolean isRealistic() {
        return style.equals("realistic");
    }

    boolean declares(Reference reference) {
        return foreignKeys.stream().anyMatch(reference::isSameAs);
    }

    /**
     * Whether the labels settle the candidate. Designers leave some evident keys undeclared; a part of a composite key
     * may well refer to a table of its own without being declared, and a declared key whose target repeats is only a
     * part of the real one.
     */
    boolean settles(Candidate candidate) {
        Reference reference = candidate.reference();
        if (declares(reference)) {
            return true;
        }
        boolean forgotten = candidate.isEvident()
                && foreignKeys.stream()
                        .noneMatch(key -> key.from().includes(reference.from())
                                || key.to().equals(reference.from()));
        return !forgotten
                && foreignKeys.stream().noneMatch(key -> isImplied(reference, key) || isCompleted(key, reference));
    }

    /** Whether both ends are single columns that hold the keys of one table, though neither is declared to refer to the other. */
    boolean linksSiblings(Reference reference) {
        return reference.from().size() == 1
                && !declares(reference)
                && !declares(reference.reversed())
                && root(reference.from()).equals(root(reference.to()));
    }

    private Columns root(Columns column) {
        Columns root = column;
        // A database may declare a cycle.
        for (int step = 0; step < MAX_CHAIN; step++) {
            Columns from = root;
            root = foreignKeys.stream()
                    .filter(key -> key.from().equals(from))
                    .findFirst()
                    .map(Reference::to)
                    .orElse(root);
        }
        return root;
    }

    private static boolean isImplied(Reference reference, Reference key) {
        return key.from().size() > reference.from().size()
                && key.from().includes(reference.from())
                && key.to().table() != reference.to().table();
    }

    private boolean isCompleted(Reference key, Reference reference) {
        return reference.includes(key)
                && candidates.stream().noneMatch(other -> other.reference().equals(key));
    }

    String describe(Reference reference) {
        return describe(reference.from()) + " -> " + describe(reference.to());
    }

    private String describe(Columns columns) {
        return String.join("+", Lists.transform(columns.positions(), columnNames.get(columns.table())::get));
    }
}
