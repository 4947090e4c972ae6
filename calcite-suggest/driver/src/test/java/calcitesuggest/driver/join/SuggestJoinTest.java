package calcitesuggest.driver.join;

import static org.assertj.core.api.Assertions.assertThat;

import calcitesuggest.SuggestException.Code;
import calcitesuggest.driver.Playground;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class SuggestJoinTest {
    @RegisterExtension
    final Playground sql = new Playground();

    /** The first rows are those of Auto-Suggest's Figure 5; the rest give the overlaps that its Example 1 describes. */
    @Test
    void joinsBestsellersOnTitlesAlthoughTheNumbersOverlapMore() {
        sql.csv(
                "bestsellers",
                "author,bestsellers_date,title,description,publisher,rank,rank_on_list"
                        + " / Dean R Koontz,2008-05-24,ODD HOURS,Odd Thomas,Bantam,0,1"
                        + " / Stephanie Meyer,2008-05-24,THE HOST,Aliens have taken control,Little Brown,1,2"
                        + " / Emily Giffin,2008-05-24,LOVE THE ONE,A happy marriage,St. Martin's,2,3"
                        + " / Patricia Cornwell,2008-05-24,THE FRONT,A state investigator,Putnam,0,4 / "
                        + rows(
                                16,
                                i -> "Author " + i + ",2008-05-24,BOOK " + i + ",Plot " + i + ",Putnam,0," + (i + 4)));
        sql.csv(
                "history",
                "title_on_list,weeks_on_list / 10TH ANNIVERSARY,8 / 11/22/63,9 / 11TH HOUR,8 / 1225 CHRISTMAS TREE,4"
                        + " / 12TH OF NEVER,6 / ODD HOURS,5 / THE HOST,20 / "
                        + rows(9, i -> "BOOK " + i + "," + (1 + i * 7 % 12)));
        assertThat(best("bestsellers, history"))
                .containsEntry("left_columns", "title")
                .containsEntry("right_columns", "title_on_list")
                .containsEntry("join_type", "LEFT");
    }

    @Test
    void eachGroupsPeakIsJoinedOnThePeakToo() {
        sql.csv(
                "bids",
                "lot,bidder,offer / " + rows(60, i -> "L" + i % 12 + ",B" + i % 7 + "," + (10 + i / 12 * 5 + i % 3)));
        sql.csv("peaks", "lot,offer / " + rows(12, i -> "L" + i % 12 + "," + (30 + i % 3)));
        assertThat(best("bids, peaks")).containsEntry("left_columns", "lot, offer");
    }

    @Test
    void aKeyTakesInARenamedColumnThatMakesItUnique() {
        sql.csv(
                "births",
                "name,sex,born / " + rows(60, i -> "N" + i / 2 + "," + "FM".charAt(i % 2) + "," + (100 + i * 7)));
        sql.csv(
                "deaths",
                "name,gender,died / " + rows(50, i -> "N" + i / 2 + "," + "FM".charAt(i % 2) + "," + (900 + i)));
        assertThat(best("births, deaths")).containsEntry("right_columns", "name, gender");
    }

    @Test
    void sharedNamesAndTwoCountersAreNoEvidence() {
        sql.csv("cars", "id,code / 1,RED / 2,BLU");
        sql.csv("wards", "id,code / 1,ICU / 2,ER");
        assertThat(sql.query("SELECT * FROM SUGGEST_JOIN(cars, wards) WHERE score >= 0.5"))
                .isEmpty();
    }

    @Test
    void aColumnNamedAfterTheOtherTableBeatsTheSharedId() {
        sql.csv("orders", "id,customer_id / 1,2 / 2,2 / 3,1");
        sql.csv("customers", "id,name / 1,Ann / 2,Bo / 3,Cy");
        assertThat(sql.lines("SELECT left_columns, right_columns, relationship FROM SUGGEST_JOIN(orders, customers)"))
                .containsExactly("customer_id,id,N:1", "id,id,1:1");
        assertThat(best("customers, orders")).containsEntry("right_columns", "customer_id");
        assertThat(reason(best("orders, customers")))
                .startsWith("100% of orders.customer_id is found in customers.id, which is unique");
    }

    @Test
    void codesWithLeadingZerosMeetNumbersAndStayText() {
        sql.csv("a", "fips / 01 / 12");
        sql.csv("b", "fips,state / 1,AL / 12,FL");
        Map<String, Object> join = best("a, b");
        assertThat(reason(join)).contains("text is read as whole numbers");
        assertThat(result(join)).containsExactlyInAnyOrder("01,1,AL", "12,12,FL");
    }

    @Test
    void aConversionCannotFail() {
        sql.csv("a", "k / 7 / 8");
        sql.csv("b", "k / 7 / 8 / X9");
        assertThat(best("a, b")).containsEntry("matched_pairs", 2L).containsEntry("right_null_keys", 1L);
        assertThat(result(best("a, b"))).containsExactlyInAnyOrder("7,7", "8,8");
    }

    @Test
    void nullKeysMatchNothingAndAreCountedApart() {
        sql.csv("a", "k,x / 5,p / ,q");
        sql.csv("b", "k,y / 5,r / ,s / ,t");
        Map<String, Object> join = best("a, b");
        assertThat(join)
                .containsEntry("matched_pairs", 1L)
                .containsEntry("relationship", "1:1")
                .containsEntry("left_match", 1.0)
                .containsEntry("left_null_keys", 1L)
                .containsEntry("right_null_keys", 2L);
        assertThat(reason(join)).contains("2 rows of b with a NULL");
        assertThat(result(join)).contains("5,p,r").hasSize(Math.toIntExact((long) join.get("result_rows")));
    }

    @Test
    void warnsThatAOneToManyJoinRepeatsAmounts() {
        sql.csv("orders", "oid,amount / 1,50 / 2,30");
        sql.csv("lines", "oid,sku / 1,a / 1,b / 2,a");
        Map<String, Object> join = best("orders, lines");
        assertThat(join).containsEntry("relationship", "1:N").containsEntry("result_rows", 3L);
        assertThat(reason(join)).contains("one-to-many: 2 rows of orders become 3, so sums of its columns");
    }

    @Test
    void flagsManyToMany() {
        sql.csv("days", "d / 1");
        sql.csv("jobs", "d,cost / 1,10 / 1,20");
        sql.csv("logs", "d,note / 1,a / 1,b");
        assertThat(sql.lines("SELECT SUM(cost) FROM (" + best("days, jobs").get("sql_text") + ")"))
                .containsExactly("30");
        assertThat(best("jobs, logs")).containsEntry("relationship", "N:M").containsEntry("result_rows", 4L);
        assertThat(reason(best("jobs, logs"))).contains("many-to-many");
    }

    @Test
    void findsACompositeKeyUnderOtherNames() {
        sql.csv("sales", "shop,yr,sold / " + rows(60, i -> "S" + i % 4 + "," + (2020 + i % 5) + "," + (i * 37 + 900)));
        sql.csv("goals", "store,year,goal / " + rows(20, i -> "S" + i % 4 + "," + (2020 + i % 5) + "," + i * 5000));
        assertThat(best("sales, goals"))
                .containsEntry("left_columns", "shop, yr")
                .containsEntry("right_columns", "store, \"year\"")
                .containsEntry("relationship", "N:1");
    }

    @Test
    void foldsCaseAndTrimsOnlyWhereThatHelpsAndMergesNoKeys() {
        sql.csv("visits", "city,n / oslo,1 / \"ROME \",2 / Oslo,3 / Lima,4");
        sql.csv("cities", "city,land / Oslo,NO / Rome,IT / Lima,PE");
        assertThat(best("visits, cities")).containsEntry("left_match", 1.0);
        assertThat(reason(best("visits, cities"))).contains("letter case");
        sql.csv("clicks", "link,n / aB,1 / aB,2 / Ab,3 / cd,4");
        sql.csv("links", "link,url / aB,x / Ab,y / ab,z / cd,w");
        assertThat(best("clicks, links")).containsEntry("result_rows", 4L).containsEntry("relationship", "N:1");
    }

    @Test
    void suggestsNoComparisonWhoseCountDependsOnTheEngine() {
        sql.csv("a", "street,id / ΟΔΟΣ,9007199254740993 / Main,9007199254740992");
        sql.csv("b", "street,id / οδος,9.007199254740992e15 / Main,1e-30");
        assertThat(sql.lines("SELECT left_columns, matched_pairs FROM SUGGEST_JOIN(a, b)"))
                .containsExactly("street,2", "street,1");
        assertThat((String) best("a, b").get("sql_text")).doesNotContain("LOWER");
        assertThat(sql.lines("SELECT COUNT(b_id) FROM (" + best("a, b").get("sql_text") + ")"))
                .containsExactly("2");
    }

    @Test
    void givesAnEqualKeyOnceAndPrefixesOtherClashes() {
        sql.csv("pets", "owner_id,name,pets_name / 11,Rex,x / 11,Tom,y / 12,Kit,z");
        sql.csv("owners", "owner_id,Name / 11,Ann / 12,Bo");
        assertThat(sql.first((String) best("pets, owners").get("sql_text")).keySet())
                .containsExactly("owner_id", "pets_name_2", "pets_name", "owners_Name");
    }

    @Test
    void joinsATableToItselfByAnotherColumn() {
        sql.csv("staff", "id,name,manager_id / 1,Ann, / 2,Bo,1 / 3,Cy,1 / 4,Di,2");
        Map<String, Object> join = best("staff, staff");
        assertThat(List.of(join.get("left_columns"), join.get("right_columns")))
                .containsExactlyInAnyOrder("id", "manager_id");
        assertThat(result(join)).hasSize(Math.toIntExact((long) join.get("result_rows")));
    }

    @Test
    void joinsTablesOf2000Columns() {
        for (String name : List.of("a", "b")) {
            int offset = name.equals("a") ? 0 : 1500;
            sql.csv(
                    name,
                    "k," + cells(i -> name + "_" + i) + " / p," + cells(i -> "" + (i + offset)) + " / q,"
                            + cells(i -> "" + i % 7));
        }
        Map<String, Object> join = best("a, b");
        assertThat(join).containsEntry("left_columns", "k").containsEntry("right_columns", "k");
        assertThat(sql.query((String) join.get("sql_text")))
                .hasSize(2)
                .allSatisfy(row -> assertThat(row).hasSize(3999));
    }

    @Test
    void countsExactlyBeyondTheSample() {
        sql.csv("orders", "order_no,customer_id / " + rows(30_000, i -> i + ",C" + i % 25_000));
        sql.csv("customers", "id,region / " + rows(24_000, i -> "C" + i + ",r" + i % 3));
        assertThat(best("orders, customers"))
                .containsEntry("matched_pairs", 29_000L)
                .containsEntry("right_match", 1.0)
                .containsEntry("sampled", false);
    }

    @Test
    void hasNothingToSayOfEmptyOrNullTables() {
        sql.csv("a", "k,x / 1,p / 2,q");
        sql.csv("nulls", "k,y / ,r / ,s");
        assertThat(sql.query("SELECT * FROM SUGGEST_JOIN(a, nulls)")).isEmpty();
        assertThat(sql.query("SELECT * FROM SUGGEST_JOIN((SELECT * FROM a WHERE k > 9), a)"))
                .isEmpty();
        assertThat(sql.error("SELECT * FROM SUGGEST_JOIN(a, nuls)").getMessage())
                .contains("nulls");
        assertThat(sql.error("SELECT * FROM SUGGEST_JOIN(a, a, top => 0)").code())
                .isEqualTo(Code.BAD_ARGUMENT);
    }

    private Map<String, Object> best(String tables) {
        return sql.first("SELECT * FROM SUGGEST_JOIN(" + tables + ")");
    }

    private List<String> result(Map<String, Object> join) {
        return sql.lines((String) join.get("sql_text"));
    }

    private static String reason(Map<String, Object> join) {
        return (String) join.get("reason");
    }

    private static String rows(int count, IntFunction<String> row) {
        return IntStream.rangeClosed(1, count).mapToObj(row).collect(Collectors.joining(" / "));
    }

    private static String cells(IntFunction<String> cell) {
        return IntStream.range(1, 2000).mapToObj(cell).collect(Collectors.joining(","));
    }
}
