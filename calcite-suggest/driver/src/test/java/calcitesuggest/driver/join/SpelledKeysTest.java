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
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SpelledKeysTest {
    private static final String RESULTS = "team,goals / Arsenal,3 / Chelsea,1 / Tottenham Hotspurs,2 / Manchester Utd,0"
            + " / Everton,4 / Arsenal,5 / Real Madrid,6 / Liverpool FC,7";
    private static final String CLUBS = "club,ground / Arsenal FC,Emirates / Chelsea FC,Bridge / Tottenham Hotspur,Lane"
            + " / Manchester United,Trafford / Manchester City,Etihad / Everton FC,Goodison / Liverpool FC,Anfield";

    @RegisterExtension
    final Playground sql = new Playground();

    /** The left rows are numbered by x, and the right ones by y in the order of their partners. */
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '~',
            value = {
                "city / São Paulo / Köln / Tromsø / Oslo | city / Sao Paulo / Koln / Tromso / Oslo | REPLACE(",
                "title / Rain / Yer Blues / Help Me | song / «Rain» / «Yer blues» / «Help me» | LOWER(",
                "part / A007 / A012 / B020 / B100 | part / A7 / A12 / B20 / B100 | VALUES",
                "governor / Gov. Gray Davis / Gov. Earl Warren / Gov. Pete Wilson | name / Gray Davis / Earl Warren / Pete Wilson"
                        + " | REPLACE(a.governor, 'Gov. ', '')",
                "customer / C-0104 / C-0230 / C-0007 | customer_no / 104 / 230 / 7 | SAFE_INTEGER(",
                "login / alee / bmarsh / cdiaz | email / alee@x.org / bmarsh@y.com / cdiaz@z.net | SPLIT_PART(b.email, '@', 1)",
                "first,last / Ann,Lee / Bo,Marsh / Cy,Diaz | name / Ann Lee / Bo Marsh / Cy Diaz | ~|| ' ' ||~",
                "name / Ann Lee / Bo Marsh / Cy Diaz | email / alee@x.org / bmarsh@x.org / cdiaz@x.org | SUBSTRING(",
                "name / \"Lee, Ann\" / \"Marsh, Bo\" / \"Diaz, Cy\" | name / Ann Lee / Bo Marsh / Cy Diaz | SPLIT_PART(",
                "phone / (555) 123-4567 / (555) 765-0001 / (212) 999-1234 | phone / 5551234567 / 5557650001 / 2129991234 | REPLACE(",
                "country / Russia / South Korea / Ivory Coast / Niger | country / Russian Federation / \"Korea, Rep.\""
                        + " / Côte d'Ivoire / Niger (the) | ('Russia', 'Russian Federation', 0.99)",
                "land / Saksa / Ranska / Ruotsi | iso3 / DEU / FRA / SWE | ('Saksa', 'DEU', 0.99)",
                "country / 日本 / Германия / مصر | country / JP / DE / EG | VALUES",
                "currency / Euro / Pound Sterling / Schweizer Franken | ccy / EUR / GBP / CHF | VALUES",
                "language / German / français / Farsi | lang / de / fr / fa | VALUES",
                "month / janvier / März / Sept | month / 1 / 3 / 9 | ('März', 3, 0.99)",
                "state / Calif. / Georgia / New York / Texas | state / CA / GA / NY / TX | ('Georgia', 'GA', 0.99)"
            })
    void pairsEveryRowByRules(String left, String right, String written) {
        sql.csv("a", numbered(left, "x", 101));
        sql.csv("b", numbered(right, "y", 501));

        Map<String, Object> join = best("a, b");

        assertThat(join).containsEntry("left_match", 1.0).containsEntry("likeness_pairs", 0L);
        assertThat((String) join.get("sql_text")).contains(written);
        assertThat(run("DISTINCT y - x", join)).containsExactly("400");
    }

    @Test
    void pairsNamesByLikenessAndKeepsThePlainJoin() {
        sql.csv("results", RESULTS);
        sql.csv("clubs", CLUBS);

        List<Map<String, Object>> joins = sql.query("SELECT * FROM SUGGEST_JOIN(results, clubs)");

        assertThat(run("goals, ground", joins.get(0)))
                .containsExactlyInAnyOrder(
                        "3,Emirates",
                        "1,Bridge",
                        "2,Lane",
                        "0,Trafford",
                        "4,Goodison",
                        "5,Emirates",
                        "6,",
                        "7,Anfield");
        assertThat(joins.get(0)).containsEntry("result_rows", 8L).containsEntry("likeness_pairs", 5L);
        assertThat((String) joins.get(0).get("reason"))
                .contains("5 values by likeness (the weakest is '", "'Real Madrid'");
        assertThat(sql.lines((String) joins.get(0).get("unmatched_sql"))).containsExactly("Real Madrid,6");
        assertThat(joins.get(1)).containsEntry("left_columns", "team").containsEntry("matched_pairs", 1L);
    }

    @Test
    void aColumnMayFollowTwoRules() {
        sql.csv(
                "staff",
                "name,x / Ann Lee,1 / Bo Marsh,2 / Cy Diaz,3 / Di Olsen,4 / Ed Park,5 / Flo Katz,6 / Gil Roy,7");
        sql.csv(
                "mail",
                "email,y / alee@x.org,a / bmarsh@x.org,b / cdiaz@x.org,c / dolsen@x.org,d / parke@x.org,e / katzf@x.org,f / zed@x.org,z");

        assertThat(run("x, y", best("staff, mail")))
                .containsExactlyInAnyOrder("1,a", "2,b", "3,c", "4,d", "5,e", "6,f", "7,");
    }

    @Test
    void savedSqlGuessesNothingOnALaterFile() {
        sql.csv("results", RESULTS);
        sql.csv("clubs", CLUBS);
        Map<String, Object> join = best("results, clubs");

        sql.csv("results", "team,goals / Manchester City,1 / Chelsey,2 / Chelsea,3");

        assertThat(run("goals, ground", join)).containsExactlyInAnyOrder("1,Etihad", "2,", "3,Bridge");
    }

    @Test
    void listsThePairsForReviewAndTakesTheVerdict() {
        sql.csv("results", RESULTS);
        sql.csv("clubs", CLUBS);
        String pairs = "SUGGEST_VALUE_MATCHES(results, clubs)";

        assertThat(sql.lines("SELECT left_column, right_column, right_value, matched_by, in_join, reason FROM " + pairs
                        + " WHERE left_value = 'Arsenal'"))
                .containsExactly(
                        "team,club,Arsenal FC,LIKENESS,true,'Arsenal' and 'Arsenal FC' are alike: only the right has 'fc'.");
        assertThat(sql.query("SELECT * FROM SUGGEST_VALUE_MATCHES(results, clubs, 'team', 'club', top => 2)"))
                .hasSize(2);
        Map<String, Object> join = best("results, clubs, rejected => (VALUES ('Arsenal', 'Arsenal FC')),"
                + " accepted => (VALUES ('Real Madrid', 'Manchester City'))");
        assertThat(run("goals, ground", join)).contains("3,", "5,", "6,Etihad", "1,Bridge");
        assertThat(join).containsEntry("matched_pairs", 6L);
        assertThat(best("results, clubs, rejected => (SELECT left_value, right_value FROM " + pairs + ")"))
                .containsEntry("matched_pairs", 1L);
    }

    @Test
    void aBadReviewIsRefused() {
        sql.csv("results", RESULTS);
        sql.csv("clubs", CLUBS);
        String call = "SELECT * FROM SUGGEST_JOIN(results, clubs, ";

        assertThat(sql.error(call + "rejected => (VALUES 'Arsenal'))")).hasMessageContaining("needs two columns");
        assertThat(sql.error(call + "accepted => (VALUES ('Leeds', 'Chelsea FC')))"))
                .hasMessageContaining("'Leeds'");
        assertThat(sql.error(call + "accepted => (VALUES ('Arsenal', 'Chelsea FC'), ('Arsenal', 'Everton FC')))"))
                .hasMessageContaining("second partner");
        assertThat(sql.error("SELECT * FROM SUGGEST_VALUE_MATCHES(results, clubs, 'tem', 'club')")
                        .code())
                .isEqualTo(Code.UNKNOWN_COLUMN);
    }

    @ParameterizedTest
    @CsvSource({
        "Golden Harvest Lager 330 ml, Golden Harvest Lager 500 ml",
        "Golden Harvest Flour 5 kg, Golden Harvest Flour 5 lb",
        "Northern Spring Cup 2019, Northern Spring Cup 2020",
        "Classic Linen Shirt XL, Classic Linen Shirt Small",
        "Henry VII of England, Henry VIII of England",
        "Rocky Mountain Trail, Rocky Mountain Trail II",
        "Harbour Road Lot 1-2, Harbour Road Lot 2-1"
    })
    void aDifferentNumberYearOrSizeIsADifferentThing(String left, String right) {
        sql.csv("results", RESULTS + " / " + left + ",99");
        sql.csv("clubs", CLUBS + " / " + right + ",Wrong");

        assertThat(run("goals, ground", best("results, clubs"))).contains("99,", "3,Emirates");
    }

    @Test
    void knownNamesAreNeverTakenForEachOther() {
        sql.csv(
                "a",
                "country,x / Niger,1 / Austria,2 / Congo,3 / Dominica,4 / Germny,5 / Russia,6 / South Asia,7 / Peru,8");
        sql.csv(
                "b",
                "country,y / Nigeria,p / Australia,q / DR Congo,r / Dominican Republic,s / Germany,t / Russian Federation,u / South Africa,v / Peru,w");

        assertThat(run("x, y", best("a, b")))
                .containsExactlyInAnyOrder("1,", "2,", "3,", "4,", "5,t", "6,u", "7,", "8,w");
    }

    @Test
    void codesAndNamesThatAreSimplyAbsentStayUnmatched() {
        sql.csv("a", "code,x / " + rows(60, i -> "A" + (10 + i) + "G" + i % 7 + "," + (1000 + i)));
        sql.csv("b", "code,y / " + rows(50, i -> "A" + (14 + i) + "G" + (i + 4) % 7 + ",v" + i));
        sql.csv("counts", "pupils / 3 / 4 / 6 / 7");
        sql.csv("hotels", "hotel / " + rows(9, i -> "h_" + i));

        assertThat(best("a, b")).containsEntry("matched_pairs", 50L);
        assertThat(sql.query("SELECT * FROM SUGGEST_JOIN(counts, hotels) WHERE score >= 0.5"))
                .isEmpty();
        assertThat(sql.query("SELECT * FROM SUGGEST_VALUE_MATCHES(counts, hotels)"))
                .isEmpty();
    }

    @Test
    void takesInTheOtherColumnsOfTheKey() {
        sql.csv(
                "medals",
                "nation,year,medals / "
                        + rows(
                                8,
                                i -> List.of("Russia", "Iran", "Vietnam", "Laos")
                                                .get(i % 4) + "," + (2019 + (i - 1) / 4) + "," + i));
        sql.csv(
                "gdp",
                "code,year,gdp / "
                        + rows(
                                8,
                                i -> List.of("RUS", "IRN", "VNM", "LAO").get(i % 4) + "," + (2019 + (i - 1) / 4) + ","
                                        + i * 100));

        Map<String, Object> join = best("medals, gdp");

        assertThat(join).containsEntry("right_columns", "code, \"year\"").containsEntry("result_rows", 8L);
        assertThat(run("DISTINCT gdp / medals = 100", join)).containsExactly("true");
    }

    @Test
    void neverRepeatsARowOfTheFirstTable() {
        sql.csv("results", RESULTS);
        sql.csv("clubs", CLUBS + " / Chelsea FC,Battersea");
        sql.csv("countries", "country,area / Russia,17 / Chad,1 / Peru,2");
        sql.csv(
                "visits",
                "country,n / "
                        + rows(
                                9,
                                i -> List.of("Russian Federation", "Chad", "Peru")
                                                .get(i % 3) + "," + (50 + i)));

        Map<String, Object> join = best("results, clubs");

        assertThat(run("goals, ground", join)).hasSize(8).contains("1,", "3,Emirates");
        assertThat((String) join.get("reason")).contains("'Chelsea FC', where ground is 'Bridge' and 'Battersea'");
        assertThat((String) best("countries, visits").get("reason"))
                .contains("are paired if visits is the first table");
    }

    @Test
    void autoJoinUsesRulesButNoLikeness() {
        sql.csv(
                "medals",
                "country,sport,medals / France,S-01,10 / New\u00a0Zealand,S-02,4 / Russia,S-01,3 / Germny,S-03,5 / Peru,S-03,1");
        sql.csv(
                "gdp",
                "country,region / France,Europe / New Zealand,Oceania / Russian Federation,Asia / Germany,Europe / Peru,America");
        sql.csv("sports", "sport,title / 1,Judo / 2,Polo / 3,Golf");

        assertThat(sql.lines("SELECT medals, region FROM AUTO_JOIN(medals, gdp)"))
                .containsExactlyInAnyOrder("10,Europe", "4,Oceania", "3,Asia", "5,", "1,America");
        assertThat(sql.lines("SELECT medals, region, title FROM AUTO_JOIN(medals, gdp, sports)"))
                .containsExactlyInAnyOrder(
                        "10,Europe,Judo", "4,Oceania,Polo", "3,Asia,Judo", "5,,Golf", "1,America,Golf");
    }

    @Test
    void aLookupTablesCopiesCountOnceAndItsConflictsAreShown() {
        sql.csv("sales", "sku,qty / A1,2 / B2,3 / A1,5 / C3,1 / B2,4 / D4,6");
        sql.csv("items", "sku,item / A1,Tea / B2,Jam / B2,Jam / C3,Oil / D4,Rye");
        sql.csv("renamed", "sku,item / A1,Tea / B2,Jam / B2,Jelly / C3,Oil / D4,Rye");
        sql.csv("payments", "sku,amount / A1,5 / B2,7 / B2,7 / C3,9");

        assertThat(run("COUNT(*), SUM(qty)", best("sales, items"))).containsExactly("6,21");
        assertThat(best("sales, items")).containsEntry("relationship", "N:1").containsEntry("result_rows", 6L);
        assertThat(sql.lines("SELECT SUM(qty) FROM AUTO_JOIN(sales, items)")).containsExactly("21");
        assertThat((String) best("sales, renamed").get("reason"))
                .contains("renamed has conflicting rows for 'B2', where item is 'Jam' and 'Jelly'");
        assertThat(run("SUM(amount)", best("(SELECT DISTINCT * FROM items), payments")))
                .containsExactly("28");
    }

    @Test
    void aDatabaseTableLargerThanItsSampleHasAllItsKeysPaired() {
        sql.h2("""
                CREATE TABLE visits AS SELECT x AS visit, CASE WHEN x = 25000 THEN 'Burma'
                  ELSE ARRAY['Russia', 'Chad', 'Viet Nam'][MOD(x, 3) + 1] END AS country FROM SYSTEM_RANGE(1, 90000);
                CREATE TABLE countries (country VARCHAR, region VARCHAR);
                INSERT INTO countries VALUES ('Russian Federation', 'N'), ('Chad', 'W'), ('Vietnam', 'E'), ('Myanmar', 'S')""");

        Map<String, Object> join = best("db.visits, db.countries");

        assertThat(join).containsEntry("matched_pairs", 90_000L).containsEntry("sampled", false);
        assertThat(run("COUNT(*), COUNT(region)", join)).containsExactly("90000,90000");
    }

    private Map<String, Object> best(String arguments) {
        return sql.first("SELECT * FROM SUGGEST_JOIN(" + arguments + ")");
    }

    private List<String> run(String items, Map<String, Object> join) {
        return sql.lines("SELECT " + items + " FROM (" + join.get("sql_text") + ")");
    }

    private static String numbered(String table, String column, int first) {
        String[] lines = table.split(" / ", -1);
        return lines[0] + "," + column + " / " + rows(lines.length - 1, i -> lines[i] + "," + (first + 7 * i));
    }

    private static String rows(int count, IntFunction<String> row) {
        return IntStream.rangeClosed(1, count).mapToObj(row).collect(Collectors.joining(" / "));
    }
}
