package calcitesuggest.driver.sheets;

import static org.assertj.core.api.Assertions.assertThat;

import calcitesuggest.driver.Playground;
import calcitesuggest.driver.files.workbook.XlsxFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class SheetLayoutTest {
    private static final String STACKED = """
            Table 1. Sales by shop

            *Shop|*Units|*Revenue
            Quay|120|2400.5
            Mill|85|1710
            Park|40|815.25

            Table 2. Staff by role

            *Role|*People|*Hours|*Pay
            Clerk|7|260|18.5
            Driver|3|115|21
            Cook|2|80|19.75

            Source: own records.""";

    @RegisterExtension
    final Playground sql = new Playground();

    private void sheet(String lines) {
        XlsxFile.of(lines).writeTo(sql.folder().resolve("report.xlsx"));
    }

    @Test
    void listsEachTablesFeaturesForRulesToBeTriedOn() {
        sheet(STACKED.replace("Cook|2|80|19.75", "Total|10|375|39.5"));

        assertThat(sql.query("SELECT * FROM SHEET_FEATURES(report)")).hasSize(2);
        assertThat(sql.first("SELECT * FROM SHEET_FEATURES(report) WHERE data_has_total OR formula_row_share > 0.5"))
                .containsEntry("cell_range", "A10:D13")
                .containsEntry("header_has_total", false)
                .containsEntry("aggregate_rows", 1.0);
    }

    @Test
    void findsStackedTables() {
        sheet(STACKED);

        assertThat(sql.lines("SELECT * FROM SHEET_TABLES(report)"))
                .containsExactly(
                        "A3:C6,A3:C3,A4:C6,Table 1. Sales by shop", "A10:D13,A10:D10,A11:D13,Table 2. Staff by role");
        assertThat(sql.lines("SELECT SUM(People) FROM TIDY(report, 'A10:D13')")).containsExactly("12");
    }

    @Test
    void aPlainQueryReadsTheFirstTable() {
        sheet(STACKED);
        sql.file("text.csv", STACKED.replace("*", "").replace('|', ','));

        assertThat(sql.lines("SELECT Shop, Units FROM report")).containsExactly("Quay,120", "Mill,85", "Park,40");
        assertThat(sql.query("SELECT * FROM TIDY(text, 'A3:C6')")).isEqualTo(sql.query("SELECT * FROM report"));
    }

    @Test
    void findsTablesSideBySide() {
        sheet("Shop|Units||Role|People\nQuay|120||Clerk|7\nMill|85||Driver|3\nPark|40\nDock|66");

        assertThat(sql.lines("SELECT cell_range FROM SHEET_TABLES(report)")).containsExactly("A1:B5", "D1:E3");
    }

    @Test
    void aSpacerColumnPartsNothing() {
        sheet("Shop|Units|Price||Stock|Orders\nQuay|120|2.5||7|3\nMill|85|2.75||3|9\nPark|40|3.1||12|1");

        assertThat(sql.lines("SELECT cell_range FROM SHEET_TABLES(report)")).containsExactly("A1:F4");
    }

    @Test
    void detectsPropertiesAndNamesTheirCells() {
        sheet(Reports.FIGURE_1);

        assertThat(sql.lines("SELECT property FROM SHEET_PROPERTIES(report) WHERE detected"))
                .containsExactly("agg_row", "agg_col", "hier_data", "crosstab");
        assertThat(sql.lines("SELECT reason FROM SHEET_PROPERTIES(report)"))
                .allMatch(reason -> reason.matches(".*\\b[A-E]\\d+\\b.*"))
                .anyMatch(reason -> reason.contains("adds up from rows 8 to 14"));
    }

    @Test
    void aPlainTableHasNoProperties() {
        sql.csv("t", "name,city,age,salary / Ann,Oslo,31,52000 / Bo,Rome,45,61000 / Cy,Lima,28,39500");

        assertThat(sql.lines("SELECT detected FROM SHEET_PROPERTIES(t)"))
                .hasSize(5)
                .containsOnly("false");
    }
}
