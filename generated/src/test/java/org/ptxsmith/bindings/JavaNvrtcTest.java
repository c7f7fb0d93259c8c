package org.ptxsmith.bindings;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.ptxsmith.runtime.DeviceException.Reason;
import org.ptxsmith.runtime.DeviceModule;
import org.ptxsmith.runtime.Nvrtc;
import org.ptxsmith.runtime.PtxCode;
import org.ptxsmith.runtime.Target;

/** The real NVRTC, called from Java, with the headers on the class path. */
class JavaNvrtcTest extends OnRecorder {
    private static final String KERNEL = """
            extern "C" __global__ void highest(unsigned* out, long long x, float scale, bool twice) {
              *out = ptxsmith::bfind<ptxsmith::dot::shiftamt>(x) * scale * (twice ? 2 : 1);
            }
            """;

    static void chooseLibrary() {
        Tools.paths("PTXSMITH_NVRTC").stream()
                .findFirst()
                .ifPresent(library -> System.setProperty("ptxsmith.nvrtc.library", library.toString()));
    }

    @BeforeEach
    void requireNvrtc() {
        Tools.named("PTXSMITH_NVRTC", "a libnvrtc");
        chooseLibrary();
    }

    @Test
    void whatItCompilesCanBeLaunched() {
        PtxCode code = Nvrtc.compile(
                "#include <ptxsmith/ptx.cuh>\n" + KERNEL, device.target().orElseThrow());
        DeviceModule module = device.load(code);
        module.launch(ONE, null, -2, 1f, true);

        assertThat(Nvrtc.version()).matches("1\\d\\.\\d+");
        assertThat(code.ptx()).contains(".target sm_90a", "bfind.shiftamt.s64");
        assertThat(code.log()).isEmpty();
        assertThat(recorder.log()).contains("load a cubin", ": 0000000000000000 fffffffffffffffe 3f800000 01\n");
    }

    @Test
    void aHeaderIsFoundHoweverItIsReached() {
        String include = "#include \"ptxsmith/bfind.cuh\"\n";
        Path onDisk = Tools.write("mine.h", include);
        Stream<PtxCode> codes = Stream.of(
                Nvrtc.compile("#include <mine.h>\n" + KERNEL, Map.of("mine.h", include), Target.SM_80),
                Nvrtc.compileToPtx("#include <mine.h>\n" + KERNEL, Target.SM_80, "-I" + onDisk.getParent()),
                Nvrtc.compileToPtx("#define H(n) <ptxsmith/n.cuh>\n#include H(bfind)\n" + KERNEL, Target.SM_80));

        assertThat(codes).allMatch(code -> code.ptx().contains("bfind.shiftamt.s64"));
    }

    @Test
    void theUsersOwnGeneratedHeadersWin() throws IOException {
        Path folder = Tools.scratch();
        Files.writeString(Files.createDirectory(folder.resolve("ptxsmith")).resolve("ptx.cuh"), "#error mine\n");

        assertFails(Reason.COMPILATION, () -> Nvrtc.compile("#include <ptxsmith/ptx.cuh>", Target.SM_80, "-I" + folder))
                .hasMessageContaining("mine");
    }

    @Test
    void everyHeaderIsAtHand() throws IOException {
        try (Stream<Path> headers = Files.list(CudaCompiler.HEADERS.resolve("ptxsmith"))) {
            String source = headers.filter(Files::isRegularFile)
                    .map(header -> "#include H(" + header.getFileName() + ")\n")
                    .collect(Collectors.joining("", "#define H(name) <ptxsmith/name>\n", KERNEL));

            PtxCode code = Nvrtc.compileToPtx(source, Target.SM_100A);
            assertThat(code.ptx()).contains("bfind");
            assertThat(code.cubin()).isEmpty();
        }
    }

    @Test
    void errorsAndWarningsComeWithTheLog() {
        assertFails(Reason.COMPILATION, () -> Nvrtc.compile("\nint x = y;", Target.SM_80))
                .hasMessageContainingAll("NVRTC_ERROR_COMPILATION", "source.cu(2)", "\"y\" is undefined");
        assertFails(Reason.COMPILATION, () -> Nvrtc.compile("", Target.SM_80, "--nonsense"))
                .hasMessageContainingAll("NVRTC_ERROR_INVALID_OPTION", "--nonsense");
        assertThat(Nvrtc.compileToPtx("__global__ void k() { int unused; }", Target.SM_80)
                        .log())
                .contains("unused");
    }

    @Test
    void deepNestingDoesNotOverflowAStack() {
        String sum = "(x + ".repeat(3000) + "x" + ")".repeat(3000);

        assertThat(Nvrtc.compileToPtx("__global__ void k(int* p, int x) { *p = " + sum + "; }", Target.SM_80)
                        .ptx())
                .contains("3001");
    }
}
