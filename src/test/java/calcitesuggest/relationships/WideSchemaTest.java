package calcitesuggest.relationships;

import static org.assertj.core.api.Assertions.assertThat;

import calcitesuggest.model.Models;
import calcitesuggest.table.Column;
import calcitesuggest.table.DataType;
import calcitesuggest.table.MemoryTable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Schemas in which many tables hold the same keys, so that the data alone fits many parents. */
class WideSchemaTest {
    private final List<MemoryTable> tables = new ArrayList<>();
    private final List<String> expected = new ArrayList<>();

    private void table(String name, String header, int rows, IntFunction<Object[]> row) {
        List<Object[]> cells = IntStream.range(0, rows).mapToObj(row).toList();
        String[] names = header.split(",", -1);
        tables.add(new MemoryTable(
                name,
                IntStream.range(0, names.length)
                        .mapToObj(i -> new Column(
                                names[i],
                                cells.get(0)[i] instanceof String
                                        ? DataType.TEXT
                                        : cells.get(0)[i] instanceof Long ? DataType.INTEGER : DataType.DOUBLE))
                        .toList(),
                cells));
    }

    private List<String> found(Random random) {
        Collections.shuffle(tables, random);
        return RelationshipRecommender.of(Models.shipped()).suggest(Schema.undeclared(tables), false).stream()
                .map(key -> key.describe(tables))
                .toList();
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void everySiblingRefersToTheOwnerOfTheDomain(int seed) {
        Random random = new Random(seed);
        table("airport", "Title,Code,Height", 120, i -> new Object[] {"Field " + i, "A" + i, random.nextDouble()});
        for (int i = 0; i < 4 * seed; i++) {
            String name = List.of("noise", "weather", "budget", "fuel").get(i % 4) + "xyz".substring(0, i / 4);
            table(name, "Airport,Figure", 120 - i % 3, row -> new Object[] {"A" + row, random.nextDouble()});
            expected.add(name + " (Airport) = airport (Code)");
        }
        for (String name : List.of("runway", "shop", "lounge")) {
            table(name, "Airport,Size", 300, row -> new Object[] {"A" + random.nextInt(110), random.nextDouble()});
            expected.add(name + " (Airport) = airport (Code)");
        }
        assertThat(found(random)).containsExactlyInAnyOrderElementsOf(expected);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void tablesOfFactsReferToSeasonsAndRidersAndNotToEachOther(int seed) {
        Random random = new Random(seed);
        table("riders", "rider_id,weight", 90, i -> new Object[] {"r" + i, random.nextDouble()});
        table("teams", "year,division,team_id,budget", 60, i ->
                new Object[] {2000L + i / 10, "d" + i % 2, "t" + i % 10, random.nextDouble()});
        int rows = 480;
        for (String name : List.of("climbs", "sprints", "wages")) {
            rows -= random.nextInt(60);
            table(name, "rider_id,year,division,team_id,figure", rows, i -> new Object[] {
                "r" + i / 6,
                2000L + i % 6,
                "d" + (i / 6 + i % 6 / 3) % 2,
                "t" + (i / 6 + i % 6 / 3) % 10,
                random.nextDouble()
            });
            expected.add(name + " (rider_id) = riders (rider_id)");
            expected.add(name + " (year, team_id) = teams (year, team_id)");
        }
        assertThat(found(random)).containsExactlyInAnyOrderElementsOf(expected);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void theFewEditorsOfEachTableArePeople(int seed) {
        Random random = new Random(seed);
        table("People", "PersonID,Pay", 900, i -> new Object[] {i + 1L, random.nextDouble()});
        for (String name : List.of(
                "Colour", "Depot", "Van", "Crate", "Route", "Tariff", "Zone", "Brand", "Shelf", "Dock", "Tool",
                "Gate")) {
            int editors = 2 + random.nextInt(12);
            table(name + "s", name + "ID,LastEditedBy", 25 + random.nextInt(30), i ->
                    new Object[] {i + 1L, 1L + random.nextInt(editors)});
            expected.add(name + "s (LastEditedBy) = People (PersonID)");
        }
        assertThat(found(random)).containsExactlyInAnyOrderElementsOf(expected);
    }
}
