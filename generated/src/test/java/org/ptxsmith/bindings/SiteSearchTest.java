package org.ptxsmith.bindings;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpServer;
import com.sun.net.httpserver.SimpleFileServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.parallel.ResourceLock;
import org.openqa.selenium.Keys;
import org.ptxsmith.generator.model.Instruction;
import org.ptxsmith.generator.query.Selection;

/** Searches and filters the site in a browser. */
@ResourceLock(Browser.LOCK)
class SiteSearchTest {
    private final Browser browser = Browser.fresh();

    @AfterEach
    void theConsoleIsQuiet() {
        browser.assertQuiet();
    }

    /** Faster than typing. */
    private void enter(String query) {
        browser.run("query.value = arguments[0]; query.dispatchEvent(new Event('input'))", query);
    }

    private static List<String[]> table(String rows) {
        return rows.lines().map(row -> row.split(" +=> ", -1)).toList();
    }

    @Test
    void findsAsYouTypeAndOpensWithTheKeyboardAlone() {
        browser.open("whats-new.html");
        browser.press("/", "bf");
        assertThat(browser.texts("#results b")).startsWith("bfe", "bfi", "bfind");
        browser.press("in");
        assertThat(browser.texts("#results b")).containsExactly("bfind");
        browser.press(Keys.ESCAPE);
        assertThat(browser.texts("h1")).hasSize(1);

        browser.press("bf", Keys.DOWN, Keys.DOWN, Keys.ENTER);
        assertThat(browser.address()).isEqualTo("bfi.html#bfi.b32");
    }

    @Test
    void aPauseBringsTheRestOfTheResultsAndTheAddress() {
        browser.search("sync");
        browser.driver.executeAsyncScript("""
                const done = arguments[0], wait = () => location.search === '?q=sync' ? done() : setTimeout(wait, 20);
                wait()""");
        List<String> found = browser.texts("#results b");
        assertThat(found).hasSizeGreaterThan(50).doesNotHaveDuplicates();
        assertThat(browser.text("#status")).isEqualTo(found.size() + " instructions.");
    }

    @Test
    void findsByEveryKindOfName() {
        for (String[] row : table("""
                shfl.sync                              => shfl.sync
                SHFL SYNC                              => shfl.sync
                highest bit differs                    => bfind
                ptx::cp_async_bulk_tensor              => cp.async.bulk.tensor
                cuda::ptx::mbarrier_try_wait           => mbarrier.try_wait
                x = ptx::atom<dot::add>(p, 1u);        => atom
                k.mbarrierTryWait()                    => mbarrier.try_wait
                and_                                   => and
                getSregTidX                            => %tid.x
                get_sreg_laneid                        => %laneid
                llvm.nvvm.read.ptx.sreg.ctaid.y        => %ctaid.y
                sreg.nctaid.z                          => %nctaid.z
                shuffle                                => shfl.sync
                tensor core                            => mma
                shiftamt                               => bfind
                ld.glo                                 => ld
                """)) {
            enter(row[0]);
            assertThat(browser.texts("#results b")).as(row[0]).startsWith(row[1]);
        }
        for (String nothing : List.of("zzzz", "<img src=x>", "(", "constructor", "%")) {
            enter(nothing);
            assertThat(browser.text("#status")).as(nothing).isEqualTo("Nothing found.");
        }
    }

    @Test
    void everySynonymStandsForSomethingOfTheSpec() {
        List<String> known = Catalog.SPEC.instructions().stream()
                .flatMap(one -> Stream.concat(
                        Stream.of(one.name()), one.modifiers().stream().map(word -> "." + word)))
                .toList();
        assertThat((List<?>) browser.run("return Object.values(SYNONYMS).flat()"))
                .isNotEmpty()
                .allMatch(known::contains);
    }

    @Test
    void aLineLeadsToItsVariantAndItsOperands() {
        for (String[] row : table("""
                ld.u32.gpu.global.acquire %r1, [%rd2+4];                 => ld.html#ld.acquire.gpu.global.u32
                $L__BB0_2: @!%p1 bfind.s64.shiftamt %r1, %rd1; // note   => bfind.html#bfind.shiftamt.s64
                asm volatile("cvt.rn.f16.f32 %0, %1;" : "=h"(h));        => cvt.html#cvt.rn.f16.f32
                shfl.sync.b32.bfly %r1, %r2, 1, 31, -1;                  => shfl.sync.html#shfl.sync.bfly.b32
                shfl.sync.bfly.b32 %r1|%p1, %r2, 1, 31, -1;              => shfl.sync.html#shfl.sync.bfly.b32/2
                cp.async.wait_all;                                       => cp.async.wait_all.html#cp.async.wait_all
                mov.u32 %r1, %tid.x;                                     => get_sreg.tid.x.html#%25tid.x
                call i32 @llvm.nvvm.read.ptx.sreg.laneid()               => get_sreg.laneid.html#%25laneid
                """)) {
            enter(row[0]);
            assertThat(browser.find("#results .variant a").getDomAttribute("href"))
                    .isEqualTo(row[1]);
        }
        enter("wgmma.mma_async.sync.aligned.m64n8k16.f16.f16.f16 {%r1,%r2}, {%r3,%r4,%r5,%r6}, %rd1, %p1, 1, 1, 0;");
        browser.find("#query").sendKeys(Keys.ENTER);
        assertThat(browser.text("#ptx")).contains("{d0, d1}, {a0, a1, a2, a3}, b_desc");
    }

    @Test
    void pastingOpensTheVariantAtOnce() {
        browser.search("atom.add.u32.global %r1, [%rd1], 1;", Keys.chord(Keys.CONTROL, "a", "x"));
        assertThat(browser.address()).startsWith("index.html");

        browser.search(Keys.chord(Keys.CONTROL, "v"));
        assertThat(browser.text("#spelling")).isEqualTo("atom.global.add.u32");
    }

    @Test
    void anIllegalLineSaysWhyAndLeadsToTheNearestVariant() {
        enter("ld.acquire.u32 %r1, [%rd1];");
        assertThat(browser.text("#results .miss")).contains("ld with .relaxed or .acquire needs .cta");

        browser.find("#results .miss a").click();
        assertThat(browser.texts("#notice")).singleElement().asString().contains("There is no ld.acquire.u32");
        assertThat(browser.address()).isEqualTo("ld.html#ld.acquire.cta.u32");
    }

    private List<String> listed() {
        return browser.texts("#content .rows b");
    }

    private static List<String> selected(String target, String isa) {
        return Selection.of(Catalog.SPEC, List.of(), target, isa).forms().instructions().stream()
                .map(Instruction::name)
                .toList();
    }

    @Test
    void theFiltersKeepWhatTheCommandLineSelects() {
        for (String[] row : table("""
                sm_75    => 11.0 => sm_75   => 7.0
                sm_90    => 12.6 => sm_90   => 8.5
                H100     => 11.8 => sm_90   => 7.8
                H100     => 12.4 => sm_90a  => 8.4
                B200     => 13.0 => sm_100a => 9.0
                RTX 5090 => 12.8 => sm_120a => 8.7
                """)) {
            browser.choose("#target", row[0]);
            browser.choose("#cuda", row[1]);
            assertThat(listed()).as(row[0]).containsExactlyInAnyOrderElementsOf(selected(row[2], row[3]));
        }
        browser.choose("#target", "");
        assertThat(listed()).containsExactlyInAnyOrderElementsOf(selected(null, "8.7"));
        browser.choose("#target", "V100");
        browser.choose("#cuda", "13.0");
        assertThat(listed()).isEmpty();
        assertThat(browser.text("#status")).contains("CUDA 13.0 dropped V100");
    }

    @Test
    void filtersCombineAndAreKeptInTheAddress() {
        browser.find("#groups [data-group=Warpgroup]").click();
        assertThat(listed()).hasSize(4).allMatch(name -> name.startsWith("wgmma."));
        enter("fence");
        browser.choose("#target", "H100");
        assertThat(browser.address()).isEqualTo("index.html?q=fence&group=Warpgroup&target=H100");

        browser.driver.navigate().refresh();
        assertThat(browser.texts("#results b")).containsExactly("wgmma.fence");
        enter("fence rtx 5090");
        assertThat(browser.text("#status")).startsWith("Nothing found on RTX 5090.");
    }

    @Test
    void aSubsetWithInstructionsOfOnesOwnIsASiteOfJustThose() throws IOException {
        String summary = "</script><!-- ${x} <b>\"bold\"</b> & «0»";
        Path spec = Files.createDirectory(Tools.scratch().resolve("my-own"));
        Files.writeString(spec.resolve("index.yaml"), """
                instruction: index
                summary: '%1$s'
                forms:
                  - syntax: index{.fast}.type d
                    slots: {type: [u32, u64]}
                    operands: {d: {out: $type, note: '%1$s'}}
                    rules: [{never: {fast: present, type: u64}, why: '%1$s'}]
                """.formatted(summary));
        Path site = Browser.generate("--spec", spec.getParent().toString(), "--only", "index,clz");

        browser.driver.get(site.resolve("index.html").toUri().toString());
        assertThat(listed()).containsExactly("clz", "index");
        browser.search("bold");
        assertThat(browser.texts("#results span")).containsExactly(summary);
        browser.search("index.u64.fast");
        assertThat(browser.text("#results .miss")).contains(summary);
        browser.search("index.u32.fast", Keys.ENTER);
        assertThat(browser.text(".lead")).isEqualTo(summary);
        assertThat(browser.text("#cpp")).contains("ptx::index<dot::fast, dot::u32>()");
        assertThat(browser.find("[aria-disabled=true]").getDomAttribute("aria-description"))
                .endsWith(summary);
    }

    @Test
    void worksUnderASubPath() throws IOException {
        HttpServer server = HttpServer.create(
                new InetSocketAddress(InetAddress.getLoopbackAddress(), 0),
                0,
                "/some/where/",
                SimpleFileServer.createFileHandler(browser.site));
        server.start();
        try {
            String root = "http://localhost:" + server.getAddress().getPort() + "/some/where/";
            browser.driver.get(root);
            browser.search("popc.b64", Keys.ENTER);
            assertThat(browser.text("#java")).contains("k.popc().b64(a)");
            assertThat(browser.driver.getCurrentUrl()).isEqualTo(root + "popc.html#popc.b64");
        } finally {
            server.stop(0);
        }
    }
}
