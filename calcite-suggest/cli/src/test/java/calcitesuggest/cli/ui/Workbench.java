package calcitesuggest.cli.ui;

import static org.assertj.core.api.Assertions.assertThat;

import calcitesuggest.cli.Chromium;
import calcitesuggest.cli.PageProcess;
import calcitesuggest.cli.Run;
import com.google.common.collect.ObjectArrays;
import com.google.common.util.concurrent.Uninterruptibles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.TestInfo;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.By;
import org.openqa.selenium.OutputType;
import org.openqa.selenium.WebDriverException;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.logging.LogType;

/** What the workbench's browser tests do, in a user's terms. Each leaves a screenshot in target. */
@Tag("full")
abstract class Workbench {
    private static final Duration PATIENCE = Duration.ofSeconds(45);

    static ChromeDriver browser;

    @TempDir
    Path data;

    @TempDir
    Path downloads;

    PageProcess page;
    private Object[] sources;

    @BeforeAll
    static void startBrowser() {
        browser = Chromium.start();
        // Every look at the page is repeated here, until it succeeds.
        browser.manage().timeouts().implicitlyWait(Duration.ZERO);
    }

    @AfterAll
    static void stopBrowser() {
        browser.quit();
    }

    @AfterEach
    void stop(TestInfo test) throws IOException {
        Path picture =
                Path.of("target", "ui-" + test.getTestMethod().orElseThrow().getName() + ".png");
        Files.write(picture, browser.getScreenshotAs(OutputType.BYTES));
        browser.get("about:blank");
        Chromium.widen(browser);
        page.close();
        assertThat(browser.manage().logs().get(LogType.BROWSER).getAll().toString())
                .doesNotContain("Uncaught", "Content Security Policy");
    }

    void start(Object... options) throws IOException {
        sources = options;
        page = PageProcess.inThread(ObjectArrays.concat("ui", options));
        browser.executeCdpCommand(
                "Browser.setDownloadBehavior", Map.of("behavior", "allow", "downloadPath", downloads.toString()));
        browser.get(page.address().toString());
    }

    /** What the command line gives on the workbench's sources, as lines of CSV. */
    List<String> command(Object... options) {
        Run run = Run.of(ObjectArrays.concat(
                ObjectArrays.concat(sources, options, Object.class), new Object[] {"--format", "csv"}, Object.class));
        assertThat(run.status()).as(run.err()).isZero();
        return run.out().lines().toList();
    }

    static <T> T eventually(Supplier<T> attempt) {
        for (Instant end = Instant.now().plus(PATIENCE); ; ) {
            try {
                return attempt.get();
            } catch (AssertionError | WebDriverException notYet) {
                if (Instant.now().isAfter(end)) {
                    throw notYet;
                }
                Uninterruptibles.sleepUninterruptibly(Duration.ofMillis(100));
            }
        }
    }

    static WebElement find(String css) {
        return eventually(() -> browser.findElement(By.cssSelector(css)));
    }

    static void see(String css, String... texts) {
        eventually(() ->
                assertThat(browser.findElement(By.cssSelector(css)).getText()).contains(texts));
    }

    static void click(String css) {
        click(By.cssSelector(css));
    }

    static void click(By what) {
        eventually(() -> {
            WebElement element = browser.findElement(what);
            assertThat(element.isEnabled()).isTrue();
            element.click();
            return element;
        });
    }

    static void button(String text) {
        click(By.xpath("//button[normalize-space(.)='" + text + "'][not(ancestor::*[@inert or @hidden])]"));
    }

    static void press(CharSequence... keys) {
        new Actions(browser).sendKeys(keys).perform();
    }

    static void choose(String label, String option) {
        click(By.xpath("//select[@aria-label='" + label + "']/option[.='" + option + "']"));
    }

    static void open(String table) {
        button(table);
        see("#table h2", table);
    }

    static void look(String operator) {
        click("#cards[aria-busy=false] [data-operator=" + operator + "]");
        find("#preview");
    }

    static void take(int step) {
        click("#take");
        see("#steps li:nth-child(" + step + ") [aria-current=true]", " row");
    }

    /** The header and the rows that are drawn in a part of the page, as lines of CSV. */
    @SuppressWarnings("unchecked")
    static List<String> grid(String css) {
        return (List<String>) browser.executeScript("""
                const grid = document.querySelector(arguments[0] + " .grid[aria-busy=false]");
                const line = cells => [...cells].map(cell => cell.matches(".null") ? "" : cell.textContent).join();
                return !grid ? [] : [line(grid.querySelectorAll(".name .cut")),
                    ...[...grid.querySelectorAll(".tabulator-row")].map(row => line(row.querySelectorAll(".tabulator-cell > span")))];
                """, css);
    }

    static void seeGrid(String css, List<String> lines) {
        eventually(() -> assertThat(grid(css)).containsExactlyInAnyOrderElementsOf(lines));
    }

    static void writeSql(String sql) {
        browser.executeScript("arguments[0].CodeMirror.setValue(arguments[1])", find(".query .CodeMirror"), sql);
        click("#run");
    }

    Path download(String button, String name) {
        button(button);
        eventually(() -> assertThat(downloads.resolve(name)).isNotEmptyFile());
        return downloads.resolve(name);
    }
}
