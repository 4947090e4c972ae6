package calcitesuggest.cli.label;

import static org.assertj.core.api.Assertions.assertThat;

import calcitesuggest.cli.Chromium;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import java.util.stream.IntStream;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.OutputType;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.WindowType;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.interactions.Actions;

/** Uses the page in a browser, and leaves screenshots in target. */
@Tag("full")
class LabelPageTest {
    private static final String MARKUP = "<img src=x onerror=\"document.title='run'\"><b>Quay</b>";

    private static ChromeDriver browser;

    @TempDir
    Path folder;

    @BeforeAll
    static void startBrowser() {
        browser = Chromium.start();
    }

    @AfterAll
    static void stopBrowser() {
        browser.quit();
    }

    private static void press(CharSequence... keys) {
        new Actions(browser).sendKeys(keys).perform();
    }

    /** Waits for the element to hold some text. */
    private static WebElement await(String id, String text) {
        return browser.findElement(By.xpath("//*[@id='" + id + "'][contains(., '" + text + "')]"));
    }

    private static WebElement cell(String text) {
        return browser.findElement(By.xpath("//table[@id='sheet']//td[div='" + text + "']"));
    }

    private static void screenshot(String name) throws IOException {
        Files.write(Path.of("target", "label-" + name + ".png"), browser.getScreenshotAs(OutputType.BYTES));
    }

    private Path report() throws IOException {
        Path sheets = Files.createDirectory(folder.resolve("sheets"));
        try (OutputStream file = Files.newOutputStream(sheets.resolve("<i>sales.xlsx"));
                Workbook book = new Workbook(file, "test", null)) {
            Worksheet sheet = book.newWorksheet("Sales");
            sheet.value(0, 0, "Table 1. Sales by shop and half-year");
            sheet.value(3, 0, "Shop");
            for (int column = 1; column <= 4; column++) {
                sheet.value(3, column, column % 2 == 1 ? "H1" : "H2");
                sheet.value(5, column, 1201 * column);
                sheet.value(6, column, 853 + column);
                sheet.value(7, column, 1202 * column + 853);
            }
            sheet.value(2, 1, "2023");
            sheet.value(2, 3, "2024");
            sheet.range(2, 1, 2, 2)
                    .style()
                    .merge()
                    .horizontalAlignment("center")
                    .set();
            sheet.range(2, 3, 2, 4)
                    .style()
                    .merge()
                    .horizontalAlignment("center")
                    .set();
            sheet.value(4, 0, "North");
            sheet.value(5, 0, MARKUP);
            sheet.value(6, 0, "Mill");
            sheet.range(5, 0, 6, 0).style().indent(2).set();
            sheet.value(7, 0, "Total");
            sheet.range(7, 0, 7, 4).style().bold().set();
        }
        return sheets;
    }

    @Test
    void showsTheSheetItsEvidenceAndItsTidyFormAsText() throws IOException {
        try (Served page = Served.inThread(report(), "--out", folder.resolve("models"))) {
            browser.get(page.address().toString());
            await("location", "<i>sales.xlsx");
            screenshot("report");

            assertThat(cell("2023").getDomAttribute("colspan")).isEqualTo("2");
            assertThat(cell("2023").getDomAttribute("class")).contains("header", "hier_head");
            assertThat(cell("Total").getCssValue("font-weight")).isEqualTo("700");
            assertThat(cell("Total").getDomAttribute("class")).contains("data", "agg_row");
            assertThat(cell("Mill").findElement(By.tagName("div")).getCssValue("padding-left"))
                    .isEqualTo("24px");
            assertThat(await("questions", "agg_row").getText()).contains("A8:E8");
            assertThat(await("sheet", "Quay").getText()).contains(MARKUP);
            assertThat(await("tidy", "source_cell").getText())
                    .contains("2024", "<img src=x")
                    .doesNotContain("Total");
            assertThat(browser.executeScript("return document.querySelectorAll('img, #panes b, h2 i').length"))
                    .isEqualTo(0L);
            assertThat(browser.executeScript("return performance.getEntriesByType('resource')"
                            + ".every(entry => entry.name.startsWith(location.origin))"))
                    .isEqualTo(true);
        }
    }

    @Test
    void keysAnswerSkipAndUndo() throws Exception {
        Path sheets = MadeSheets.writeTo(folder.resolve("sheets"), 8);
        try (Served page = Served.inThread(sheets, "--out", folder.resolve("models"))) {
            browser.get(page.address().toString());
            String first = await("location", ".csv").getText();

            press("nynny");
            await("progress", "1 of 8");
            assertThat(page.state().path("questions").findValuesAsText("yes")).containsExactly("0", "1", "0", "0", "1");
            press("s");
            await("revisit", "1 skipped");
            press("u");
            browser.findElement(By.cssSelector("body:not(:has(#revisit))"));
            press("u");
            await("progress", "0 of 8");
            assertThat(await("location", ".csv").getText()).isEqualTo(first);
            press("2", "3", Keys.ENTER);
            await("progress", "1 of 8");
            assertThat(page.state().path("questions").findValuesAsText("yes")).containsExactly("0", "0", "1", "0", "1");
        }
        press("1", Keys.ENTER);
        await("error", "does not answer");
        await("progress", "1 of 8");
    }

    @Test
    void addsAPropertyAndSaysWhenToStop() throws Exception {
        Path sheets = MadeSheets.writeTo(folder.resolve("sheets"), 40);
        try (Served page = Served.inThread(sheets, "--out", folder.resolve("models"))) {
            browser.get(page.address().toString());
            await("progress", "0 of 40");

            press("a");
            await("features", "rows_above_header");
            press("titled", Keys.TAB, "rows_above_header > 0 AND", Keys.TAB, Keys.ENTER);
            await("editor-error", "broken or unfinished");
            screenshot("rule");
            browser.findElement(By.id("rule")).sendKeys(" TRUE", Keys.TAB, Keys.ENTER);
            await("questions", "titled");
            assertThat(browser.findElement(By.tagName("body")).getText()).doesNotContain("You can stop");

            page.answer(30);
            browser.navigate().refresh();
            await("note", "You can stop");
            screenshot("plateau");
            assertThat(browser.executeScript(
                            "return Chart.getChart(document.querySelector('canvas')).data.datasets[0].data.length"))
                    .isEqualTo(30L);
        }
    }

    @Test
    void aDoubleClickSavesOneSheetAndAClickChoosesAQuestion() throws Exception {
        try (Served page =
                Served.inThread(MadeSheets.writeTo(folder.resolve("sheets"), 8), "--out", folder.resolve("models"))) {
            browser.get(page.address().toString());
            assertThat(await("questions", "agg_col").getText()).containsPattern("guess: no, >?9\\d% sure");
            browser.findElement(By.cssSelector("#questions li:nth-child(3) .reason"))
                    .click();
            press("y");
            Chromium.clickTwice(browser, browser.findElement(By.id("save")), () -> await("progress", "1 of 8"));

            press("s");
            await("revisit", "1 skipped");
            assertThat(page.state().path("answered").asInt()).isOne();
            assertThat(page.state().at("/questions/2/yes").asInt()).isOne();
        }
    }

    @Test
    void undoInAStaleTabLeavesTheOtherTabsAnswer() throws Exception {
        try (Served page =
                Served.inThread(MadeSheets.writeTo(folder.resolve("sheets"), 8), "--out", folder.resolve("models"))) {
            browser.get(page.address().toString());
            await("progress", "0 of 8");
            press("nnnnn");
            await("progress", "1 of 8");
            String first = browser.getWindowHandle();
            browser.switchTo().newWindow(WindowType.TAB).get(page.address().toString());
            await("progress", "1 of 8");
            press("nnnnn");
            await("progress", "2 of 8");
            browser.close();
            browser.switchTo().window(first);

            press("u");
            await("error", "Another tab");
            await("progress", "2 of 8");
            assertThat(page.state().path("answered").asInt()).isEqualTo(2);
        }
    }

    @Test
    void renamesAndRemovesAProperty() throws Exception {
        Path sheets = MadeSheets.writeTo(folder.resolve("sheets"), 4);
        try (Served page = Served.inThread(sheets, "--out", folder.resolve("models"), "--rule", "titled=TRUE")) {
            browser.get(page.address().toString());
            browser.findElement(By.cssSelector("[aria-label='Edit titled']")).click();
            browser.findElement(By.id("name")).sendKeys(Keys.END, "_too", Keys.ENTER);
            browser.findElement(By.cssSelector("[aria-label='Edit titled_too']"))
                    .click();
            await("remove", "Remove").sendKeys(Keys.ENTER);
            await("remove", "0 answers").sendKeys(Keys.ENTER);
            browser.findElement(By.cssSelector("body:not(:has(dialog))"));

            assertThat(page.state().path("questions")).hasSize(5);
        }
    }

    @Test
    void aNarrowWindowShowsALargeSheetsTotalsBesideItsLabels() throws Exception {
        Random random = new Random(1);
        StringBuilder text = new StringBuilder("Shop");
        IntStream.range(0, 60).forEach(column -> text.append(column == 30 ? ",Total" : "," + (1950 + column)));
        long[] sums = new long[60];
        for (int row = 0; row < 300; row++) {
            text.append(row == 150 ? "\nTotal" : "\nShop " + (char) ('A' + row % 26) + (char) ('a' + row / 26));
            long across = 0;
            for (int column = 0; column < 60; column++) {
                long value = row == 150 ? sums[column] : column == 30 ? across : 100 + random.nextInt(900);
                across += value;
                sums[column] += value;
                text.append(",").append(value);
            }
        }
        Path sheets = Files.createDirectory(folder.resolve("sheets"));
        Files.writeString(sheets.resolve("large.csv"), text);
        try (Served page = Served.inThread(sheets, "--out", folder.resolve("models"))) {
            Chromium.narrow(browser);
            browser.get(page.address().toString());
            WebElement corner = browser.findElement(By.cssSelector("#sheet .agg_row.agg_col"));
            browser.executeScript("arguments[0].scrollIntoView({block: 'center', inline: 'end'})", corner);
            screenshot("narrow");

            assertThat(corner.getText())
                    .isEqualTo(text.toString().lines().toList().get(151).split(",")[31]);
            assertThat(Chromium.isInSight(browser, corner)).isTrue();
            assertThat(Chromium.isInSight(browser, corner.findElement(By.xpath("../td[1]"))))
                    .isTrue();
            assertThat(Chromium.isInSight(browser, browser.findElement(By.id("save"))))
                    .isTrue();
        } finally {
            Chromium.widen(browser);
        }
    }
}
