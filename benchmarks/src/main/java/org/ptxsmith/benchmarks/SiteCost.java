package org.ptxsmith.benchmarks;

import static java.util.Objects.requireNonNull;

import com.sun.security.auth.module.UnixSystem;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.openqa.selenium.By;
import org.openqa.selenium.Dimension;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;

/** The weight of the reference site and the speed of its search, in headless Chromium. Each stands beside a budget. */
final class SiteCost {
    private static final Path SITE = Path.of("generated/target/generated-sources/ptxsmith/site");
    private static final double FRAME_MILLIS = 1000.0 / 60;
    private static final int ROUNDS = 3;

    private static final List<String> QUERIES = List.of(
            "cp.async.bulk.tensor",
            "sum of two",
            "mbarrierTryWait",
            "mma H100",
            "ld.global.acquire.gpu.v4.u32 {%r1, %r2, %r3, %r4}, [%rd1];");

    /** Adds the time of a key's handlers to that of the next frame's style, layout and paint, without the wait between. */
    private static final String TIME_KEYS = """
            window.keyTimes = [];
            let start;
            addEventListener('input', () => { start = performance.now(); }, true);
            addEventListener('input', () => {
              const handlers = performance.now() - start;
              window.keyDone = new Promise(done => requestAnimationFrame(() => {
                const frame = performance.now(), after = new MessageChannel();
                after.port1.onmessage = () => done(keyTimes.push(handlers + performance.now() - frame));
                after.port2.postMessage(null);
              }));
            });""";

    /** Selenium warns if it has no bindings for this very version of the browser, which nothing here needs. */
    private static final Logger SELENIUM = Logger.getLogger("org.openqa.selenium");

    private SiteCost() {}

    static List<Ratio> run() throws IOException {
        SELENIUM.setLevel(Level.SEVERE);
        ChromeDriver browser = browser();
        try {
            browser.get(SITE.resolve("index.html").toUri().toString());
            double kilobytes = compressedKilobytes(browser);
            double[] keys = keyMillis(browser);
            return List.of(
                    new Ratio("The site's first page, gzipped", kilobytes, "the budget", 300, "KB", 1),
                    new Ratio("Its largest page", mostElements(browser), "the budget", 5000, "elements", 1),
                    new Ratio("A key of search, median", keys[keys.length / 2], "a frame", FRAME_MILLIS, "ms", 1),
                    new Ratio(
                            "A key of search, 95th percentile",
                            keys[keys.length * 95 / 100],
                            "a frame",
                            FRAME_MILLIS,
                            "ms",
                            1));
        } finally {
            browser.quit();
        }
    }

    private static ChromeDriver browser() throws IOException {
        ChromeOptions options = new ChromeOptions()
                .setBinary(onPath("chromium"))
                .addArguments("--headless", "--disable-gpu", "--disable-quic", "--disable-component-update")
                .addArguments("--window-size=1366,900");
        if (System.getProperty("os.name").equals("Linux") && new UnixSystem().getUid() == 0) {
            options.addArguments("--no-sandbox");
        }
        return new ChromeDriver(
                new ChromeDriverService.Builder()
                        .usingDriverExecutable(onPath("chromedriver"))
                        .build(),
                options);
    }

    private static File onPath(String program) throws IOException {
        return Stream.of(System.getenv().getOrDefault("PATH", "").split(File.pathSeparator, -1))
                .map(folder -> new File(folder, program))
                .filter(File::canExecute)
                .findFirst()
                .orElseThrow(() -> new IOException(program + " is not on PATH"));
    }

    /** The open page, with every file that it loads. */
    private static double compressedKilobytes(ChromeDriver browser) throws IOException {
        String files = "return [location, ...document.querySelectorAll('[src], link[rel=stylesheet]')]"
                + ".map(one => one.src ?? one.href)";
        ByteArrayOutputStream compressed = new ByteArrayOutputStream();
        for (Object address : (List<?>) requireNonNull(browser.executeScript(files))) {
            try (OutputStream gzip = new GZIPOutputStream(compressed)) {
                Files.copy(Path.of(URI.create(address.toString())), gzip);
            }
        }
        return compressed.size() / 1000.0;
    }

    /** Sorted. The first round, in which the script is cold, counts too. */
    private static double[] keyMillis(ChromeDriver browser) {
        browser.executeScript(TIME_KEYS);
        List<String> keys = new ArrayList<>();
        for (int round = 0; round < ROUNDS; round++) {
            for (String query : QUERIES) {
                query.chars().mapToObj(Character::toString).forEach(keys::add);
                keys.add(Keys.chord(Keys.CONTROL, "a") + Keys.DELETE);
            }
        }
        WebElement box = browser.findElement(By.id("query"));
        for (String key : keys) {
            box.sendKeys(key);
            browser.executeAsyncScript("keyDone.then(arguments[0])");
        }
        return ((List<?>) requireNonNull(browser.executeScript("return keyTimes")))
                .stream()
                        .mapToDouble(time -> ((Number) time).doubleValue())
                        .sorted()
                        .toArray();
    }

    /** After the script has run, and while the page also lists the results of a search that finds nearly everything. */
    private static long mostElements(ChromeDriver browser) throws IOException {
        // A small window has less to draw, and as many elements.
        browser.manage().window().setSize(new Dimension(320, 200));
        long most = 0;
        try (Stream<Path> files = Files.list(SITE)) {
            for (Path page :
                    files.filter(file -> file.toString().endsWith(".html")).toList()) {
                browser.get(page.toUri() + "?q=sm_107a");
                Object count = browser.executeScript("return document.querySelectorAll('*').length");
                most = Math.max(most, ((Number) requireNonNull(count)).longValue());
            }
        }
        return most;
    }
}
