package calcitesuggest.cli.label;

import static org.assertj.core.api.Assertions.assertThat;

import calcitesuggest.cli.Chromium;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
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
            assertThat(browser.executeScript("return document.querySelectorAll('img, main b, h2 i').length"))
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
            await("progress", "1 skipped");
            press("u");
            browser.findElement(By.xpath("//*[@id='progress'][.='1 of 8 labelled']"));
            press("u");
            await("progress", "0 of 8");
            assertThat(await("location", ".csv").getText()).isEqualTo(first);
            press("2", "3", Keys.ENTER);
            await("progress", "1 of 8");
            assertThat(page.state().path("questions").findValuesAsText("yes")).containsExactly("0", "0", "1", "0", "1");
        }
        press(Keys.ENTER);
        await("error", "does not answer");
        await("progress", "1 of 8");
    }

    @Test
    void addsAPropertyAndSaysWhenToStop() throws Exception {
        Path sheets = MadeSheets.writeTo(folder.resolve("sheets"), 40);
        try (Served page = Served.inThread(sheets, "--out", folder.resolve("models"))) {
            browser.get(page.address().toString());
            await("progress", "0 of 40");

            press("a", "titled", Keys.TAB, "rows_above_header > 0 AND", Keys.TAB, Keys.ENTER);
            await("editor-error", "broken or unfinished");
            screenshot("rule");
            browser.findElement(By.id("rule")).sendKeys(" TRUE", Keys.TAB, Keys.ENTER);
            await("questions", "titled");
            assertThat(browser.findElement(By.id("note")).isDisplayed()).isFalse();

            page.answer(30);
            browser.navigate().refresh();
            await("note", "You can stop");
            screenshot("plateau");
            assertThat(browser.findElement(By.cssSelector("#curve polyline"))
                            .getDomAttribute("points")
                            .split(" "))
                    .hasSize(30);
        }
    }
}
