package calcitesuggest.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import calcitesuggest.SuggestException;
import calcitesuggest.api.Suggestion.Key;
import calcitesuggest.groupby.Role;
import calcitesuggest.join.Relationship;
import calcitesuggest.model.Models;
import calcitesuggest.next.Operator;
import calcitesuggest.table.Column;
import calcitesuggest.table.DataType;
import calcitesuggest.table.KeyForm;
import calcitesuggest.table.MemoryTable;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.DayOfWeek;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SuggesterTest {
    private final Suggester suggester = Suggester.create();
    private final MemoryTable orders = Tables.of(
            "orders",
            List.of("id", "customer_id", "region", "channel", "amount"),
            IntStream.range(0, 60)
                    .mapToObj(i -> List.of(
                            i, 101 + i % 7 * 3, i % 3 == 0 ? "North" : "South", i % 4 == 0 ? "web" : "shop", i * 7.25))
                    .toList());
    private final MemoryTable customers = Tables.of(
            "customers",
            List.of("id", "name"),
            IntStream.range(0, 7)
                    .mapToObj(i -> List.of(101 + i * 3, "Name " + i))
                    .toList());
    private final MemoryTable targets = Tables.of(
            "targets",
            List.of("region", "2021", "2022", "2023"),
            List.of(List.of("North", 10, 12, 15), List.of("South", 31, 28, 40), List.of("West", 7, 9, 8)));
    private final MemoryTable pages =
            Tables.of("pages", List.of("items"), List.of(List.of("[{\"a\": 1, \"b\": 2}, {\"a\": 3, \"b\": 4}]")));

    @Test
    void aJoinOfDifferentSpellingsGivesEachRowsPartnerAndItsPairsForReview() {
        MemoryTable medals = Tables.of(
                "medals",
                List.of("country"),
                List.of(List.of("Russia"), List.of("Chad"), List.of("Burma"), List.of("Peru"), List.of("Russia")));
        MemoryTable lands = Tables.of(
                "lands",
                List.of("country"),
                List.of(List.of("Myanmar"), List.of("Peru"), List.of("Russian Federation")));

        List<Suggestion.MatchedValues> pairs = suggester.valueMatches(medals, lands);

        assertThat(suggester.joins(medals, lands).get(0).partners()).contains(List.of(2, -1, 0, 1, 2));
        assertThat(pairs).extracting(Suggestion.MatchedValues::right).containsExactly("Myanmar", "Russian Federation");
        assertThat(suggester.valueMatches(medals, lands, "COUNTRY", "country")).isEqualTo(pairs);
        assertThat(suggester
                        .joins(medals, lands, pairs.subList(0, 1), List.of())
                        .get(0)
                        .partners())
                .contains(List.of(2, -1, -1, 1, 2));
        assertThat(suggester.joins(orders, customers).get(0).partners()).isEmpty();
    }

    @Test
    void joinsAndRelationshipsNameTheirKeys() {
        Suggestion.Join join = suggester.joins(orders, customers).get(0);

        assertThat(join.keys()).containsExactly(new Key("customer_id", "id", KeyForm.EXACT));
        assertThat(join.relationship()).isEqualTo(Relationship.MANY_TO_ONE);
        assertThat(join.resultRows()).isEqualTo(60);
        assertThat(suggester.relationships(List.of(customers, orders)))
                .map(link -> List.of(link.fromTable(), link.toTable(), link.keys()))
                .containsExactly(List.of("orders", "customers", join.keys()));
    }

    @Test
    void summariesNameTheirColumns() {
        Suggestion.Pivot pivot = suggester.pivots(orders, "REGION", "channel").get(0);

        assertThat(List.of(pivot.index().get(0).column(), pivot.header().get(0).column()))
                .containsExactlyInAnyOrder("region", "channel");
        assertThat(pivot.valueColumn()).contains("amount");
        assertThat(suggester.roles(orders))
                .filteredOn(column -> column.role() == Role.MEASURE)
                .map(Suggestion.ColumnRole::column)
                .containsExactly("amount");
        assertThat(suggester.withTop(1).pivots(orders)).hasSize(1);
        assertThat(suggester.nextOperators(orders, Operator.JOIN)).hasSize(7);
    }

    @Test
    void messyTablesGetANewShape() {
        assertThat(suggester.unpivots(targets).get(0).valueColumns()).containsExactly("2021", "2022", "2023");
        assertThat(Suggester.reshape(
                                targets, suggester.reshapings(targets).get(0).steps())
                        .rows())
                .hasSize(9)
                .contains(new Object[] {"South", 2022L, 28L});
        assertThat(suggester.records(pages).get(0).resultRows()).isEqualTo(2);
    }

    @Test
    void aTableWithoutRowsOrColumnsIsNoError() {
        for (List<String> columns : List.of(List.<String>of(), List.of("a", "b"))) {
            MemoryTable empty = Tables.of("empty", columns, List.of());

            assertThat(List.of(
                            suggester.joins(empty, orders),
                            suggester.relationships(List.of(empty, customers)),
                            suggester.roles(empty),
                            suggester.pivots(empty),
                            suggester.unpivots(empty),
                            suggester.nextOperators(empty),
                            suggester.reshapings(empty),
                            suggester.records(empty)))
                    .allMatch(List::isEmpty);
        }
    }

    @Test
    void javaValuesKeepTheirMeaning() {
        LocalDate day = LocalDate.of(2024, 2, 29);
        MemoryTable table = Tables.of(
                "t",
                List.of("a", "A", "", "code", "day"),
                List.of(
                        List.of(0.1f, BigInteger.TEN.pow(20), DayOfWeek.MONDAY, "012", day),
                        Arrays.asList(2, null, 'x', "13", java.sql.Date.valueOf(day))));

        assertThat(table.columnNames()).containsExactly("a", "A_2", "column3", "code", "day");
        assertThat(table.rows())
                .containsExactly(
                        new Object[] {new BigDecimal("0.1"), BigDecimal.TEN.pow(20), "MONDAY", "012", day},
                        new Object[] {new BigDecimal("2.0"), null, "x", "13", day});
        assertThat(Tables.ofMaps("t", List.of(Map.of("a", 1), Map.of("b", true)))
                        .columns())
                .containsExactly(new Column("a", DataType.INTEGER), new Column("b", DataType.BOOLEAN));
    }

    @Test
    void badInputIsNamed() {
        assertThatThrownBy(() -> Tables.of("t", List.of("a", "b"), List.of(List.of(1, 2), List.of(3))))
                .isInstanceOf(SuggestException.class)
                .hasMessage("Row 2 of t has 1 value for 2 columns.");
        assertThatThrownBy(() -> suggester.pivots(orders, "regoin")).hasMessageContaining("region");
        assertThatThrownBy(() -> suggester.withTop(0)).hasMessageContaining("at least 1");
    }

    @Test
    void threadsShareASuggesterAndItsTables() throws Exception {
        // Models of its own, so that the threads also race to load them.
        Suggester shared = suggester.withModels(new Models(Models.SHIPPED_STORE));
        Callable<List<?>> work = () -> everything(shared);
        ExecutorService threads = Executors.newFixedThreadPool(8);
        try {
            List<Future<List<?>>> answers = threads.invokeAll(Collections.nCopies(24, work));
            List<?> alone = everything(suggester);
            for (Future<List<?>> answer : answers) {
                assertThat(answer.get()).isEqualTo(alone);
            }
        } finally {
            threads.shutdown();
        }
    }

    private List<?> everything(Suggester asked) {
        return List.of(
                asked.joins(orders, customers),
                asked.relationships(List.of(orders, customers)),
                asked.roles(orders),
                asked.pivots(orders),
                asked.unpivots(targets),
                asked.nextOperators(orders),
                asked.reshapings(targets),
                asked.records(pages));
    }

    @Test
    void cleansAndStacksTables() {
        MemoryTable first = Tables.of(
                "a",
                List.of("city", "unit price"),
                List.of(List.of("Oslo", "2.5"), List.of("oslo", "ERROR"), List.of("Oslo", "1.5")));
        MemoryTable second = Tables.of("b", List.of("Unit_Price", "city"), List.of(List.of("3.25", "Rome")));
        Suggester suggester = Suggester.create();

        assertThat(suggester.cleanings(first))
                .extracting(fix -> fix.kind().name())
                .containsExactlyInAnyOrder("ALL", "MISSING_MARKS", "SPELLINGS");
        assertThat(suggester.columnMatches(first, second))
                .extracting(Suggestion.MatchedColumns::right)
                .containsExactly("city", "Unit_Price");
        assertThat(suggester.concat(List.of(Suggester.clean(first), second)).rows())
                .map(Arrays::toString)
                .containsExactly("[Oslo, 2.50]", "[Oslo, null]", "[Oslo, 1.50]", "[Rome, 3.25]");
    }
}
