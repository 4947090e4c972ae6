package calcitesuggest.train.relationships;

import calcitesuggest.relationships.Columns;
import calcitesuggest.relationships.Reference;
import calcitesuggest.table.Column;
import calcitesuggest.table.DataType;
import calcitesuggest.table.MemoryTable;
import calcitesuggest.text.Names;
import calcitesuggest.text.Words;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Makes a database wide and denormalised, as collections of statistics are: many tables repeat the same few keys, and
 * hold each other's values without referring to each other.
 */
final class SharedDomains {
    private static final int LEAST_ROWS = 8;
    private static final int MAX_VALUES = 200;
    private static final int MAX_GROUPS = 12;
    private static final long FIRST_YEAR = 1990;
    private static final double[] COVERAGES = {1, 1, 1, 0.95, 0.85, 0.6, 0.3};
    private static final List<String> TOPICS = List.of(
            "finance",
            "climate",
            "ranking",
            "profile",
            "contact",
            "trade",
            "health",
            "safety",
            "usage",
            "licence",
            "award",
            "penalty",
            "forecast",
            "inspection",
            "transfer",
            "bonus",
            "training",
            "incident",
            "quota",
            "grant");
    private static final List<String> GROUPS = List.of("squad", "crew", "guild", "league", "cohort");
    private static final List<String> PARTS = List.of("sitting", "revision", "batch", "episode", "chapter");
    private static final List<String> PERIODS = List.of("year", "season", "yearID", "fiscal_year");

    /** A root key, with some of its values and the column under which the new tables hold them. */
    private record Domain(Columns key, Column column, List<Object> values) {}

    private final List<MemoryTable> tables;
    private final List<Reference> foreignKeys;
    private final List<String> topics = new ArrayList<>(TOPICS);
    private final Random random;

    private SharedDomains(Database database, Random random) {
        this.tables = new ArrayList<>(database.tables());
        this.foreignKeys = new ArrayList<>(database.foreignKeys());
        this.random = random;
        Collections.shuffle(topics, random);
    }

    static Database of(Database database, Random random) {
        SharedDomains wide = new SharedDomains(database, random);
        List<Domain> domains = database.rootKeys().stream()
                .map(wide::domain)
                .filter(domain -> domain.values().size() >= LEAST_ROWS)
                .sorted(Comparator.comparingInt(domain -> -domain.values().size()))
                .limit(2)
                .toList();
        if (!domains.isEmpty()) {
            wide.addSatellites(domains.get(random.nextInt(domains.size())));
        }
        domains.stream().findFirst().ifPresent(wide::addSeasons);
        domains.stream().skip(random.nextInt(2)).findFirst().ifPresent(wide::addWeakEntities);
        return new Database(wide.tables, wide.foreignKeys);
    }

    private Domain domain(Columns key) {
        MemoryTable parent = tables.get(key.table());
        Column column = parent.columns().get(key.positions().get(0));
        String thing = Words.singular(Names.fold(parent.name()));
        boolean generic = List.of("id", "code", "name").contains(Names.fold(column.name()));
        String name = random.nextInt(3) == 0 ? thing : generic ? thing + "_" + column.name() : column.name();
        List<Object> values = parent.values(key.positions().get(0)).stream()
                .filter(Objects::nonNull)
                .distinct()
                .toList();
        return new Domain(key, column.withName(name), drawn(values, MAX_VALUES / (double) values.size()));
    }

    /** Tables with one row for all or some of the things, and tables with several. All refer to the things alone. */
    private void addSatellites(Domain domain) {
        List<Object> previous = domain.values();
        for (int count = 2 + random.nextInt(6); count > 0; count--) {
            // What is missing from one table is often missing from the next.
            List<Object> members = drawn(
                    random.nextInt(3) == 0 ? previous : domain.values(), COVERAGES[random.nextInt(COVERAGES.length)]);
            previous = members.size() > 0.8 * domain.values().size() ? members : domain.values();
            boolean several = random.nextBoolean();
            List<List<Object>> rows = new ArrayList<>();
            for (Object member : members) {
                for (int i = several ? random.nextInt(4) : 0; i >= 0; i--) {
                    rows.add(several ? List.of(member, "kind " + (i * 5 + random.nextInt(5))) : List.of(member));
                }
            }
            if (members.size() > 1) {
                int table = add(
                        topic(),
                        several
                                ? List.of(domain.column(), new Column("name", DataType.TEXT))
                                : List.of(domain.column()),
                        rows);
                refer(table, domain.key(), 0);
            }
        }
    }

    /**
     * A table of each group's seasons, and tables of what members did in a group's season. Those refer to the members and
     * to the seasons, and not to each other, although one often has a row wherever another has.
     */
    private void addSeasons(Domain members) {
        Column period = new Column(PERIODS.get(random.nextInt(PERIODS.size())), DataType.INTEGER);
        String kind = GROUPS.get(random.nextInt(GROUPS.size()));
        Column group = new Column(kind + (random.nextBoolean() ? "_id" : ""), DataType.TEXT);
        List<String> groups = IntStream.range(0, 3 + random.nextInt(MAX_GROUPS))
                .mapToObj(i -> "G" + i)
                .toList();
        List<List<Object>> seasons = new ArrayList<>();
        List<List<Object>> stints = new ArrayList<>();
        for (long year = FIRST_YEAR + 2 + random.nextInt(6); year >= FIRST_YEAR; year--) {
            List<String> present = drawn(groups, 0.8);
            for (String each : present) {
                seasons.add(List.of(year, each));
            }
            for (Object member : present.isEmpty() ? List.of() : drawn(members.values(), 0.5)) {
                stints.add(List.of(
                        member, year, present.get(random.nextInt(present.size())), "stage " + random.nextInt(3)));
            }
        }
        Columns seasonKey = new Columns(add(kind + "s", List.of(period, group), seasons), List.of(0, 1));
        List<Column> columns = List.of(members.column(), period, group, new Column("stage", DataType.TEXT));
        for (int count = 2 + random.nextInt(3); count > 0; count--) {
            int width = 2 + random.nextInt(3);
            int table = add(
                    topic(),
                    columns.subList(0, width),
                    drawn(stints, COVERAGES[2 + random.nextInt(COVERAGES.length - 2)]));
            refer(table, members.key(), 0);
            if (width > 2) {
                refer(table, seasonKey, 1, 2);
            }
        }
    }

    /** Things that are numbered within their owner, as a course's sittings are, and tables that refer to those. */
    private void addWeakEntities(Domain owners) {
        String kind = PARTS.get(random.nextInt(PARTS.size()));
        String number = (random.nextBoolean() ? kind : kind.substring(0, 3)) + (random.nextBoolean() ? "_no" : "_id");
        // Where there is a period, today's rows may be told apart without it.
        List<Column> columns = List.of(
                        owners.column(), new Column(number, DataType.INTEGER), new Column("term", DataType.TEXT))
                .subList(0, 2 + random.nextInt(2));
        List<List<Object>> parts = new ArrayList<>();
        for (Object owner : drawn(owners.values(), 0.8)) {
            for (long i = 1L + random.nextInt(3); i > 0; i--) {
                parts.add(List.of(owner, i, "term " + random.nextInt(4)));
            }
        }
        int partTable = add(kind, columns, parts);
        refer(partTable, owners.key(), 0);
        List<Integer> key = IntStream.range(0, columns.size()).boxed().toList();
        for (int count = 1 + random.nextInt(2); count > 0; count--) {
            List<List<Object>> rows = new ArrayList<>();
            for (int round = random.nextInt(3); round >= 0; round--) {
                rows.addAll(drawn(parts, COVERAGES[random.nextInt(COVERAGES.length)]));
            }
            refer(add(topic(), columns, rows), new Columns(partTable, key), key.toArray(Integer[]::new));
        }
    }

    private String topic() {
        return topics.remove(topics.size() - 1);
    }

    private void refer(int table, Columns key, Integer... positions) {
        if (tables.get(table).rowCount() > 0) {
            foreignKeys.add(new Reference(new Columns(table, List.of(positions)), key));
        }
    }

    /** Adds a table of as many of each row's values as there are columns, and a figure. */
    private int add(String name, List<Column> keys, List<List<Object>> rows) {
        List<Column> columns = new ArrayList<>(keys);
        columns.add(new Column("figure", DataType.DOUBLE));
        List<@Nullable Object[]> cells = new ArrayList<>();
        for (List<Object> row : rows) {
            List<Object> values = new ArrayList<>(row.subList(0, keys.size()));
            values.add(random.nextDouble());
            cells.add(values.toArray());
        }
        tables.add(new MemoryTable(name, columns, cells));
        return tables.size() - 1;
    }

    private <T> List<T> drawn(List<T> items, double share) {
        return items.stream().filter(item -> random.nextDouble() < share).toList();
    }
}
