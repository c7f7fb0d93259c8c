package org.ptxsmith.bindings;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.security.auth.module.UnixSystem;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.Stream;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;
import org.ptxsmith.generator.cli.Main;

/** The one headless Chromium that all tests of the site share, each under the lock {@link #LOCK}. */
final class Browser {
    static final String LOCK = "browser";

    /** Selenium warns if it has no bindings for this very version of the browser, which these tests do not need. */
    private static final Logger SELENIUM = Logger.getLogger("org.openqa.selenium");

    private static Browser shared;

    final ChromeDriver driver;

    /** The whole site. */
    final Path site = generate();

    private Browser(Path chromium, Path chromedriver) {
        SELENIUM.setLevel(Level.SEVERE);
        ChromeOptions options = new ChromeOptions()
                .setBinary(chromium.toFile())
                .addArguments("--headless", "--disable-gpu", "--disable-quic", "--disable-component-update")
                .addArguments("--disable-ipc-flooding-protection");
        if (System.getProperty("os.name").equals("Linux") && new UnixSystem().getUid() == 0) {
            options.addArguments("--no-sandbox");
        }
        options.setCapability(ChromeOptions.LOGGING_PREFS, Map.of(LogType.BROWSER, "WARNING"));
        driver = new ChromeDriver(
                new ChromeDriverService.Builder()
                        .usingDriverExecutable(chromedriver.toFile())
                        .build(),
                options);
        // A busy machine must not fail a test.
        driver.manage().timeouts().scriptTimeout(Duration.ofMinutes(10));
        Runtime.getRuntime().addShutdownHook(new Thread(driver::quit));
    }

    /** On the index, in a wide window, with nothing remembered. */
    static synchronized Browser fresh() {
        if (shared == null) {
            String needed = "Chromium and its driver";
            shared = new Browser(Tools.onPath("chromium", needed), Tools.onPath("chromedriver", needed));
        }
        shared.resize(1280);
        shared.open("index.html?target=&cuda=");
        shared.run("localStorage.clear()");
        return shared;
    }

    /** Generates a site, and returns its folder. */
    static Path generate(String... options) {
        Path out = Tools.scratch().toAbsolutePath();
        cli(Stream.concat(Stream.of("generate", "--outputs", "site", "--out", out.toString()), Stream.of(options)));
        return out.resolve("site");
    }

    /** What the command line prints. It must report no error. */
    static String cli(Stream<String> arguments) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        Main.run(new PrintWriter(out), new PrintWriter(err), arguments.toArray(String[]::new));
        assertThat(err.toString()).isEmpty();
        return out.toString();
    }

    void open(String page) {
        driver.get(site.toUri() + page);
    }

    /** The address, from the name of the page on. */
    String address() {
        return (String) run("return location.pathname.split('/').pop() + location.search + location.hash");
    }

    void resize(int width) {
        driver.executeCdpCommand(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", width, "height", 900, "deviceScaleFactor", 1, "mobile", false));
    }

    Object run(String script, Object... arguments) {
        return driver.executeScript(script, arguments);
    }

    WebElement find(String selector) {
        return driver.findElement(By.cssSelector(selector));
    }

    String text(String selector) {
        return find(selector).getDomProperty("textContent");
    }

    /** The texts of those elements that are not hidden. */
    List<String> texts(String selector) {
        Object texts = run(
                "return [...document.querySelectorAll(arguments[0])]"
                        + ".filter(one => !one.closest('[hidden]')).map(one => one.textContent)",
                selector);
        return ((List<?>) texts).stream().map(String.class::cast).toList();
    }

    /** Types wherever the focus is. */
    void press(CharSequence... keys) {
        new Actions(driver).sendKeys(keys).perform();
    }

    /** Replaces what the search box holds. */
    void search(CharSequence... keys) {
        find("#query").sendKeys(Keys.chord(Keys.CONTROL, "a"), Keys.DELETE);
        find("#query").sendKeys(keys);
    }

    /** Picks an option of a menu. */
    void choose(String menu, String value) {
        find(menu + " option[value='" + value + "']").click();
    }

    /** Fails if a page has logged an error or a warning since the last call. */
    void assertQuiet() {
        assertThat(driver.manage().logs().get(LogType.BROWSER).getAll())
                .extracting(LogEntry::getMessage)
                .isEmpty();
    }
}
