package org.ptxsmith.bindings;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.parallel.ResourceLock;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;

/** Uses the page of an instruction in a browser. */
@ResourceLock(Browser.LOCK)
class SitePageTest {
    private final Browser browser = Browser.fresh();

    @AfterEach
    void theConsoleIsQuiet() {
        browser.assertQuiet();
    }

    private WebElement word(String word) {
        return browser.driver.findElement(By.xpath("//*[@id='modifiers']//button[.='" + word + "']"));
    }

    @Test
    void aPickBringsWhatItNeedsAndIsKeptInTheAddress() {
        browser.open("ld.html");
        assertThat(browser.address()).isEqualTo("ld.html#ld.b32");

        word(".acquire").click();
        assertThat(browser.address()).isEqualTo("ld.html#ld.acquire.cta.b32");
        List.of(".gpu", ".global", ".u64", ".L2::cache_hint")
                .forEach(word -> word(word).click());
        assertThat(browser.text("#ptx")).isEqualTo("ld.acquire.gpu.global.L2::cache_hint.u64 d, [a], cache_policy;");
        word(".L2::cache_hint").click();
        assertThat(browser.address()).isEqualTo("ld.html#ld.acquire.gpu.global.u64");
        assertThat(browser.text("#cpp .marked")).contains("ptx::ld<dot::acquire, dot::gpu, dot::global, dot::u64>(a)");
        assertThat(browser.text("#java .marked")).contains("k.ld().acquire().gpu().global().u64(a)");
        assertThat(browser.texts("#cpp .word")).contains("dot::acquire");

        browser.find("#reset").click();
        assertThat(browser.address()).isEqualTo("ld.html#ld.b32");
    }

    @Test
    void anIllegalPickIsDisabledSaysWhyAndOffersAWayThere() {
        browser.open("ld.html#ld.volatile.u32");
        String why = "ld with .volatile does not take .ca, .cg, .cs, .lu or .cv";
        assertThat(word(".cg").getDomAttribute("aria-disabled")).isEqualTo("true");
        assertThat(word(".cg").getDomAttribute("aria-description")).isEqualTo(why);

        word(".cg").click();
        assertThat(browser.address()).isEqualTo("ld.html#ld.volatile.u32");
        assertThat(browser.text(".objection")).startsWith(why);

        browser.find(".objection button").click();
        assertThat(browser.address()).isEqualTo("ld.html#ld.cg.u32");
    }

    @Test
    void picksCrossFormsAndALinkKeepsTheOperands() {
        browser.open("wgmma.mma_async.html");
        word(".e4m3").click();
        browser.choose("#modifiers", "m64n64k32");
        browser.find("[aria-label=operands] button:last-child").click();
        String link = browser.address();
        String ptx = browser.text("#ptx");
        assertThat(link).endsWith("#wgmma.mma_async.sync.aligned.m64n64k32.f32.e4m3.e4m3/2");
        assertThat(ptx).contains("d31}, {a0, a1, a2, a3}, b_desc");
        assertThat(browser.find("#modifiers option[value=m64n8k16]").isEnabled())
                .isFalse();
        assertThat(browser.texts(".form[open] .words")).contains(".e4m3 .e5m2");

        browser.open("index.html");
        browser.open(link);
        assertThat(browser.text("#ptx")).isEqualTo(ptx);
    }

    @Test
    void aSearchForAnotherVariantOfThePageShowsIt() {
        browser.open("bfind.html");
        browser.search("bfind.s64", Keys.ENTER);
        assertThat(browser.texts("#spelling")).containsExactly("bfind.s64");
        assertThat(browser.address()).isEqualTo("bfind.html#bfind.s64");

        browser.driver.navigate().back();
        assertThat(browser.text("#spelling")).isEqualTo("bfind.u32");
    }

    @Test
    void saysWhetherTheVariantRunsOnTheChosenMachine() {
        browser.choose("#target", "A100");
        browser.open("ld.html#ld.relaxed.gpu.u32");
        assertThat(browser.text("#verdict"))
                .contains("Runs on A100.", "Needs PTX ISA 6.0 (CUDA 9.0) and sm_70 or later.", "Runs in the simulator");
        assertThat(browser.texts(".elsewhere")).contains(".cluster", ".v8").doesNotContain(".sys", ".v4");
        word(".cluster").click();
        assertThat(browser.text("#verdict b")).isEqualTo("Not on A100.");

        browser.open("wgmma.fence.html?target=H100&cuda=11.8");
        assertThat(browser.text("#verdict"))
                .contains("Not on H100 with CUDA 11.8: it needs PTX ISA 8.0 (CUDA 12.0).", "Not in the simulator");
        browser.choose("#cuda", "12.4");
        assertThat(browser.text("#verdict b")).isEqualTo("Runs on H100 with CUDA 12.4, built for sm_90a.");

        browser.open("shfl.html?target=V100&cuda=11.0");
        assertThat(browser.text("#verdict")).contains("Not on V100", "Removed on some of them in PTX ISA 6.4");
    }

    @Test
    void theKeyboardPicksAndCopies() {
        browser.open("bfind.html");
        browser.find("[data-copy=link]").sendKeys(Keys.TAB);
        browser.press(Keys.RIGHT, Keys.RIGHT, Keys.ENTER, Keys.TAB, Keys.SPACE);
        assertThat(browser.text("#spelling")).isEqualTo("bfind.shiftamt.u64");

        browser.press(Keys.TAB, Keys.ENTER);
        browser.driver.executeAsyncScript("""
                const done = arguments[0], wait = () => document.activeElement.textContent === 'Copy' ? setTimeout(wait) : done();
                wait()""");
        browser.open("index.html");
        browser.search(Keys.chord(Keys.CONTROL, "v"));
        assertThat(browser.text("#ptx")).isEqualTo("bfind.shiftamt.u64 d, a;");
    }

    @Test
    void isReadableWithoutItsScript() {
        browser.driver.executeCdpCommand("Emulation.setScriptExecutionDisabled", Map.of("value", true));
        try {
            browser.open("ld.html");
            assertThat(browser.find("body").getText())
                    .contains("Loads a value", "The data that was read.", "ld with .relaxed or .acquire needs .cta")
                    .contains("PTX ISA 7.8 and sm_90 or later", "Touches or orders memory", "NVIDIA's manual")
                    .contains("ptx::ld<dot::b32>(a)", "k.ld().b32(a)", "Runs it on the CPU")
                    .doesNotContain("Copy", "Any GPU");
        } finally {
            browser.driver.executeCdpCommand("Emulation.setScriptExecutionDisabled", Map.of("value", false));
        }
    }

    @Test
    void fitsAPhone() {
        browser.resize(360);
        for (String page : List.of(
                "index.html",
                "by-target.html",
                "whats-new.html",
                "ld.html",
                "wgmma.mma_async.html",
                "cp.async.bulk.tensor.html",
                "tensormap.cp_fenceproxy.html")) {
            browser.open(page);
            assertThat(browser.run("const page = document.documentElement; return page.scrollWidth - page.clientWidth"))
                    .as(page)
                    .isEqualTo(0L);
        }
    }

    @Test
    void remembersLightOrDark() {
        String before = browser.find("body").getCssValue("background-color");
        browser.find("#theme").click();
        String after = browser.find("body").getCssValue("background-color");
        assertThat(after).isNotEqualTo(before);

        browser.open("bfind.html");
        assertThat(browser.find("body").getCssValue("background-color")).isEqualTo(after);
    }
}
