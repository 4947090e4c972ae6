package calcitesuggest.cli.ui;

import static org.assertj.core.api.Assertions.assertThat;

import calcitesuggest.cli.Chromium;
import calcitesuggest.cli.Run;
import calcitesuggest.text.Phrases;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.WindowType;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.interactions.WheelInput.ScrollOrigin;

/** How the page takes what people really do, and what their files really hold. */
class HandlingTest extends Workbench {
    private static final Path EXAMPLES = Run.EXAMPLES.resolve("data");

    private static void control(CharSequence key) {
        new Actions(browser)
                .keyDown(Keys.CONTROL)
                .sendKeys(key)
                .keyUp(Keys.CONTROL)
                .perform();
    }

    @Test
    void twoTabsKeepTheirOwnStepsOfTheSameName() throws IOException {
        start("--data", EXAMPLES);
        String first = browser.getWindowHandle();
        for (String channel : List.of("web", "phone")) {
            open("orders");
            look("SQL");
            writeSql("SELECT COUNT(*) AS n FROM orders WHERE channel = '" + channel + "';");
            take(1);
            see("#table .source", "orders_query");
            if (channel.equals("web")) {
                browser.switchTo().newWindow(WindowType.TAB).get(page.address().toString());
            }
        }
        seeGrid("#table", command("-e", "SELECT COUNT(*) AS n FROM orders WHERE channel = 'phone'"));
        click("[aria-label=Undo]");
        see("#steps", "are listed here");
        browser.close();

        browser.switchTo().window(first).navigate().refresh();
        seeGrid("#table", command("-e", "SELECT COUNT(*) AS n FROM orders WHERE channel = 'web'"));
    }

    @Test
    void aDoubleClickTakesOrUndoesOneStep() throws IOException {
        start("--data", EXAMPLES);
        open("orders");
        look("JOIN");
        button("Unmatched in orders");
        seeGrid("#preview", command("-e", "SELECT * FROM orders WHERE customer_id = 199"));
        button("Unmatched in customers");
        seeGrid("#preview", command("-e", "SELECT * FROM customers WHERE id = 112"));
        Chromium.clickTwice(browser, find("#take"), () -> see("#steps", "60 rows"));
        look("GROUPBY");
        new Actions(browser).doubleClick(find("#take")).perform();
        see("#steps li:last-child .number", "2");

        Chromium.clickTwice(browser, find("[aria-label=Undo]"), () -> see("#steps li:last-child .number", "1"));
        click("[aria-label=Redo]");
        see("#steps li:last-child .number", "2");
        assertThat(downloads).as("the second click fell on a download button").isEmptyDirectory();
    }

    @Test
    void anEditedStepReachesTheLaterOnesAndItsErrorsStayWithThem() throws IOException {
        start("--data", EXAMPLES);
        open("orders");
        look("SQL");
        take(1);
        look("GROUPBY");
        take(2);

        click("[aria-label='Edit the SQL of step 1']");
        writeSql("SELECT *\nFROM orders WHERE (");
        see("#preview .problem", "line 2");
        assertThat(find("#take").isEnabled()).isFalse();
        writeSql("SELECT * FROM orders WHERE amount > 100 -- the large ones");
        take(1);
        String sum = command("-e", "SELECT SUM(quantity) FROM orders WHERE amount > 100")
                .get(1);
        see("#steps li:nth-child(2)", "Sum of quantity " + Phrases.number(Long.parseLong(sum)));

        button("Edit SQL");
        writeSql("SELECT id FROM orders");
        take(1);
        see("#steps li:nth-child(2) .problem", "There is no column");
        click("[aria-label=Undo]");
        see("#steps li:nth-child(2)", "unchanged");
    }

    @Test
    void aJoinThatRepeatsAnAmountShowsInItsTotal() throws IOException {
        Files.writeString(data.resolve("orders.csv"), "order_no,amount\nA1,50\nA2,30\nA3,20\n");
        Files.writeString(data.resolve("lines.csv"), "order_no,sku\nA1,tea\nA1,jam\nA2,tea\nA3,oil\n");
        start("--data", data);
        open("orders");
        look("JOIN");
        take(1);
        see("#steps", "4 rows from 3", "Sum of amount 150", "was 100");
    }

    @Test
    void aNarrowWindowWorksByKeyboard() throws IOException {
        Chromium.narrow(browser);
        start("--data", EXAMPLES);
        see("#tables", "orders");
        press("/");
        find("#search:focus");
        press("ord", Keys.ENTER);
        find("#cards[aria-busy=false] .card");
        List<WebElement> cards = browser.findElements(By.cssSelector(".card"));
        String join = String.valueOf(1 + cards.indexOf(find("[data-operator=JOIN]")));
        press(join);
        see("#preview h2", "Join");
        press(Keys.ESCAPE);
        see("#table h2", "orders");
        press(join);
        see(".matches", "97%");
        assertThat(Chromium.isInSight(browser, find("#take"))).isTrue();
        assertThat(browser.executeScript("return document.documentElement.scrollWidth"))
                .isEqualTo(500L);
        control(Keys.ENTER);
        see("#table h2", "Join with customers");
        control("s");
        eventually(() -> assertThat(downloads.resolve("steps.sql")).isNotEmptyFile());
        control("z");
        see("#table h2", "orders");
    }

    @Test
    void theGridScrollsThroughAllRowsAndSorts() throws IOException {
        Files.writeString(
                data.resolve("long.csv"),
                IntStream.rangeClosed(1, 30_000)
                        .mapToObj(i -> i + "," + (i == 7 ? "lost" : i % 10 == 0 ? "" : i % 97) + "\n")
                        .collect(Collectors.joining("", "n,cost\n", "")));
        start("--data", data);
        open("long");
        see("#table [tabulator-field=c1]", "3,000 gaps", "1 misfit");
        assertThat(browser.findElements(By.cssSelector("#table [tabulator-field=c0] .histogram i i")))
                .hasSize(16);

        for (int row : List.of(251, 501)) {
            new Actions(browser)
                    .scrollFromOrigin(ScrollOrigin.fromElement(find(".tabulator-tableholder")), 0, 250 * 27)
                    .perform();
            see("#table footer", "Rows " + row + " to", "of 30,000");
            eventually(() -> assertThat(grid("#table")).startsWith("n,cost", row + "," + row % 97));
        }
        find("#table input[type=range]").sendKeys(Keys.END);
        eventually(() -> assertThat(Chromium.isInSight(browser, browser.findElement(By.xpath("//span[.='30000']"))))
                .isTrue());

        button("n");
        button("n↑");
        eventually(() -> assertThat(grid("#table")).startsWith("n,cost", "30000,"));
    }

    @Test
    void longWorkShowsProgressAndIsCancelled() throws IOException {
        start("--data", EXAMPLES);
        open("orders");
        look("SQL");
        writeSql(CallsTest.ENDLESS);
        see("#progress", " s");
        button("Cancel");
        see("#preview .problem", "Cancelled");
        eventually(() -> assertThat(CallsTest.isAnyQueryRunning()).isFalse());
    }

    @Test
    void cellsAndNamesStayTextAndABrokenFileFailsAlone() throws IOException {
        String markup = "<img src=x onerror=alert(1)>";
        Files.writeString(
                data.resolve("<img src=y>.csv"),
                "<img src=z>,kind,amount\n" + (markup + ",a,5\n=1+1,a,7\n" + markup + ",b,9\n=1+1,b,11\n").repeat(3));
        Files.writeString(data.resolve("broken.xlsx"), "PK\u0003\u0004 and no more");
        start("--data", data);
        open("broken");
        see("#table .problem", "broken.xlsx");
        open("<img src=y>");
        see("#table .grid", markup, "<img src=z>");
        download("CSV", "_img src=y_.csv");
        see("#table .notice", "6 cells");
        for (String operator : List.of("GROUPBY", "PIVOT")) {
            look(operator);
            find("#preview .tabulator-row");
            assertThat(browser.findElements(By.tagName("img"))).isEmpty();
        }
        assertThat(
                        browser.executeScript(
                                "return performance.getEntriesByType('resource').every(entry => entry.name.startsWith(location.href))"))
                .isEqualTo(true);
    }
}
