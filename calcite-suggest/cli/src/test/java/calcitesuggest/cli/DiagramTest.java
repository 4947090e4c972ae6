package calcitesuggest.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.By;
import org.openqa.selenium.chrome.ChromeDriver;

class DiagramTest {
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
    void namesStayTextInThePage() throws IOException {
        assertThat(pageOfOddNames()).content().doesNotContain("<b>", "<i>").contains("&lt;b&gt;", "${library}");
    }

    @Test
    @Tag("full")
    void aBrowserDrawsThePageWithEveryNameAsItIs() throws IOException {
        ChromeDriver browser = Chromium.start();
        String page;
        try {
            browser.get(pageOfOddNames().toUri().toString());
            browser.findElement(By.cssSelector("#drawing > svg"));
            page = browser.getPageSource();
        } finally {
            browser.quit();
        }
        assertThat(page.substring(page.indexOf("<div id=\"drawing\""), page.indexOf("<thead>")))
                .contains(
                        "<svg",
                        "&lt;b&gt;shops",
                        "&lt;i&gt;name&lt;/i&gt; ${library}",
                        "*a* \"b\" %%",
                        "東京",
                        "shop code",
                        "direction LR")
                .doesNotContain("<b>", "<i>", "<em>");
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
