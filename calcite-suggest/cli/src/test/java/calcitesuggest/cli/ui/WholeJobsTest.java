package calcitesuggest.cli.ui;

import static org.assertj.core.api.Assertions.assertThat;

import calcitesuggest.cli.DiagramTest;
import calcitesuggest.cli.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.interactions.Actions;

/** Jobs from the first click to the saved result, whose numbers are checked against SQL that is written by hand. */
class WholeJobsTest extends Workbench {
    private static final Path TUTORIAL = Run.EXAMPLES.resolve("tutorial");

    @Test
    void aReportBecomesATidyTable() throws IOException {
        start("--data", Run.EXAMPLES.resolve("data"));
        open("staff_report");
        see("#reading", "header in rows 3 to 4");
        see("#table [tabulator-field=c4]", "integer", "gaps");
        look("TIDY");

        see("#sheet tr:nth-child(8) .total", "North total");
        see("#sheet tr:nth-child(16) .note", "Source");
        click(By.xpath("//*[@id='preview']//span[.='251']"));
        see("#sheet .found", "251*");
        press(Keys.ARROW_DOWN);
        see("#found", "E7");
        take(1);

        see("#steps", "16 rows", "Sum of value 1,451");
        for (String format : List.of("CSV", "XLSX", "Parquet")) {
            Path file = download(format, "staff_report_tidy." + format.toLowerCase(Locale.ROOT));
            assertThat(Run.of("--data", "t=" + file, "--format", "csv", "-e", "SELECT COUNT(*), SUM(value) FROM t")
                            .out())
                    .as("the sheet's own totals: 573 + 151 + 589 + 138")
                    .contains("16,1451");
        }
    }

    @Test
    void aValueWithoutASourceCellIsFoundByItsRow() throws IOException {
        Files.writeString(
                data.resolve("vans.csv"),
                "depot,van,stops\nNorth,N1,9\n,N2,9\n,N3,4\nSouth,S1,9\n,S2,7\nWest,W1,3\n,W2,9\n");
        start("--data", data);
        open("vans");
        look("TIDY");
        click("#preview .tabulator-row:nth-child(4) [tabulator-field=c2]");
        see("#found", "in C5.");
    }

    /** The steps of docs/tutorial.md. */
    @Test
    void aJoinAndAPivotAreSavedRerunAndOpenedAgain() throws IOException {
        for (String file : List.of("budget.csv", "sales-2025-01.csv", "sales-2025-02.csv", "shops.csv")) {
            Files.copy(TUTORIAL.resolve("inbox").resolve(file), data.resolve(file));
        }
        start("--data", data, "--data", "sales=" + data + "/sales-*.csv");
        String byHand = """
                SELECT region, SUM(Amount) FILTER (WHERE Category = 'Cocoa') AS Cocoa,
                  SUM(Amount) FILTER (WHERE Category = 'Coffee') AS Coffee, SUM(Amount) FILTER (WHERE Category = 'Tea') AS Tea,
                  SUM(Amount) FILTER (WHERE Category = 'Juice') AS "(other)"
                FROM sales JOIN shops ON "Shop no" = shop_id GROUP BY region ORDER BY region""";
        open("sales");
        look("JOIN");
        see(".matches", "100% of sales has a partner");
        take(1);
        look("PIVOT");
        layOut("Category", "region");
        new Actions(browser)
                .dragAndDrop(find("[data-side=index] .dimension"), find("[data-side=header]"))
                .perform();
        click("[data-side=header] [data-name=region]");
        seeGrid("#preview", command("-e", byHand));
        take(2);
        see(
                "#steps li:nth-child(2)",
                "3 rows from 12",
                "Sum of Amount "
                        + command("-e", "SELECT SUM(Amount) FROM sales").get(1),
                "unchanged");

        Path script = download("Save steps", "steps.sql");
        Files.copy(TUTORIAL.resolve("march/sales-2025-03.csv"), data.resolve("sales-2025-03.csv"));
        List<String> withMarch = command("-e", byHand);
        assertThat(command("-f", script)).isEqualTo(withMarch).anyMatch(row -> row.endsWith(",30.30"));
        assertThat(command("-f", TUTORIAL.resolve("steps.sql"))).isEqualTo(withMarch);

        browser.navigate().refresh();
        seeGrid("#table", withMarch);
        browser.executeScript("sessionStorage.clear()");
        browser.navigate().refresh();
        see("#steps", "are listed here");
        find("#script").sendKeys(script.toString());
        see("#steps", "Join with shops", "Pivot Amount by region and Category");
        seeGrid("#table", withMarch);
    }

    /** Whatever was suggested, it ends with just these two. */
    private static void layOut(String side, String top) {
        find("[data-side=header] .dimension");
        while (!browser.findElements(By.cssSelector(".dimension")).isEmpty()) {
            eventually(() -> {
                browser.findElement(By.cssSelector(".dimension .plain")).sendKeys(Keys.ENTER);
                return true;
            });
        }
        choose("Add down the side", side);
        choose("Add across the top", top);
        see("#reason", side + " down the side");
    }

    @Test
    void aJoinByLikenessLeavesOutARejectedPair() throws IOException {
        Files.writeString(data.resolve("invoices.csv"), """
                supplier,amount
                Harbour Cofee Roasters,120
                Harbour Cofee Roasters,80
                Northern Dairy Farms Ltd,45
                Old Town Bakery,60
                Riverside Paper Suplies,33
                Green Valley Tea Company,210
                Miller's Hilltop Orchards North,17
                Lakeside Cocoa Traders,95
                """);
        Files.writeString(data.resolve("suppliers.csv"), """
                supplier,region
                Harbour Coffee Roasters,North
                Northern Dairy Farms,North
                Old Town Bakery,South
                Riverside Paper Supplies,South
                Green Valley Tea Company,West
                Miller's Hilltop Orchards,West
                Lakeside Cocoa Traders,West
                Museum Print Works,South
                """);
        start("--data", data);
        open("invoices");
        look("JOIN");
        see(".matches", "100% of invoices");
        button("Pairs by likeness");
        see("#pairs", "4 pairs");
        click(By.xpath("//tr[contains(., 'Orchards North')]//button[.='Different']"));
        see(".matches", "88% of invoices");
        button("Unmatched in invoices");
        seeGrid("#preview", List.of("supplier,amount", "Miller's Hilltop Orchards North,17"));
        button("Unmatched in suppliers");
        seeGrid("#preview", List.of("supplier,region", "Miller's Hilltop Orchards,West", "Museum Print Works,South"));
        take(1);
        see("#steps", "8 rows from 8", "Sum of amount 660", "unchanged");
        look("GROUPBY");
        choose("Group by", "region");
        see("#preview h2", "region");
        take(2);

        List<String> byHand = command("-e", """
                SELECT region, COUNT(*) AS row_count, SUM(amount) AS sum_amount FROM invoices AS i LEFT JOIN suppliers AS s
                ON s.supplier = REPLACE(REPLACE(REPLACE(i.supplier, 'Cofee', 'Coffee'), 'Suplies', 'Supplies'), ' Ltd', '')
                GROUP BY region ORDER BY region""");
        seeGrid("#table", byHand);
        assertThat(command("-f", download("Save steps", "steps.sql")))
                .isEqualTo(byHand)
                .contains("West,2,305", ",1,17");
    }

    @Test
    void renamedColumnsAreStacked() throws IOException {
        start("--data", Run.EXAMPLES.resolve("dirty"));
        open("survey_2023");
        look("CONCAT");
        see("#meetings tbody tr:nth-child(2)", "survey_2024 Country or region missing Score");
        take(1);

        seeGrid("#table", command("-e", """
                SELECT Country, Region, "Happiness Score", 2023 AS year, 'survey_2023' AS source_table FROM survey_2023
                UNION ALL SELECT "Country or region", NULL, Score, 2024, 'survey_2024' FROM survey_2024"""));
    }

    @Test
    void cleanedValuesAreGroupedAndCharted() throws IOException {
        start("--data", Run.EXAMPLES.resolve("dirty"));
        open("cafe");
        see("#table [tabulator-field=c4]", "text");
        look("CLEAN");
        String header = "sale_id,item,quantity,price,total";
        seeGrid(
                ".before",
                List.of(header, "103,coffee,4,2.50,ERROR", "104,Cake,2,3.00,6.00", "107,Cake,3,3.00,UNKNOWN"));
        seeGrid(".after", List.of(header, "103,Coffee,4,2.50,10.00", "107,Cake,3,3.00,9.00"));
        see(".after .marked", "Coffee");
        take(1);
        see("#steps", "8 rows from 9", "quantity 24 was 26");

        look("GROUPBY");
        choose("Chart of", "sum_total");
        eventually(() -> assertThat(browser.executeScript("""
                        const {labels, datasets} = Chart.getChart(document.querySelector("figure canvas"))?.data ?? {};
                        return labels + " " + datasets?.[0].data;""")).isEqualTo("Cake,Coffee,Tea 15,22.5,15"));
    }

    @Test
    void theChartOpensOnTheBestMeasure() throws IOException {
        Files.writeString(data.resolve("shipments.csv"), """
                region,boxes,freight
                North,1,10.50
                North,2,20.25
                South,3,7.75
                South,1,3.10
                West,2,12.40
                West,3,1.15
                North,3,8.30
                South,2,6.45
                """);
        start("--data", data);
        assertThat(command("-e", "SELECT column_name FROM SUGGEST_GROUPBY(shipments) WHERE role = 'MEASURE'"))
                .containsExactly("column_name", "freight", "boxes");

        open("shipments");
        look("GROUPBY");

        see("figure option:checked", "sum_freight");
    }

    @Test
    void aLineOfADatabasesDiagramStartsAJoin() throws IOException, SQLException {
        String url = "jdbc:sqlite:" + data.resolve("shop.db");
        try (Connection database = DriverManager.getConnection(url)) {
            for (int table = 0; table < 44; table++) {
                String parent = table == 0 ? "" : " REFERENCES \"part " + table / 3 + "\" (id)";
                database.createStatement().executeUpdate("""
                        CREATE TABLE "part %1$d" (id INTEGER PRIMARY KEY, "parent id" INTEGER%2$s, "cost %1$d" INTEGER);
                        INSERT INTO "part %1$d" VALUES (%1$d01, %3$d01, 70), (%1$d02, %3$d01, 25), (%1$d03, %3$d02, 41)
                        """.formatted(table, parent, table / 3));
            }
        }
        start("--jdbc", "shop=" + url);
        button("Schema");
        see(".schema h2", "44 tables");
        assertThat(((Number) browser.executeScript(
                                DiagramTest.DRAWING + ".nodes()[0].renderedStyle('font-size').slice(0, -2) * 1"))
                        .doubleValue())
                .isGreaterThan(10);

        find(".schema input").sendKeys("cost 43");
        button("part 43");
        see("#details", "parent id", "→ part 14");
        WebElement drawing = find("#drawing");
        Map<?, ?> middle = (Map<?, ?>) browser.executeScript(
                DiagramTest.DRAWING + ".center(arguments[0]._cyreg.cy.$('.chosen')).$('edge.near').renderedMidpoint()",
                drawing);
        new Actions(browser)
                .moveToElement(
                        drawing,
                        ((Number) middle.get("x")).intValue() - drawing.getSize().width / 2,
                        ((Number) middle.get("y")).intValue() - drawing.getSize().height / 2)
                .click()
                .perform();
        see("#details h2", "part 43 → part 14");
        see("#details", "declared");
        button("Join along this line");
        take(1);

        seeGrid("#table", command("-e", """
                SELECT a.id, a."parent id" AS "part 43_parent id", a."cost 43", b."parent id" AS "part 14_parent id", b."cost 14"
                FROM shop."part 43" AS a JOIN shop."part 14" AS b ON a."parent id" = b.id"""));
    }
}
