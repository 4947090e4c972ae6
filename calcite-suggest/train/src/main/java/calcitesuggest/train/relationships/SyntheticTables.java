package calcitesuggest.train.relationships;

import calcitesuggest.relationships.Columns;
import calcitesuggest.relationships.Reference;
import calcitesuggest.table.Column;
import calcitesuggest.table.DataType;
import calcitesuggest.table.MemoryTable;
import calcitesuggest.text.Words;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.regex.Pattern;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Adds to a database what real ones often have and the corpus seldom: hierarchies, subtypes, roles, natural keys, and
 * counts that are no keys.
 */
final class SyntheticTables {
    private static final double SHARE = 0.3;
    private static final int LEAST_ROWS = 6;
    private static final int SMALL = 20;
    private static final int MAX_NEW_ROWS = 300;
    private static final int MAX_PEOPLE = 2_000;
    private static final List<String> PARENTS =
            List.of("parent_%s", "parent_id", "parent", "manager_id", "reports_to", "previous_%s", "supervisor");
    private static final List<String> COUNTS = List.of("%s_count", "number_of_%s", "num_%s", "%s_quantity", "%s_month");
    private static final List<String> SUBTYPES = List.of("vip", "contractor", "archive", "partner", "special");
    private static final List<String> MEASURES = List.of("stars", "floor", "seats", "position", "goals", "priority");
    private static final List<String> LOGS = List.of("audit", "imports", "report_line", "survey");
    private static final List<String> ROLES = List.of("owner_id", "assigned_to", "created_by", "sales_rep_id");
    private static final List<String> EDITORS =
            List.of("LastEditedBy", "modified_by", "updated_by_id", "ApprovedBy", "entered_by");
    private static final List<String> STAFF = List.of("people", "users", "staff", "employees", "app_user");
    private static final Pattern PEOPLE = Pattern.compile("(?i).*(employee|staff|user|person|people|member)s?");

    private final List<MemoryTable> tables;
    private final List<Reference> foreignKeys;
    private final Random random;

    private SyntheticTables(Database database, Random random) {
        this.tables = new ArrayList<>(database.tables());
        this.foreignKeys = new ArrayList<>(database.foreignKeys());
        this.random = random;
    }

    static Database to(Database database, Random random) {
        SyntheticTables additions = new SyntheticTables(database, random);
        List<Consumer<Columns>> kinds =
                List.of(additions::hierarchy, additions::count, additions::subtype, additions::naturalKey);
        for (Columns key : database.rootKeys()) {
            if (database.tables().get(key.table()).rowCount() >= LEAST_ROWS) {
                kinds.stream().filter(kind -> random.nextDouble() < SHARE).forEach(kind -> kind.accept(key));
                additions.role(key);
            }
        }
        return new Database(additions.tables, additions.foreignKeys);
    }

    /** Gives every table a column of small numbers, such as any counter holds. */
    static Database ofSmallNumbers(Database database, Random random) {
        SyntheticTables additions = new SyntheticTables(database, random);
        for (int table = 0; table < database.tables().size(); table++) {
            int most = 2 + random.nextInt(SMALL);
            additions.append(
                    table, new Column(additions.any(MEASURES), DataType.INTEGER), row -> 1L + random.nextInt(most));
        }
        return new Database(additions.tables, additions.foreignKeys);
    }

    /** Says in most tables who last changed each row. They are a few people, of a table that is added if there is none. */
    static Database withEditors(Database database, Random random) {
        SyntheticTables additions = new SyntheticTables(database, random);
        Columns key = database.rootKeys().stream()
                .filter(root -> PEOPLE.matcher(
                                database.tables().get(root.table()).name())
                        .matches())
                .findFirst()
                .orElseGet(additions::people);
        List<@Nullable Object> people = additions.values(key);
        // The staff who edit were often the first to be entered.
        List<@Nullable Object> editors = additions.drawn(
                random.nextBoolean() ? people : people.subList(0, Math.min(people.size(), 3 + random.nextInt(SMALL))),
                2 + random.nextInt(SMALL));
        Column column = additions.column(key).withName(additions.any(EDITORS));
        for (int table = 0; table < database.tables().size(); table++) {
            if (random.nextBoolean()) {
                List<@Nullable Object> own = additions.drawn(editors, 1 + random.nextInt(editors.size()));
                Columns added = additions.append(table, column, row -> own.get(random.nextInt(own.size())));
                additions.foreignKeys.add(new Reference(added, key));
            }
        }
        return new Database(additions.tables, additions.foreignKeys);
    }

    private Columns people() {
        String name = any(STAFF);
        List<@Nullable Object> ids = new ArrayList<>(
                LongStream.rangeClosed(1, LEAST_ROWS + random.nextInt(random.nextBoolean() ? MAX_NEW_ROWS : MAX_PEOPLE))
                        .boxed()
                        .toList());
        return newTable(
                name, new Column(random.nextBoolean() ? "id" : Words.singular(name) + "_id", DataType.INTEGER), ids);
    }

    /** Each row but the first gets a parent among some of the rows above it. */
    private void hierarchy(Columns key) {
        List<@Nullable Object> values = values(key);
        int parents = Math.max(2, values.size() / (2 + random.nextInt(10)));
        Column column =
                column(key).withName(any(PARENTS).replace("%s", column(key).name()));
        Columns added = append(
                key.table(), column, row -> row == 0 ? null : values.get(random.nextInt(Math.min(row, parents))));
        foreignKeys.add(new Reference(added, key));
    }

    /** Small numbers that are named after the key's table, and refer to nothing. */
    private void count(Columns key) {
        int most = 2 + random.nextInt(Math.min(values(key).size(), MAX_NEW_ROWS));
        Column column = new Column(any(COUNTS).formatted(tables.get(key.table()).name()), DataType.INTEGER);
        append(random.nextInt(tables.size()), column, row -> 1L + random.nextInt(most));
    }

    /** A table of some or all of the key's rows, and for a true subset a history that refers to that table. */
    private void subtype(Columns key) {
        boolean all = random.nextInt(3) == 0;
        List<@Nullable Object> members = values(key).stream()
                .filter(value -> all || random.nextBoolean())
                .limit(MAX_NEW_ROWS)
                .toList();
        String parent = tables.get(key.table()).name();
        Column column = column(key).name().equalsIgnoreCase("id") ? column(key).withName(parent + "_id") : column(key);
        String name = any(SUBTYPES);
        if (members.size() > 1) {
            Columns subtype = newTable(name, column, members);
            foreignKeys.add(new Reference(subtype, key));
            if (!all && random.nextBoolean()) {
                List<@Nullable Object> events = drawn(members, 3 * members.size());
                foreignKeys.add(new Reference(newTable(name + "_history", column, events), subtype));
            }
        }
    }

    /** A table that refers to the key's table by a unique name or code instead. */
    private void naturalKey(Columns key) {
        MemoryTable parent = tables.get(key.table());
        parent.sample().profiles().stream()
                .filter(column -> column.type() == DataType.TEXT && column.distinctCount() == column.sampleRows())
                .filter(column -> foreignKeys.stream()
                        .noneMatch(other -> other.from().includes(new Columns(key.table(), List.of(column.index())))))
                .findFirst()
                .ifPresent(column -> {
                    List<@Nullable Object> values = parent.values(column.index());
                    String name = Words.singular(parent.name()) + (random.nextBoolean() ? "" : "_" + column.name());
                    Columns added = newTable(
                            any(LOGS), column.column().withName(name), drawn(values, 2 + random.nextInt(MAX_NEW_ROWS)));
                    foreignKeys.add(new Reference(added, new Columns(key.table(), List.of(column.index()))));
                });
    }

    /** A column of some table that names a few of the key's people by the part they play. */
    private void role(Columns key) {
        if (PEOPLE.matcher(tables.get(key.table()).name()).matches()) {
            List<@Nullable Object> few = drawn(
                    values(key),
                    2 + random.nextInt(Math.min(MAX_NEW_ROWS, values(key).size())));
            Columns added = append(
                    random.nextInt(tables.size()),
                    column(key).withName(any(ROLES)),
                    row -> few.get(random.nextInt(few.size())));
            foreignKeys.add(new Reference(added, key));
        }
    }

    private List<@Nullable Object> drawn(List<@Nullable Object> values, int count) {
        return random.ints(count, 0, values.size()).mapToObj(values::get).toList();
    }

    private Columns newTable(String name, Column column, List<@Nullable Object> values) {
        tables.add(new MemoryTable(
                name,
                List.of(column, new Column("level", DataType.DOUBLE)),
                values.stream()
                        .<@Nullable Object[]>map(value -> new @Nullable Object[] {value, random.nextDouble()})
                        .toList()));
        return new Columns(tables.size() - 1, List.of(0));
    }

    private Columns append(int index, Column column, IntFunction<@Nullable Object> cell) {
        MemoryTable table = tables.get(index);
        int width = table.columns().size();
        List<@Nullable Object[]> rows = new ArrayList<>();
        for (@Nullable Object[] row : table.rows()) {
            @Nullable Object[] wider = Arrays.copyOf(row, width + 1);
            wider[width] = cell.apply(rows.size());
            rows.add(wider);
        }
        tables.set(
                index,
                new MemoryTable(
                        table.name(),
                        Stream.concat(table.columns().stream(), Stream.of(column))
                                .toList(),
                        rows));
        return new Columns(index, List.of(width));
    }

    private List<@Nullable Object> values(Columns key) {
        return tables.get(key.table()).values(key.positions().get(0));
    }

    private Column column(Columns key) {
        return tables.get(key.table()).columns().get(key.positions().get(0));
    }

    private String any(List<String> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
