package calcitesuggest.cli;

import java.io.File;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.openqa.selenium.Rectangle;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;

/** Headless Chromium, from the PATH, so that Selenium downloads nothing. */
public final class Chromium {
    private Chromium() {}

    /** It waits for an element that is not there yet. The caller quits it. */
    public static ChromeDriver start() {
        ChromeOptions options = new ChromeOptions()
                .setBinary(program("chromium"))
                .addArguments(
                        "--headless",
                        "--disable-gpu",
                        "--disable-quic",
                        "--no-first-run",
                        "--disable-background-networking",
                        "--disable-component-update",
                        "--disable-sync",
                        "--window-size=1440,900");
        if (System.getProperty("user.name").equals("root")) {
            options.addArguments("--no-sandbox");
        }
        ChromeDriver browser = new ChromeDriver(
                new ChromeDriverService.Builder()
                        .usingDriverExecutable(program("chromedriver"))
                        .build(),
                options);
        browser.manage().timeouts().implicitlyWait(Duration.ofMinutes(1));
        return browser;
    }

    /** Makes the page 500 pixels wide. */
    public static void narrow(ChromeDriver browser) {
        browser.executeCdpCommand(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", 500, "height", 800, "deviceScaleFactor", 1, "mobile", false));
    }

    public static void widen(ChromeDriver browser) {
        browser.executeCdpCommand("Emulation.clearDeviceMetricsOverride", Map.of());
    }

    /** Whether the middle of the element is in the window, with nothing over it. */
    public static boolean isInSight(ChromeDriver browser, WebElement element) {
        return Boolean.TRUE.equals(browser.executeScript("""
                const box = arguments[0].getBoundingClientRect();
                return arguments[0].contains(document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2));
                """, element));
    }

    /** A double click whose first click has had its effect before the second comes, as on a fast machine. */
    public static void clickTwice(ChromeDriver browser, WebElement element, Runnable awaitEffect) {
        Rectangle box = element.getRect();
        for (int click = 1; click <= 2; click++) {
            for (String type : List.of("mousePressed", "mouseReleased")) {
                browser.executeCdpCommand(
                        "Input.dispatchMouseEvent",
                        Map.of(
                                "type",
                                type,
                                "x",
                                box.x + box.width / 2,
                                "y",
                                box.y + box.height / 2,
                                "button",
                                "left",
                                "clickCount",
                                click));
            }
            awaitEffect.run();
        }
    }

    private static File program(String name) {
        return Arrays.stream(System.getenv("PATH").split(File.pathSeparator))
                .map(folder -> new File(folder, name))
                .filter(File::canExecute)
                .findFirst()
                .orElseThrow(() -> new IllegalStateException(name + " is not on the PATH."));
    }
}
