package calcitesuggest.relationships;

import static org.assertj.core.api.Assertions.assertThat;

import calcitesuggest.model.Models;
import calcitesuggest.table.Column;
import calcitesuggest.table.DataType;
import calcitesuggest.table.MemoryTable;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class LargeSchemaTest {
    private static final int ROWS = 40;

    /** Tables that all count their rows from 1, each but the first referring to the one at half its position. */
    private static Schema tree(int size) {
        Random random = new Random(1);
        List<MemoryTable> tables = new ArrayList<>();
        for (int i = 0; i < size; i++) {
            String name = random.ints(7, 'a', 'r').mapToObj(Character::toString).collect(Collectors.joining());
            String reference = i == 0 ? "amount" : tables.get(i / 2).name() + "_id";
            tables.add(table(name, reference, ROWS, ROWS, random));
        }
        return Schema.undeclared(tables);
    }

    private static MemoryTable table(String name, String second, int rows, int greatest, Random random) {
        return new MemoryTable(
                name,
                List.of(new Column("id", DataType.INTEGER), new Column(second, DataType.INTEGER)),
                LongStream.rangeClosed(1, rows)
                        .mapToObj(id -> new Object[] {id, 1L + random.nextInt(greatest)})
                        .toList());
    }

    private static List<ForeignKey> keys(Schema schema) {
        return RelationshipRecommender.of(Models.shipped()).suggest(schema, false);
    }

    @Test
    void tenTimesTheTablesGiveAboutTenTimesTheCandidates() {
        assertThat(CandidateSearch.in(tree(500)))
                .hasSizeLessThan(15 * CandidateSearch.in(tree(50)).size());
    }

    @Test
    void findsEachParentAmongHundredsOfCounters() {
        assertThat(keys(tree(500))).hasSize(499).allMatch(key -> key.parent() == key.child() / 2);
    }

    @Test
    void seeksCompositeKeysInOnlyAFewOfTwoThousandColumns() {
        Random random = new Random(1);
        MemoryTable wide = new MemoryTable(
                "wide",
                IntStream.range(0, 2000)
                        .mapToObj(i -> new Column("m" + i, DataType.INTEGER))
                        .toList(),
                Stream.generate(() -> random.longs(2000, 0, 5).boxed().toArray())
                        .limit(ROWS)
                        .toList());
        // The first two columns are a key, in which any two of the others are found.
        for (int row = 0; row < ROWS; row++) {
            wide.rows().get(row)[0] = row / 8L;
            wide.rows().get(row)[1] = row % 8L;
        }
        assertThat(CandidateSearch.in(Schema.undeclared(List.of(wide))))
                .isNotEmpty()
                .hasSizeLessThan(1000);
    }

    @Test
    void asksTheSourceWhereASmallTableMissesALargeOnesSample() {
        Random random = new Random(1);
        MemoryTable accounts = table("accounts", "amount", 400_000, 9, random);
        assertThat(keys(Schema.undeclared(List.of(accounts, table("frauds", "account_id", 12, 400_000, random)))))
                .singleElement()
                .matches(key -> !key.sampled() && key.match().left().matchedRows() == 12);
        MemoryTable few = new MemoryTable(
                "accounts",
                accounts.columns(),
                accounts.rows().stream().filter(row -> (long) row[0] % 8 == 0).toList());
        assertThat(keys(Schema.undeclared(List.of(few, table("frauds", "account_id", 12, 400_000, random)))))
                .isEmpty();
    }
}
