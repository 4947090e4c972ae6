package calcitesuggest.driver.next;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import calcitesuggest.driver.Playground;
import calcitesuggest.udfs.catalog.ReadingCost;
import calcitesuggest.udfs.table.Session;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class NextStepTest {
    @RegisterExtension
    final Playground sql = new Playground();

    private Map<String, Object> step(String table, String operator) {
        return sql.first("SELECT * FROM SUGGEST_NEXT(" + table + ") WHERE operator = '" + operator + "'");
    }

    /** The rows of an operator's SQL, which must also read back as that operator. */
    private List<String> resultOf(String table, String operator) {
        String query = (String) step(table, operator).get("sql_text");
        assertThat(query).as("%s", step(table, operator)).isNotNull();
        assertThat(step("(" + query + ")", operator)).containsEntry("history", operator);
        return sql.lines(query);
    }

    @Test
    void givesAllSevenWithScoresThatAddUp() {
        sql.csv("t", "region,amount / N,1 / N,2 / S,3");
        List<Map<String, Object>> steps = sql.query("SELECT * FROM SUGGEST_NEXT(t)");

        assertThat(steps)
                .extracting(step -> step.get("operator"))
                .containsExactlyInAnyOrder("JOIN", "GROUPBY", "PIVOT", "UNPIVOT", "CONCAT", "DROPNA", "FILLNA");
        assertThat(steps.stream()
                        .mapToDouble(step -> (Double) step.get("score"))
                        .sum())
                .isCloseTo(1, within(0.01));
        assertThat(step("t", "JOIN")).containsEntry("sql_text", null);
        assertThat(step("t", "DROPNA")).containsEntry("sql_text", null);
    }

    @Test
    void takesTheHistoryIntoAccount() {
        sql.csv("t", "region,amount / N,1 / N, / S,3");
        String fill = "SELECT score FROM SUGGEST_NEXT(t, '%s') WHERE operator = 'FILLNA'";

        assertThat((Double) sql.first(fill.formatted("join, FILLNA")).get("score"))
                .isGreaterThan((Double) sql.first(fill.formatted("")).get("score"));
        assertThat(sql.error(fill.formatted("SORT"))).hasMessageContaining("choose from JOIN, GROUPBY");
    }

    @Test
    void aPartnerInReachRaisesItsOperatorAndTheLackOfOneLowersIt() {
        sql.csv("orders", "id,customer_id / 1,C2 / 2,C2 / 3,C1 / 4,C3");
        double join = score("orders", "JOIN");
        double stack = score("orders", "CONCAT");

        sql.csv("wards", "ward,beds / ICU,20 / ER,35");
        assertThat(score("orders", "JOIN")).isLessThan(join);
        assertThat(score("orders", "CONCAT")).isLessThan(stack);

        sql.csv("customers", "customer_id,name / C1,Ann / C2,Bo / C3,Cy");
        sql.csv("late_orders", "id,customer_id / 5,C1 / 6,C3");
        assertThat(score("orders", "JOIN")).isGreaterThan(join);
        assertThat(score("orders", "CONCAT")).isGreaterThan(stack);
    }

    private double score(String table, String operator) {
        return (Double) step(table, operator).get("score");
    }

    @Test
    void joinsThePartnerInReach() {
        sql.csv("orders", "id,customer_id / 1,C2 / 2,C2 / 3,C1 / 4,C3");
        sql.csv("customers", "customer_id,name / C1,Ann / C2,Bo / C3,Cy");
        sql.csv("wards", "id,code / 1,ICU / 2,ER");
        sql.file("broken.xlsx", "not a workbook");

        assertThat(resultOf("orders", "JOIN")).containsExactlyInAnyOrder("1,C2,Bo", "2,C2,Bo", "3,C1,Ann", "4,C3,Cy");
    }

    @Test
    void prefersALookupToAJoinOfManyToMany() {
        sql.csv("orders", "id,seller_code,item / 1,S1,P2 / 2,S1,P2 / 3,S2,P1 / 4,S2,P3 / 5,S3,P9 / 6,S3,P1");
        sql.csv("seller_areas", "seller_code,area / S1,North / S1,East / S2,South / S2,West / S3,Centre");
        sql.csv("products", "code,title / P1,Tea / P2,Jam / P3,Oil / P4,Salt");

        assertThat((String) step("orders", "JOIN").get("reason")).contains("products.code");
    }

    @Test
    void findsAPartnerAmongAThousandTablesWithoutReadingThem() {
        sql.csv("orders", "id,product_code / 1,P2 / 2,P2 / 3,P1 / 4,P3");
        sql.csv("products", "product_code,title / P1,Tea / P2,Jam / P3,Oil");
        IntStream.range(0, 1000).forEach(i -> sql.csv("log" + i, "k,v / " + i + ",x"));

        assertThat((String) step("orders", "JOIN").get("reason")).contains("products.product_code");
        assertThat(Session.of(sql.connection()).catalog().tablesIn(List.of()))
                .filteredOn(entry -> entry.unwrap(ReadingCost.class)
                        .orElseThrow()
                        .keptSample()
                        .isPresent())
                .hasSizeBetween(2, 40);
    }

    @Test
    void groups() {
        sql.csv("t", "region,amount / N,1 / N,2 / S,4");

        assertThat(resultOf("t", "GROUPBY")).containsExactly("N,2,3", "S,1,4");
    }

    @Test
    void aSavedSumKeepsTheFractionsOfALaterFile() {
        sql.csv("t", "region,amount / N,1 / N,2 / S,4");
        String saved = (String) step("t", "GROUPBY").get("sql_text");
        sql.csv("t", "region,amount / N,1.25 / N,2.25 / S,4.50");

        assertThat(sql.lines(saved)).containsExactly("N,2,3.50", "S,1,4.50");
    }

    @Test
    void pivots() {
        sql.csv("t", "region,year,amount / N,2023,1 / N,2024,2 / S,2023,4 / S,2024,8 / W,2023,16 / W,2024,32");

        assertThat(resultOf("t", "PIVOT")).containsExactly("N,1,2,", "S,4,8,", "W,16,32,");
    }

    @Test
    void unpivotsFirstWhenColumnsAreYears() {
        sql.csv("t", "country,2021,2022,2023 / Peru,1,2,3 / Chad,4,,6");

        assertThat(sql.first("SELECT * FROM SUGGEST_NEXT(t, top => 1)")).containsEntry("operator", "UNPIVOT");
        assertThat(resultOf("t", "UNPIVOT"))
                .containsExactly(
                        "Peru,2021,1", "Peru,2022,2", "Peru,2023,3", "Chad,2021,4", "Chad,2022,", "Chad,2023,6");
    }

    @Test
    void stacksMonthlyFilesByColumnNameAndLeavesOutACopy() {
        sql.csv("sales_jan", "shop,sku,code,units,price / a,x,1,2,3");
        sql.csv("sales_feb", "price,Units,code,sku,shop,note / 4.25,5,B7,y,b,late");
        sql.csv("sales_mar", "shop,sku,code,units,price / c,z,2,,6");
        sql.csv("sales_mar_copy", "shop,sku,code,units,price / c,z,2,,6");

        assertThat(resultOf("sales_jan", "CONCAT"))
                .containsExactlyInAnyOrder(
                        "a,x,1,2,3.00,,jan,sales_jan",
                        "b,y,B7,5,4.25,late,feb,sales_feb",
                        "c,z,2,,6.00,,mar,sales_mar");
    }

    @Test
    void stackingKeepsAValueThatNoSampleHolds() {
        sql.csv("sales_jan", "shop,units,sent / a,1,2024-01-05");
        sql.file("sales_feb.csv", "shop,units,sent\n" + "b,2,\n".repeat(400_000) + "c,3,2024-02-06 10:30:00\n");

        assertThat(sql.lines("SELECT sent FROM (" + step("sales_jan", "CONCAT").get("sql_text") + ") WHERE shop = 'c'"))
                .containsExactly("2024-02-06 10:30:00");
    }

    @Test
    void dropsRowsWithGapsButNotForAMostlyEmptyColumn() {
        sql.csv("t", "shop,amount,comment / a,1, / b,, / c,3,late / d,4,");

        assertThat(resultOf("t", "DROPNA")).containsExactly("a,1,", "c,3,late", "d,4,");
        assertThat(step("t", "DROPNA")).containsEntry("reason", "This leaves out 1 of 4 rows, for gaps in amount.");
    }

    @Test
    void fillsAmountsAndTextButNoYearOrRate() {
        sql.csv("t", "shop,year,amount,tax_rate / a,2023,1,0.2 / ,,,0.1 / c,2024,3,");

        assertThat(resultOf("t", "FILLNA")).containsExactly("a,2023,1,0.2", "(unknown),,0,0.1", "c,2024,3,");
    }

    @Test
    void pointsToTidyOnlyWhereATableNeedsIt() {
        sql.csv("report", "item,amt / a,1 / b,2 / East total,3 / c,4 / d,5 / West total,9 / Grand total,12");
        sql.csv("plain", "item,amt / a,1 / b,2 / c,7");

        String tidy = (String) step("report", "GROUPBY").get("tidy_first");
        assertThat(sql.lines("SELECT SUM(amt) FROM (" + tidy + ")")).containsExactly("12");
        assertThat(step("plain", "GROUPBY")).containsEntry("tidy_first", null);
    }

    @Test
    void hasNothingToSayOfAnEmptyTable() {
        sql.csv("empty", "a,b");
        sql.csv("gaps", "a,b / 1,");

        assertThat(sql.query("SELECT * FROM SUGGEST_NEXT(\"empty\")")).isEmpty();
        assertThat(sql.query("SELECT * FROM SUGGEST_NEXT((SELECT b FROM gaps)) WHERE sql_text IS NOT NULL"))
                .isEmpty();
    }
}
