package org.ptxsmith.bindings;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** Text that means something to C++, Java, JavaPoet, FreeMarker or HTML stays text, wherever a spec may have it. */
class SpecTextTest {
    /** Some line of each wrapped comment ends in one of the backslashes. */
    private static final String TEXT =
            "*/ oops /* \\u002a\\u002f \\u000a \\uZ </script><b>&lt; <!-- $L $T $$ ${x} <#if> "
                    + "{@code @param \"quoted\" ??/ %s {0} café "
                    + "\\ ".repeat(70) + "\\";

    private static Path spec;

    @BeforeAll
    static void writeTheSpec() {
        spec = Tools.write("demo.yaml", """
                instruction: popc
                summary: &text 'TEXT'
                effect: pure
                forms:
                  - syntax: popc.type{.mode} d, a
                    summary: *text
                    slots: {type: [b32, b64], mode: [refused, unwritten]}
                    operands:
                      d: {out: u32, note: *text}
                      a: {in: $type, note: *text}
                    rules:
                      - {never: {mode: refused, type: b32}, why: *text}
                      - {when: {mode: unwritten}, no_cpp: *text}
                ---
                registers: [{names: ["%laneid"], summary: 'TEXT', type: u32, effect: pure}]
                read: mov
                ---
                chains: {add_chain: {summary: 'TEXT', first: add.cc, steps: addc.cc, types: u32}}
                ---
                targets: {sm_90: {isa: 7.8, architecture: 'TEXT', gpus: 'TEXT'}}
                ---
                disagreements: {instructions: popc, kind: undefined, example: 'sm_90 8.0 popc.b16 TEXT', reason: 'TEXT'}
                """.replace("TEXT", TEXT)).getParent();
    }

    private static GeneratedSet generate(String output, String style) {
        return GeneratedSet.of(
                "text",
                "--spec",
                spec,
                "--only",
                "popc,%laneid,add.cc.u32,addc.cc.u32",
                "--outputs",
                output,
                "--style",
                style);
    }

    @Test
    void inCpp() {
        String kernel =
                "#include <ptxsmith/ptx.cuh>\n__global__ void k(unsigned* p) { *p = text::%s(text::get_sreg_laneid()); }";
        GeneratedSet composed = generate("cpp", "composed");
        GeneratedSet flat = generate("cpp", "flat");

        assertThat(Tools.read(composed.headers().resolve("ptxsmith/popc.cuh")))
                .contains("/// " + TEXT.substring(0, 80));
        assertThat(Nvcc.onPath().ptx(kernel.formatted("popc"), "sm_90", composed.headers()))
                .contains("popc.b32");
        assertThat(Nvcc.onPath().ptx(kernel.formatted("popc_b32"), "sm_90", flat.headers()))
                .contains("popc.b32");
        assertThat(Nvcc.onPath()
                        .object(kernel.formatted("popc<text::dot::refused>"), composed.headers(), "-arch=sm_90")
                        .log())
                .contains("popc: */ oops /* ");
    }

    @Test
    void inJava() throws Exception {
        GeneratedSet set = generate("java", "composed");
        String refusal = """
                java.util.concurrent.CompletableFuture
                        .supplyAsync(() -> text.Ptx.kernel("k", k -> k.popc().refused().b32(k.u32(1))).ptx())
                        .exceptionally(Throwable::getMessage).join()""";

        assertThat(GeneratedSet.evaluate(List.of(set), refusal)).contains("popc: " + TEXT);
        assertThat(Tools.read(set.out().resolve("java/text/Popc.java")))
                .contains("*&#47; oops", "&lt;/script&gt;", "$L $T $$ ${x}", "{&#64;code &#64;param");
    }

    @Test
    void inHtml() {
        GeneratedSet set = generate("site", "composed");
        String pages = set.files(".html").stream().map(Tools::read).collect(joining());

        assertThat(pages)
                .contains("&lt;/script&gt;&lt;b&gt;&amp;lt; &lt;!-- $L $T $$ ${x} &lt;#if&gt;")
                .doesNotContain("</script><b>", "<b>&lt;", "<!-- $L");
    }
}
