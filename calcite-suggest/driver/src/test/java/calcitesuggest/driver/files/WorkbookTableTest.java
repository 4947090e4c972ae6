package calcitesuggest.driver.files;

import static org.assertj.core.api.Assertions.assertThat;

import calcitesuggest.driver.Playground;
import calcitesuggest.driver.files.workbook.XlsxFile;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class WorkbookTableTest {
    @RegisterExtension
    final Playground sql = new Playground();

    private void save(XlsxFile workbook) {
        workbook.writeTo(sql.folder().resolve("report.xlsx"));
    }

    @Test
    void aSingleSheetIsATableAndASchema() throws IOException {
        save(XlsxFile.of("name|ver|secs\na||\nb|1.0.1|5"));
        Files.copy(
                sql.folder().resolve("report.xlsx"),
                Files.createDirectory(sql.folder().resolve("past")).resolve("report.xlsx"));
        for (String name : List.of("report", "REPORT.data", "past.report", "past.report.Data")) {
            assertThat(sql.lines("SELECT * FROM " + name)).containsExactly("a,,", "b,1.0.1,5");
            assertThat(sql.lines("SELECT data_type FROM PROFILE(" + name + ")"))
                    .containsExactly("VARCHAR", "VARCHAR", "BIGINT");
        }
        assertThat(sql.lines("SELECT report.secs FROM report WHERE name = 'b'")).containsExactly("5");
        assertThat(sql.lines("SHOW TABLES"))
                .filteredOn(line -> line.contains("report"))
                .hasSize(2);
    }

    @Test
    void severalSheetsAreASchema() {
        save(
                XlsxFile.of("a|b\n1|2")
                        .with(
                                "xl/workbook.xml",
                                "<workbook><sheets><sheet name=\"Q1\" id=\"worksheet\"/><sheet name=\"Q 2\" id=\"worksheet\"/></sheets></workbook>"));
        assertThat(sql.lines("SELECT * FROM report.\"q 2\"")).containsExactly("1,2");
        assertThat(sql.error("SELECT * FROM report")).hasMessageContaining("report.Q1");
    }

    @Test
    void aReportLosesItsTitleNotesAndMarginAndJoinsItsHeader() {
        save(XlsxFile.of(
                "|Costs by site\n\n|Site|Cost||\n||Low|High|Owner\n|Oslo|1|2|Ann\n|Rome|3|4|Bo\n\n|Source: accounts",
                "C3:D3",
                "B3:B4"));
        assertThat(sql.first("SELECT * FROM report").keySet())
                .containsExactly("Site", "Cost Low", "Cost High", "Owner");
        assertThat(sql.lines("SELECT * FROM report")).containsExactly("Oslo,1,2,Ann", "Rome,3,4,Bo");
    }

    @Test
    void datesFollowTheWorkbooksSystem() {
        save(XlsxFile.ofXml(
                        "<sheetData><row><c t=\"inlineStr\"><is><t>day</t></is></c></row><row><c s=\"1\"><v>43830</v></c></row></sheetData>")
                .withProperties("date1904=\"1\""));
        assertThat(sql.lines("SELECT * FROM report")).containsExactly("2024-01-01");
    }

    @Test
    void aLargeSheetIsStreamedWhole() {
        save(XlsxFile.ofXml(IntStream.rangeClosed(1, 22_000)
                .mapToObj(row -> "<row><c r=\"" + (row == 22_000 ? "A" : "B") + row + "\"><v>7</v></c><c r=\"Z" + row
                        + "\"><v>2</v></c></row>")
                .collect(Collectors.joining("", "<sheetData>", "</sheetData>"))));
        assertThat(sql.lines("SELECT COUNT(*), SUM(column1), SUM(column26) FROM report"))
                .containsExactly("22000,7,44000");
    }
}
