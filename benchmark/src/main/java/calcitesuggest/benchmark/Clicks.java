package calcitesuggest.benchmark;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Preconditions;
import com.google.common.base.Splitter;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;

/** Times the workbench in headless Chromium, from a click to the frame that has its rows. It needs chromium and chromedriver. */
record Clicks(Bench bench, List<String> launcher) {
    private static final List<Integer> SIZES = List.of(100_000, 10_000_000);
    private static final List<String> OPERATORS = List.of("GROUPBY", "PIVOT", "JOIN", "CLEAN", "DROPNA");

    /** Clicks one thing once the page is at rest, and gives the milliseconds until another is drawn, or an error's text. */
    private static final String CLICK = """
            const [target, result, done] = arguments;
            const find = css => document.querySelector(css);
            const until = async (holds, next) => { while (!holds()) await new Promise(next); };
            const isBusy = () => find("[aria-busy=true], .waiting, #progress") && !find(".problem");
            (async () => {
              for (let rest = 0; rest < 2; rest++) {
                await new Promise(wake => setTimeout(wake, 600));
                await until(() => !isBusy(), wake => setTimeout(wake, 100));
              }
              document.dispatchEvent(new KeyboardEvent("keydown", {key: "Escape"}));
              await new Promise(wake => setTimeout(wake, 100));
              const start = performance.now();
              find(target).click();
              await until(() => find(result) || find(".problem"), requestAnimationFrame);
              await new Promise(wake => setTimeout(wake));
              return find(".problem")?.textContent ?? performance.now() - start;
            })().then(done, failure => done(target + ": " + failure));
            """;

    void run() {
        run(SIZES, List.of("csv", "parquet"));
    }

    void run(List<Integer> sizes, List<String> endings) {
        bench.out()
                .println(
                        "\n## A click in the workbench\n\nThe first click in a new process, and then the median of further ones.\n");
        bench.out().println("| rows | opening the table | " + String.join(" | ", OPERATORS) + " |");
        bench.out().println("|---".repeat(2 + OPERATORS.size()) + "|");
        ChromeDriver browser = startBrowser();
        try {
            for (int size : sizes) {
                int rows = bench.scaled(size);
                for (String ending : endings) {
                    List<String> times = time(browser, bench.inputs().tall(rows, ending));
                    bench.out().println("| " + rows + " of " + ending + " | " + String.join(" | ", times) + " |");
                    bench.out().flush();
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } finally {
            browser.quit();
        }
    }

    private List<String> time(ChromeDriver browser, Path data) throws IOException {
        List<String> command = new ArrayList<>(launcher);
        command.addAll(List.of("ui", "--data", data.toString()));
        Process server =
                new ProcessBuilder(command).redirectError(Redirect.INHERIT).start();
        try {
            browser.get(requireNonNull(server.inputReader().readLine()).replace("Open ", ""));
            List<String> times = new ArrayList<>();
            times.add(Figures.time(click(browser, "#tables [title*=orders]", "#table .tabulator-row")));
            for (String operator : OPERATORS) {
                String card = "[data-operator=" + operator + "]";
                double first = click(browser, card, "#preview .tabulator-row");
                double again = Figures.median(bench.runs(), () -> click(browser, card, "#preview .tabulator-row"));
                times.add(Figures.time(first) + ", " + Figures.time(again));
            }
            return times;
        } finally {
            server.destroy();
        }
    }

    private static double click(ChromeDriver browser, String target, String result) {
        Object millis = requireNonNull(browser.executeAsyncScript(CLICK, target, result));
        Preconditions.checkState(millis instanceof Number, millis);
        return ((Number) millis).doubleValue() / 1000;
    }

    private static ChromeDriver startBrowser() {
        ChromeOptions options = new ChromeOptions()
                .setBinary(program("chromium"))
                .addArguments(
                        "--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--window-size=1440,900")
                .addArguments("--disable-background-networking", "--disable-component-update", "--disable-sync");
        if (System.getProperty("user.name").equals("root")) {
            options.addArguments("--no-sandbox");
        }
        ChromeDriver browser = new ChromeDriver(
                new ChromeDriverService.Builder()
                        .usingDriverExecutable(program("chromedriver"))
                        .build(),
                options);
        browser.manage().timeouts().scriptTimeout(Duration.ofMinutes(3));
        return browser;
    }

    /** From the PATH, so that Selenium downloads nothing. */
    private static File program(String name) {
        return Splitter.on(File.pathSeparator)
                .splitToStream(System.getenv("PATH"))
                .map(folder -> new File(folder, name))
                .filter(File::canExecute)
                .findFirst()
                .orElseThrow(() -> new IllegalStateException(name + " is not on the PATH."));
    }
}
