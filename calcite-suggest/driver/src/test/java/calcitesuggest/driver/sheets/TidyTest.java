package calcitesuggest.driver.sheets;

import static org.assertj.core.api.Assertions.assertThat;

import calcitesuggest.driver.Playground;
import calcitesuggest.driver.files.workbook.XlsxFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class TidyTest {
    @RegisterExtension
    final Playground sql = new Playground();

    private void sheet(String lines, String... merges) {
        XlsxFile.of(lines, merges).writeTo(sql.folder().resolve("report.xlsx"));
    }

    @Test
    void unpivotsAHeaderTree() {
        sheet("|2023||2024|\ncity|H1|H2|H1|H2\nOslo|1|2|3|4", "B1:C1", "D1:E1");

        assertThat(sql.first("SELECT * FROM TIDY(report)").keySet())
                .containsExactly("city", "year", "half", "value", "source_cell");
        assertThat(sql.lines("SELECT * FROM TIDY(report)"))
                .containsExactly("Oslo,2023,H1,1,B3", "Oslo,2023,H2,2,C3", "Oslo,2024,H1,3,D3", "Oslo,2024,H2,4,E3");
    }

    @Test
    void aMergedLabelCoversOnlyItsColumns() {
        sheet("Site|Cost||\n|Low|High|Owner\nQuay|10|25|Ann\nMill|12|31|Bo", "B1:C1", "A1:A2");

        assertThat(sql.first("SELECT * FROM TIDY(report)").keySet())
                .containsExactly("Site", "Cost Low", "Cost High", "Owner");
    }

    @Test
    void dropsTotalsButNotACompanyCalledTotal() {
        sql.csv("t", "item,amt / a,1 / b,2 / East total,3 / c,4 / Total Wine Ltd,5 / West total,9 / Grand total,12");

        assertThat(sql.lines("SELECT * FROM TIDY(t)")).containsExactly("a,1", "b,2", "c,4", "Total Wine Ltd,5");
        assertThat(sql.lines("SELECT item FROM TIDY(t, totals => TRUE) WHERE is_total"))
                .containsExactly("East total", "West total", "Grand total");
    }

    @Test
    void keepsSuperscriptsApart() {
        sheet("city|2019^1|2020\nOslo|45^2|47\nRome|30|31");

        assertThat(sql.lines("SELECT * FROM TIDY(report) WHERE city = 'Oslo'"))
                .containsExactly("Oslo,2019,45,1 2,B2", "Oslo,2020,47,,C2");
    }

    @Test
    void removesARepeatedHeader() {
        sql.csv("t", "city,temp / Oslo,4 / city,temp / Rome,15");

        assertThat(sql.lines("SELECT SUM(\"temp\"), COUNT(*) FROM TIDY(t)")).containsExactly("19,2");
    }
}
