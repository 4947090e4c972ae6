package calcitesuggest.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.By;
import org.openqa.selenium.chrome.ChromeDriver;

public class DiagramTest {
    /** The start of a script that asks Cytoscape, since a canvas has no elements to look at. */
    public static final String DRAWING = "return document.getElementById('drawing')._cyreg.cy";

    @TempDir
    Path folder;

    @Test
    void printsMermaid() {
        Run run = Run.of("diagram", "--data", Run.EXAMPLES.resolve("data"));
        assertThat(run.status()).as(run.err()).isZero();
        assertThat(run.out())
                .startsWith("erDiagram\n")
                .contains("[\"customers\"]", "integer customer_id FK", "||..o{", ": \"sku\"");
    }

    @Test
    void refusesOtherEndingsAndUnknownSchemas() {
        Path data = Run.EXAMPLES.resolve("data");
        assertThat(Run.of("diagram", "--data", data, "--out", folder.resolve("a.png"))
                        .err())
                .contains(".html or .mmd");
        assertThat(Run.of("diagram", "--data", data, "nowhere").err()).contains("no schema 'nowhere'");
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void namesStayText() throws IOException {
        assertThat(pageOfOddNames()).content().doesNotContain("<b>", "<i>");
        assertThat(Run.of("diagram", "--data", folder.resolve("data")).out()).contains("shop_code PK \"shop code\"");
    }

    @Test
    @Tag("full")
    void theSavedPageShowsEveryNameAsItIs() throws IOException {
        ChromeDriver browser = Chromium.start();
        try {
            browser.get(pageOfOddNames().toUri().toString());
            browser.findElement(By.cssSelector("input[type=search]")).sendKeys("東京");
            browser.findElement(By.cssSelector("#details button:only-child")).click();

            assertThat(browser.findElement(By.id("details")).getText())
                    .contains(
                            "sales ${library} (shop code) → <b>shops",
                            "*a* \"b\" %%",
                            "direction LR",
                            "which is unique");
            assertThat(browser.executeScript(DRAWING + ".nodes().map(node => node.style('label'))"))
                    .isEqualTo(List.of("<b>shops", "sales ${library}"));
            assertThat(browser.executeScript("return performance.getEntriesByType('resource').length"))
                    .isEqualTo(0L);
        } finally {
            browser.quit();
        }
    }

    private Path pageOfOddNames() throws IOException {
        Path data = Files.createDirectory(folder.resolve("data"));
        Files.writeString(
                data.resolve("<b>shops.csv"), "shop code,<i>name</i> ${library},pk\nS1,a,x\nS2,b,x\nS3,c,x\n");
        Files.writeString(
                data.resolve("sales ${library}.csv"),
                "shop code,\"*a* \"\"b\"\" %%\",東京,direction LR\nS1,1.5,u,v\nS1,2.5,u,v\nS2,3.5,u,v\nS3,4.5,u,v\n");
        Path page = folder.resolve("page.html");
        Run run = Run.of("diagram", "--data", data, "--out", page);
        assertThat(run.status()).as(run.err()).isZero();
        return page;
    }
}
