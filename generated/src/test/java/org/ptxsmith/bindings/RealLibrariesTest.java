package org.ptxsmith.bindings;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.foreign.Arena;
import java.lang.foreign.SymbolLookup;
import java.lang.reflect.Field;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Test;
import org.ptxsmith.runtime.Device;
import org.ptxsmith.runtime.DeviceException;
import org.ptxsmith.runtime.Target;

/** NVIDIA's own libraries without a GPU, and no library at all. A JVM opens one driver, so each case has its own. */
class RealLibrariesTest {
    private static final String HINT = "Simulator.device()";

    /** Prints what each call gives. */
    static final class Program {
        private Program() {}

        public static void main(String[] arguments) throws ReflectiveOperationException {
            print("count", () -> System.out.println(Device.gpuCount() + " GPUs"));
            for (int attempt = 0; attempt < 2; attempt++) {
                print("gpu", () -> Device.gpu().close());
            }
            print("nvrtc", () -> org.ptxsmith.runtime.Nvrtc.compile("", Target.SM_90));
            for (Class<?> holder :
                    Class.forName("org.ptxsmith.runtime.cuda.CudaDriver").getDeclaredClasses()) {
                Field handle = holder.getDeclaredField("HANDLE");
                handle.setAccessible(true);
                System.out.println("bound " + handle.get(null));
            }
        }

        private static void print(String name, Runnable call) {
            try {
                call.run();
            } catch (DeviceException failure) {
                System.out.println(name + " " + failure.reason() + " " + failure.getMessage());
            }
        }
    }

    private static String run(Path driver) {
        return Tools.run(List.of(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "--enable-native-access=ALL-UNNAMED",
                        "-XX:TieredStopAtLevel=1",
                        "-Dptxsmith.cuda.library=" + driver,
                        "-Dptxsmith.nvrtc.library=no-such-nvrtc",
                        "-cp",
                        System.getProperty("java.class.path"),
                        Program.class.getName()))
                .succeeded()
                .log();
    }

    private static Path real() {
        return Tools.named("PTXSMITH_LIBCUDA", "NVIDIA's libcuda");
    }

    @Test
    void everySymbolIsInTheRealDriver() {
        assertResolves("cuda.h", real());
    }

    @Test
    void everySymbolIsInTheNewestAndTheOldestNvrtc() {
        assertResolves("nvrtc.h", Tools.named("PTXSMITH_NVRTC", "a libnvrtc"));
        Tools.paths("PTXSMITH_OLD_NVRTC").forEach(library -> assertResolves("nvrtc.h", library));
    }

    @SuppressWarnings("restricted")
    private static void assertResolves(String header, Path library) {
        SymbolLookup symbols = SymbolLookup.libraryLookup(library, Arena.global());
        assertThat(HostFunctionsTest.library(Catalog.SPEC, header).functions())
                .flatMap(function -> function.symbols())
                .isNotEmpty()
                .allMatch(symbol -> symbols.find(symbol).isPresent());
    }

    @Test
    void theRealDriverFindsNoDevice() {
        String log = run(real());
        Assumptions.assumeFalse(log.matches("(?s)[1-9].*"), "this machine has a GPU");

        assertThat(log).startsWith("0 GPUs");
        assertThat(log.lines().filter(line -> line.startsWith("gpu ")))
                .hasSize(2)
                .allMatch(line -> line.equals("gpu NO_DEVICE no GPU: the driver says no CUDA-capable device is detected"
                        + " (CUDA_ERROR_NO_DEVICE). " + HINT
                        + ", of ptxsmith-simulator, runs kernels on the CPU instead."));
        assertThat(log.lines().filter(line -> line.startsWith("bound ")))
                .hasSameSizeAs(HostFunctionsTest.library(Catalog.SPEC, "cuda.h").functions());
    }

    @Test
    void theToolkitsStubIsNoDriver() {
        assertThat(run(Tools.named("PTXSMITH_STUB_LIBCUDA", "the toolkit's stub of libcuda")))
                .contains("0 GPUs", "gpu NO_LIBRARY no GPU: the driver says CUDA_ERROR_STUB_LIBRARY. " + HINT);
    }

    @Test
    void aMissingLibraryIsNamedEachTime() {
        String log = run(Path.of("no-such-driver"));

        assertThat(log).contains("0 GPUs", "nvrtc NO_LIBRARY NVRTC", "cannot load no-such-nvrtc");
        assertThat(log.lines().filter(line -> line.startsWith("gpu NO_LIBRARY")))
                .hasSize(2)
                .allMatch(line -> line.contains("cannot load no-such-driver") && line.contains(HINT));
    }

    @Test
    void aFunctionIsNeededOnlyWhenItIsCalled() {
        Path driver = Recorder.build("""
                int cuInit(unsigned flags) { return 0; }
                int cuDeviceGetCount(int* count) { *count = 1; return 0; }
                """);

        assertThat(run(driver)).contains("1 GPUs", "gpu OLD_DRIVER " + driver + " is too old to have cuDeviceGet");
    }
}
