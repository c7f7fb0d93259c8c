package org.ptxsmith.bindings;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.ptxsmith.generator.emit.cpp.CppExample;

/** The headers under each compiler, language version and way of building. */
@Execution(ExecutionMode.CONCURRENT)
class CppPortabilityTest {
    private static final String SOURCE = Tools.resource("portable.cu");
    private static final String WARNINGS = "-Xcompiler=-Wall,-Wextra";
    private static final List<String> INSTRUCTIONS = List.of(
            "bfind.shiftamt.s64",
            "ld.acquire.gpu.global.u32",
            "vadd.u32.u32.u32",
            "min.u32",
            "max.u32",
            "cp.async.cg.shared.global",
            "mma.sync.aligned.m16n8k16.row.col.f32.bf16.bf16.f32",
            "shfl.sync.bfly.b32",
            "div.rn.f32");

    /** Macros that Windows and old C code define, and that a header must live with. */
    private static final String MIN_AND_MAX = """
            #define min(a, b) ((a) < (b) ? (a) : (b))
            #define max(a, b) ((a) > (b) ? (a) : (b))
            """;

    /** The assembler notes that it serializes any {@code wgmma} in a debug build, and clang gives fatbinary an old option. */
    private static void assertSilent(Tools.Result result) {
        assertThat(result.succeeded().log().lines())
                .allMatch(
                        line -> line.startsWith("ptxas info") || line.startsWith("fatbinary warning : option 'image'"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            13.0 | -std=c++20 -gencode=arch=compute_80,code=sm_80 -gencode=arch=compute_90a,code=sm_90a -gencode=arch=compute_100a,code=sm_100a
            13.0 | -std=c++17 -arch=sm_100a -G
            12.9 | -std=c++17 -gencode=arch=compute_90a,code=sm_90a -gencode=arch=compute_100a,code=sm_100a
            12.9 | -std=c++20 -gencode=arch=compute_90a,code=sm_90a -G
            """)
    void nvccBuildsAnObjectWithoutAWarning(String version, String options) {
        assertSilent(Nvcc.of(version)
                .object(MIN_AND_MAX + SOURCE, CudaCompiler.HEADERS, (options + " " + WARNINGS).split(" ", -1)));
    }

    @ParameterizedTest
    @CsvSource({"13.0, sm_100a", "12.9, sm_90a"})
    void twoTranslationUnitsLinkOnTheDevice(String version, String target) {
        Nvcc nvcc = Nvcc.of(version);
        Path folder = Tools.scratch();
        String code = "-gencode=arch=%s,code=%s".formatted(target.replace("sm_", "compute_"), target);
        List<String> link = new ArrayList<>(List.of(
                nvcc.program().toString(),
                code,
                "-dlink",
                "-o",
                folder.resolve("linked.o").toString()));
        for (String unit : List.of("first", "second")) {
            String object = folder.resolve(unit + ".o").toString();
            assertSilent(nvcc.run(
                    SOURCE,
                    List.of(
                            code,
                            "-rdc=true",
                            "-c",
                            WARNINGS,
                            "-DKERNEL=" + unit,
                            "-I" + CudaCompiler.HEADERS,
                            "-o",
                            object)));
            link.add(object);
        }

        assertSilent(Tools.run(link));
    }

    @ParameterizedTest
    @CsvSource({"12.6, c++17, sm_90a", "12.6, c++20, sm_80", "13.4, c++17, sm_100a", "13.4, c++20, sm_90a"})
    void nvrtcGivesTheInstructionsWithoutAWarning(String version, String language, String target) {
        Nvrtc.Compiled compiled = ((Nvrtc) CudaCompiler.named("NVRTC " + version))
                .compile(MIN_AND_MAX + SOURCE, "-std=" + language, "-arch=" + target, "-I" + CudaCompiler.HEADERS);

        assertThat(compiled.result().succeeded().log()).doesNotContain("warning");
        assertThat(PtxText.mnemonics(PtxText.inlined(compiled.ptx()))).containsAll(INSTRUCTIONS);
    }

    /** It keeps every constant that is not a variable template, used or not. */
    @ParameterizedTest
    @ValueSource(strings = {"NVRTC 12.6", "NVRTC 13.4"})
    void nvrtcGetsNoDataFromTheHeaders(String compiler) {
        String source = CudaCompiler.SET_UP + """
                __global__ void kernel(unsigned* p, float (&d)[12]) {
                  ptx::add_chain<4>(p, p, p);
                  ptx::cp_async_wait_group(ptx::imm<1>);
                  p[1] = ptx::vadd<dot::u32>(ptx::halves<1>(), ptx::bytes<0>(p[2]), p[3], p[4]);
                  ptx::wgmma_mma_async<dot::m64n24k16, dot::f32, dot::bf16, dot::bf16>(
                      d, 1ull, 2ull, true, ptx::imm<1>, ptx::imm<1>, ptx::imm<0>, ptx::imm<0>);
                }
                """;

        assertThat(CudaCompiler.named(compiler).ptx(source, "compute_90a", CudaCompiler.HEADERS))
                .contains("wgmma.mma_async")
                .doesNotContain("\n.global");
    }

    @ParameterizedTest
    @CsvSource({"c++17, sm_90a", "c++20, sm_100a"})
    void clangBuildsAnObjectWithoutAWarning(String language, String target) {
        String object = Tools.scratch().resolve("kernel.o").toString();
        Tools.Result result = Clang.of("21")
                .run(
                        MIN_AND_MAX + SOURCE,
                        CudaCompiler.HEADERS,
                        "-std=" + language,
                        "--cuda-gpu-arch=" + target,
                        "-c",
                        "-o",
                        object);

        assertSilent(result);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void cudaPtxMayBeIncludedBeforeOrAfter(boolean before) {
        String theirs = "#include <cuda/ptx>\n";
        String source = (before ? theirs + SOURCE : SOURCE + theirs)
                + "__global__ void both(unsigned* p) { *p = cuda::ptx::bfind(ptxsmith::popc(*p)); }\n";

        assertThat(PtxText.mnemonics(PtxText.inlined(Nvcc.onPath().ptx(source, "sm_90a", CudaCompiler.HEADERS))))
                .containsAll(INSTRUCTIONS)
                .contains("bfind.u32", "popc.b32");
    }

    private static List<Path> headers(int depth) throws IOException {
        try (Stream<Path> files = Files.walk(CudaCompiler.HEADERS.resolve("ptxsmith"), depth)) {
            return files.filter(Files::isRegularFile).sorted().toList();
        }
    }

    /** Read from the text, so that it holds in every branch of the preprocessor. */
    @Test
    void theHeadersIncludeOnlyEachOther() throws IOException {
        Pattern include = Pattern.compile("(?m)^\\s*#\\s*include\\s*(\\S+)");

        assertThat(headers(Integer.MAX_VALUE))
                .isNotEmpty()
                .allSatisfy(header -> assertThat(
                                include.matcher(Tools.read(header)).results().map(line -> line.group(1)))
                        .as("%s", header)
                        .allMatch(name ->
                                name.startsWith("\"") && Files.exists(header.resolveSibling(name.replace("\"", "")))));
    }

    /** A template finds what it lacks only when it is used, so a header with instructions has one of them called. */
    @TestFactory
    Stream<DynamicTest> everyHeaderStandsAlone() throws IOException {
        Nvrtc nvrtc = Nvrtc.of("13.4");
        Map<String, Catalog.Case> calls = new HashMap<>();
        Sweep.SHAPES.forEach(one -> calls.putIfAbsent(one.instruction().opcode(), one));

        return headers(1).stream()
                .map(header -> dynamicTest(header.getFileName().toString(), () -> {
                    String name = header.getFileName().toString().replace(".cuh", "");
                    Optional<Catalog.Case> call = Optional.ofNullable(calls.get(name));
                    String target =
                            call.flatMap(one -> nvrtc.targetFor(one, false)).orElse("sm_90a");
                    String source = "#include <ptxsmith/" + name + ".cuh>\nnamespace ptx = ptxsmith;\n"
                            + call.map(one -> Example.of(one).kernel("k").replace("dot::", "ptx::dot::"))
                                    .orElse("");
                    nvrtc.ptx(source, target.replace("sm_", "compute_"), CudaCompiler.HEADERS);
                }));
    }

    @ParameterizedTest
    @ValueSource(strings = {"ptx", "bfind"})
    void aCompilerThatIsTooOldGetsOneErrorThatPointsToTheFlatStyle(String header) {
        String source = Snippets.setUp(header) + "__global__ void k(unsigned* p) { *p = ptx::bfind(*p); }\n";

        Tools.Result result = Nvrtc.old("12.4")
                .compile(source, "-arch=sm_90a", "-I" + CudaCompiler.HEADERS)
                .result();

        assertThat(result.exit()).isNotZero();
        assertThat(result.log().lines().filter(line -> line.contains("error:")))
                .singleElement()
                .asString()
                .contains("--style flat");
    }

    /** NVRTC stops at the first {@code #error}, and clang goes on. Here it only claims to be older than it is. */
    @Test
    void andSoDoesOneThatReadsOnAfterAnError() {
        Tools.Result result = Clang.of("21")
                .run(
                        SOURCE,
                        CudaCompiler.HEADERS,
                        "--cuda-gpu-arch=sm_90a",
                        "--cuda-device-only",
                        "-fsyntax-only",
                        "-U__clang_major__",
                        "-D__clang_major__=20");

        assertThat(result.log().lines().filter(line -> line.contains("error:")))
                .singleElement()
                .asString()
                .contains("--style flat");
    }

    @ParameterizedTest
    @ValueSource(strings = {"NVRTC 12.4", "clang 21"})
    void theFlatStyleGivesEachInstruction(String name) {
        CudaCompiler compiler = CudaCompiler.named(name);
        List<Catalog.Case> cases = Sweep.onePer(
                Sweep.SHAPES.stream()
                        .filter(one -> Sweep.exists(one.choice(), compiler, "sm_90a")
                                && one.choice().form().directive().isEmpty()
                                && !CppExample.all(one.instruction(), one.choice(), true)
                                        .isEmpty()),
                one -> one.instruction().name());
        List<Example> examples = cases.stream().map(Example::flat).toList();
        String source = MIN_AND_MAX + Sweep.FLAT_SET_UP + Sweep.source(examples, Example::kernel);

        Sweep.each(
                examples,
                compiler.build(source, "sm_90a", Sweep.flatHeaders(cases.stream())),
                (example, kernel) ->
                        assertThat(PtxText.inlined(kernel)).as("%s", example).anyMatch(example::isInstruction));
    }
}
