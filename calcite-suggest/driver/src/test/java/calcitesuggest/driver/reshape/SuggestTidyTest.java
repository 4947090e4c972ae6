package calcitesuggest.driver.reshape;

import static org.assertj.core.api.Assertions.assertThat;

import calcitesuggest.driver.Playground;
import calcitesuggest.driver.files.workbook.XlsxFile;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SuggestTidyTest {
    private static final String LABELS_ONCE = "region,city,shops / North,Oslo,4 / ,Bergen,7 / ,Turku,2"
            + " / South,Rome,19 / ,Bari,3 / West,Cork,5 / ,Lyon,11 / ,Porto,6";
    private static final String LISTS = "film,revenue,genres / Up,10.5,\"Comedy, Family\" / Heat,7.25,Crime"
            + " / Big,3.5,\"Family, Comedy, Drama\" / Jaws,9.75,\"Drama, Crime\" / Elf,2.5,Family";

    @RegisterExtension
    final Playground sql = new Playground();

    private String best(String column) {
        return (String) sql.first("SELECT * FROM SUGGEST_TIDY(t)").get(column);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                LABELS_ONCE + " | fill_down(region)",
                LISTS + " | split_cells(genres) at(\",\")",
                "model,A1,B2,C3,D4 / colour,red,blue,grey,red / price,199.5,249.0,310.25,99.9"
                        + " / launched,2021-03-01,2022-07-15,2023-01-20,2020-11-05 / in stock,yes,no,yes,yes | transpose",
                "name,Ann / age,31 / city,Oslo / name,Bo / age,45 / city,Rome / name,Cy / age,28 / city,Bari"
                        + " | fold_rows headerless",
                "item,price,origin / Fruit,, / fig,1.5,Iran / pear,0.8,Italy / Herbs,, / dill,2.1,Poland / mint,1.9,Peru"
                        + " | lift_subtitles(item) as(section)",
                "buyer,item_1,price_1,item_2,price_2 / Ann,fig,1.5,tea,3.25 / Bo,jam,2.5,nut,0.75"
                        + " | collapse_groups(\"item_{key}\", \"price_{key}\") keep(buyer) key(number)"
            })
    void ranksTheRightStepFirst(String rows, String steps) {
        sql.csv("t", rows);

        assertThat(best("steps")).isEqualTo(steps);
        assertThat(sql.query(best("sql_text"))).isNotEmpty();
    }

    @Test
    void doubtsFillingAColumnThatOnlySomeRowsHave() {
        sql.csv(
                "t",
                "state,country,shops,staff / Texas,USA,41,310 / ,Italy,33,270 / Bavaria,Germany,30,244 / Ohio,USA,28,190"
                        + " / Utah,USA,21,163 / ,Peru,19,150 / ,Chile,17,121 / Hesse,Germany,12,98 / ,Italy,9,71"
                        + " / Iowa,USA,8,66 / ,Peru,5,40 / ,Kenya,4,31 / ,Chile,3,22 / Saxony,Germany,2,15");

        assertThat(sql.lines("SELECT steps FROM SUGGEST_TIDY(t) WHERE score >= 0.5"))
                .isEmpty();
    }

    @Test
    void chainsStepsAndTakesInNextYear() {
        sql.csv(
                "t",
                "region,city,2021,2022,2023 / North,Oslo,14,25,31 / ,Turku,52,47,66 / South,Rome,81,73,95 / ,Bari,38,29,44");
        String saved = best("sql_text");
        assertThat(sql.lines(saved)).hasSize(12).anyMatch(line -> line.startsWith("South,Bari,2023,44"));

        sql.csv("t", "region,city,2021,2022,2023,2024 / North,Oslo,14,25,31,77 / ,Turku,52,47,66,78");
        assertThat(sql.lines(saved)).hasSize(8).anyMatch(line -> line.startsWith("North,Turku,2024,78"));
    }

    @Test
    void tidyCarriesOutASureChain() {
        sql.csv("t", LABELS_ONCE);

        assertThat(sql.lines("SELECT region, SUM(shops) FROM TIDY(t) GROUP BY region ORDER BY region"))
                .containsExactly("North,13", "South,22", "West,22");
        assertThat(sql.lines("SELECT * FROM TIDY(t, totals => TRUE)")).contains("North,Bergen,7,false");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                LISTS,
                "id,name,city,age / 1,Ann,Oslo,31 / 2,Bo,,45 / 3,Cy,Bari,",
                "buyer,budget,item_1,price_1,item_2,price_2 / Ann,120.5,fig,1.5,tea,3.25 / Bo,80.25,jam,2.5,nut,0.75"
            })
    void tidyChangesNoCleanTableAndRepeatsNoNumber(String rows) {
        sql.csv("t", rows);

        assertThat(sql.query("SELECT * FROM TIDY(t)")).isEqualTo(sql.query("SELECT * FROM t"));
    }

    @Test
    void aReportsChainReconcilesItsTotalsAndReadsALongerFile() {
        String top = "Sales by shop,,\n,,\nshop,2023,2024\nQuay,11,25\nMill,34,47\nPark,52,18\n";
        sql.file("t.csv", top + "Total,97,90\n,,\nSource: ledger of 3 May,,\n");
        String saved = best("sql_text");
        assertThat(best("reason")).contains("leaves out 1 aggregate row: row 7 (Total) adds up from rows 4 to 6");
        assertThat(sql.query(saved)).isEqualTo(sql.query("SELECT * FROM TIDY(t)"));

        sql.file("t.csv", top + "Dock,3,10\nTotal,100,100\n,,\nSource: ledger of 3 June,,\n");
        assertThat(sql.lines("SELECT SUM(\"value\"), COUNT(*) FROM (" + saved + ")"))
                .containsExactly("200,8");

        sql.file("t.csv", top + "All shops,97,90\n,,\nSource: ledger,,\n");
        assertThat(sql.error(saved)).hasMessageContaining("no row 'Total'");
    }

    @Test
    void savedSqlSeesTheCellsOfAFileInASubfolder() {
        sql.file("in/may report.csv", "Sales by shop,,\n,,\nshop,2023,2024\nQuay,11,25\nMill,34,47\nTotal,45,72\n");
        String table = "\"in\".\"may report\"";

        String saved =
                (String) sql.first("SELECT * FROM SUGGEST_TIDY(" + table + ")").get("sql_text");

        assertThat(sql.query(saved)).hasSize(4).isEqualTo(sql.query("SELECT * FROM TIDY(" + table + ")"));
    }

    @Test
    void offersSectionsAboutDifferentThingsApart() {
        XlsxFile.of("Table 1. Smokers by education and income\n\ngroup|1990|2000\nEducation\n  School|36.7|31.9"
                        + "\n  College|14.1|10.9\nFamily income\n  Poor|38.2|30.4\n  Not poor|22.5|20.3")
                .writeTo(sql.folder().resolve("t.xlsx"));

        List<String> split =
                sql.lines("SELECT sql_text FROM SUGGEST_TIDY(t) WHERE steps LIKE '%section(\"Family income\")%'");

        assertThat(split).hasSize(1);
        assertThat(sql.lines(split.get(0))).hasSize(4).allMatch(line -> line.contains("oor,"));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"a", "a,b", "a / 1", "a,b / ,", ",, / ,x,"})
    void survivesTablesWithNextToNothing(String rows) {
        sql.csv("t", rows);

        assertThat(sql.lines("SELECT score FROM SUGGEST_TIDY(t) WHERE score > 0.5"))
                .isEmpty();
    }
}
