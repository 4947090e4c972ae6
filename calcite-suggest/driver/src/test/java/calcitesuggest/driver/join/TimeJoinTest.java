package calcitesuggest.driver.join;

import static org.assertj.core.api.Assertions.assertThat;

import calcitesuggest.SuggestException.Code;
import calcitesuggest.driver.Playground;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TimeJoinTest {
    private static final String SALES =
            "sold_on,qty / 2024-01-15,1 / 2024-01-31,2 / 2024-02-01,3 / 2024-04-20,4 / 2023-12-24,5";

    @RegisterExtension
    final Playground sql = new Playground();

    @Test
    void aWeekendTakesFridaysRateInItsOwnCurrency() {
        sql.csv(
                "sales",
                "order_date,currency,amount / 2024-03-01,USD,10 / 2024-03-02,GBP,20 / 2024-03-03,USD,30 / 2024-03-04,GBP,40 / 2024-02-01,USD,50");
        sql.csv(
                "rates",
                "rate_date,currency,rate / 2024-03-01,USD,1.08 / 2024-03-01,GBP,0.85 / 2024-03-04,USD,1.09 / 2024-03-04,GBP,0.86");

        Map<String, Object> join = best("sales, rates");

        assertThat(run("amount, rate", join))
                .containsExactlyInAnyOrder("10,1.08", "20,0.85", "30,1.08", "40,0.86", "50,");
        assertThat((String) join.get("sql_text")).contains("\nLEFT ASOF JOIN");
        assertThat((String) join.get("reason"))
                .contains("latest rate_date on or before", "2 rows take an earlier day's, by up to 2 days");
        assertThat(sql.lines((String) join.get("unmatched_sql"))).containsExactly("2024-02-01,USD,50");
        assertThat(sql.error("SELECT * FROM AUTO_JOIN(sales, rates)").code()).isEqualTo(Code.UNSURE);
        assertThat(sql.lines("SELECT column_name FROM SUGGEST_GROUPBY((" + join.get("sql_text")
                        + ")) WHERE aggregate_function = 'SUM'"))
                .containsExactly("amount");
    }

    /** A correlated subquery is the oracle. Odd seeds have times of day, and every third one a key that needs converting. */
    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3, 4})
    void asOfAgreesWithASubquery(long seed) {
        Random random = new Random(seed);
        LocalDate start = LocalDate.of(2024, 1, 1);
        List<String> orders = new ArrayList<>(List.of("order_no,ordered,sku"));
        List<String> prices = new ArrayList<>(List.of("sku,valid_from,price"));
        for (int i = 0; i < 60; i++) {
            String sku = (seed % 3 == 0 ? "tea" : "TEA") + random.nextInt(5);
            orders.add((9000 + i) + ","
                    + (i == 7 ? "" : start.plusDays(random.nextInt(90)) + (seed % 2 == 0 ? "" : " 13:45:00")) + ","
                    + sku);
        }
        for (int i = 0; i < 16; i++) {
            prices.add("TEA" + i % 4 + "," + start.plusDays(i / 4 * 20 + random.nextInt(15)) + "," + (100 + i) + ".50");
        }
        sql.csv("orders", String.join(" / ", orders));
        sql.csv("prices", String.join(" / ", prices));

        Map<String, Object> join = best("orders, prices");

        assertThat(run("order_no, price", join))
                .hasSize(60)
                .containsExactlyInAnyOrderElementsOf(sql.lines("SELECT order_no, (SELECT MAX(price) FROM prices p"
                        + " WHERE p.sku = UPPER(o.sku) AND p.valid_from <= o.ordered) FROM orders o"));
        assertThat(run("COUNT(price)", join))
                .containsExactly(join.get("matched_pairs").toString());
    }

    @Test
    void aSingleSeriesNeedsNoOtherKeyButAFlowIsNeverCarriedOn() {
        sql.csv("sales", "day,qty / 2024-03-01,1 / 2024-03-02,2 / 2024-03-04,3 / 2024-03-05,4");
        sql.csv("ecb", "day,USD / 2024-03-01,1.08 / 2024-03-04,1.09 / 2024-03-05,1.10");
        sql.csv("takings", "day,revenue / 2024-03-01,500 / 2024-03-04,700 / 2024-03-05,900");

        assertThat(run("qty, USD", best("sales, ecb")))
                .containsExactlyInAnyOrder("1,1.08", "2,1.08", "3,1.09", "4,1.10");
        assertThat(sql.lines("SELECT sql_text FROM SUGGEST_JOIN(sales, takings)"))
                .isNotEmpty()
                .noneMatch(text -> text.contains("ASOF"));
    }

    @Test
    void aSeriesThatHasEndedDoesNotComeFirst() {
        sql.csv("sales", "day,qty / 2024-03-01,1 / 2024-03-04,2 / 2024-03-05,3 / 2025-06-01,4");
        sql.csv("rates", "day,rate / 2024-03-01,1.08 / 2024-03-04,1.09 / 2024-03-05,1.10");

        List<String> reasons = sql.lines("SELECT reason FROM SUGGEST_JOIN(sales, rates)");

        assertThat(reasons.get(0)).doesNotContain("latest");
        assertThat(reasons.get(1)).contains("by up to 453 days, 1 of them after the last that rates has");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "start_date,end_date,v / 2024-01-01,2024-01-31,a / 2024-02-01,2024-02-29,b / 2024-04-01,,c | a a b c -",
                "valid_from,valid_to,v / 2024-01-01,2024-01-31,a / 2024-01-31,2024-04-20,b / 2024-04-20,2024-06-01,c | a b b c -",
                "month,v / 2024-01,a / 2024-02,b / 2024-03,x / 2024-04,c | a a b c -",
                "period,v / Jan 2024,a / Feb 2024,b / Dec 2023,d | a a b - d",
                "yyyymm,v / 202401,a / 202402,b / 202404,c | a a b c -",
                "month,v / 2024-01-31,a / 2024-02-29,b / 2024-04-30,c | a a b c -",
                "year,month,v / 2024,1,a / 2024,2,b / 2023,1,x / 2023,12,d | a a b - d",
                "quarter,v / 2024-Q1,a / 2024-Q2,b / 2023-Q4,d | a a a b d",
                "year,v / 2023,d / 2024,a / 2025,x | a a a a d",
                "sold_key,v / 20240115,a / 20240131,b / 20240201,c / 20240420,d / 20240421,x | a b c d -"
            })
    void aDayMeetsItsRangeOrPeriod(String table, String expected) {
        sql.csv("sales", SALES);
        sql.csv("plans", table);

        Map<String, Object> join = best("sales, plans");

        List<String> found = sql.lines("SELECT COALESCE(v, '-') FROM (" + join.get("sql_text") + ") ORDER BY qty");
        assertThat(String.join(" ", found)).isEqualTo(expected);
        assertThat(join)
                .containsEntry(
                        "matched_pairs",
                        found.stream().filter(value -> !value.equals("-")).count());
    }

    @Test
    void rangesThatOverlapAreNotSuggested() {
        sql.csv("sales", SALES);
        sql.csv("campaigns", "start_date,end_date,v / 2024-01-01,2024-02-15,a / 2024-01-20,2024-05-01,b");

        assertThat(sql.query("SELECT * FROM SUGGEST_JOIN(sales, campaigns)")).isEmpty();
    }

    @Test
    void textInAnotherDateFormatIsMetUnlessDayAndMonthCouldBeEitherWayRound() {
        sql.h2("""
                CREATE TABLE sales (sale_date DATE, qty INT); CREATE TABLE logs (log_date VARCHAR, v VARCHAR);
                INSERT INTO sales VALUES (DATE '2024-01-02', 1), (DATE '2024-02-01', 2), (DATE '2024-01-25', 3);
                INSERT INTO logs VALUES ('02/01/2024', 'a'), ('01/02/2024', 'b'), ('25/01/2024', 'c')""");

        assertThat(run("qty, v", best("db.sales, db.logs"))).containsExactlyInAnyOrder("1,a", "2,b", "3,c");
        assertThat(sql.lines("SELECT qty, v FROM AUTO_JOIN(db.logs, db.sales)"))
                .containsExactlyInAnyOrder("1,a", "2,b", "3,c");
        assertThat(sql.query("SELECT * FROM SUGGEST_JOIN(db.sales, (SELECT * FROM db.logs WHERE v < 'c'))"))
                .isEmpty();
    }

    @Test
    void aPeriodAndASpelledKeyGoTogether() {
        sql.csv(
                "sales",
                "sold_on,country,qty / 2023-05-02,Russia,1 / 2024-07-09,Russia,2 / 2024-01-31,Laos,3 / 2023-03-08,Iran,4");
        sql.csv("gdp", "country,year,v / RUS,2023,a / RUS,2024,b / LAO,2023,x / LAO,2024,c / IRN,2023,d / IRN,2024,y");

        assertThat(run("qty, v", best("sales, gdp"))).containsExactlyInAnyOrder("1,a", "2,b", "3,c", "4,d");
    }

    private Map<String, Object> best(String arguments) {
        return sql.first("SELECT * FROM SUGGEST_JOIN(" + arguments + ")");
    }

    private List<String> run(String items, Map<String, Object> join) {
        return sql.lines("SELECT " + items + " FROM (" + join.get("sql_text") + ")");
    }
}
