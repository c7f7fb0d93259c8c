package org.ptxsmith.bindings;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/** The CMake package in each way that a project can take it, and the examples that use it. */
class CMakeTest {
    private static final Path ROOT = Path.of("..").toAbsolutePath().normalize();
    private static final Path EXAMPLES = ROOT.resolve("examples/cmake");
    private static final List<String> NAMES = List.of(
            "warp_reduce", "multiply_256", "quantise_fp8", "gemm_mma", "attention", "gemm_wgmma", "tile_tcgen05");

    /** It asks for C++14, so it compiles only if the target raises that. */
    private static final String KERNEL_TARGET = """
            enable_language(CUDA)
            set(CMAKE_CUDA_STANDARD 14)
            file(WRITE ${CMAKE_BINARY_DIR}/kernel.cu "#include <ptxsmith/bfind.cuh>
                __global__ void highest_bit(unsigned* p) { *p = ptxsmith::bfind(*p); }")
            add_library(kernel OBJECT ${CMAKE_BINARY_DIR}/kernel.cu)
            set_target_properties(kernel PROPERTIES CUDA_ARCHITECTURES 80 CUDA_PTX_COMPILATION ON)
            target_link_libraries(kernel PRIVATE ptxsmith::ptxsmith)
            """;

    @TestFactory
    Stream<DynamicTest> theExamplesBuildAgainstTheInstalledPackageAndRunWhereThereIsAGpu() {
        // Without the last option the headers would be system headers, whose warnings are hidden.
        Path build = build(
                EXAMPLES,
                cudaCompiler(),
                "-DCMAKE_PREFIX_PATH=" + install(),
                "-DCMAKE_CUDA_FLAGS=-Xcompiler=-Wall,-Wextra",
                "-DCMAKE_NO_SYSTEM_FROM_IMPORTED=ON");
        return NAMES.stream().map(name -> dynamicTest(name, () -> runExample(build, name)));
    }

    /** A missing GPU is no missing tool, so this skips even where tools are required. */
    private static void runExample(Path build, String name) {
        String log = run("ctest", "--test-dir", build, "--verbose", "--no-tests=error", "-R", "^" + name + "$")
                .succeeded()
                .log();
        if (log.contains("***Skipped")) {
            assertThat(log).contains("Skipped: there is no ");
            String why = name + " was built but not run: " + log.replaceFirst("(?s).*Skipped: ([^\r\n]*).*", "$1");
            System.err.println("Skipped: " + why);
            Assumptions.abort(why);
        }
        assertThat(log).contains("Passed: all ");
    }

    @Test
    void theExamplesHaveNoAsmOfTheirOwn() throws IOException {
        try (Stream<Path> files = Files.walk(EXAMPLES)) {
            List<Path> sources =
                    files.filter(file -> file.toString().matches(".*\\.cuh?")).toList();

            assertThat(sources)
                    .containsAll(NAMES.stream()
                            .map(name -> EXAMPLES.resolve(name + ".cu"))
                            .toList());
            assertThat(sources).allSatisfy(file -> assertThat(Tools.read(file)).doesNotContainPattern("\\b_*asm_*\\b"));
        }
    }

    @Test
    void theInstalledPackageNeedsNoCompilerAndKnowsItsVersion() {
        build(
                project("""
                find_package(ptxsmith 0.0 CONFIG QUIET)
                if(ptxsmith_FOUND)
                  message(FATAL_ERROR "another minor version is not compatible")
                endif()
                find_package(ptxsmith %s EXACT CONFIG REQUIRED)
                """.formatted(
                                Tools.read(Path.of("pom.xml")).replaceFirst("(?s).*?<version>([\\d.]+).*", "$1"))),
                "-DCMAKE_PREFIX_PATH=" + install());
    }

    @Test
    void addSubdirectoryGivesTheTargetAndInstallsNothing() throws IOException {
        Path build =
                build(project("add_subdirectory([[%s]] ptxsmith)\n".formatted(ROOT) + KERNEL_TARGET), cudaCompiler());
        Path prefix = scratch();
        run("cmake", "--install", build, "--prefix", prefix).succeeded();

        assertThat(kernelPtx(build)).contains("bfind.u32");
        assertThat(prefix).isEmptyDirectory();
    }

    @Test
    void fetchContentNeedsNothingButTheHeadersAndTwoFiles() throws IOException {
        Path archive = scratch().resolve("ptxsmith.tar");
        run(
                        "cmake",
                        "-E",
                        "chdir",
                        ROOT,
                        "cmake",
                        "-E",
                        "tar",
                        "cf",
                        archive,
                        "CMakeLists.txt",
                        "pom.xml",
                        "generated/include")
                .succeeded();
        Path project = project("""
                include(FetchContent)
                FetchContent_Declare(ptxsmith URL [[%s]])
                FetchContent_MakeAvailable(ptxsmith)
                """.formatted(archive) + KERNEL_TARGET);

        assertThat(kernelPtx(build(project, cudaCompiler()))).contains("bfind.u32");
    }

    private static String kernelPtx(Path build) throws IOException {
        try (Stream<Path> files = Files.walk(build.resolve("CMakeFiles/kernel.dir"))) {
            return Tools.read(files.filter(file -> file.toString().endsWith(".ptx"))
                    .findFirst()
                    .orElseThrow());
        }
    }

    /** A project that enables no language by itself. */
    private static Path project(String body) {
        return Tools.write("CMakeLists.txt", "cmake_minimum_required(VERSION 3.22...3.31)\nproject(user NONE)\n" + body)
                .getParent();
    }

    private static Path install() {
        Path prefix = scratch();
        run("cmake", "--install", build(ROOT), "--prefix", prefix).succeeded();
        return prefix;
    }

    /** Configures and builds. Neither may warn, and the assembler may not say that it slowed the code down (C75xx). */
    private static Path build(Path source, String... options) {
        Path build = scratch();
        Object[] configure = Stream.concat(Stream.of("-S", source, "-B", build), Stream.of(options))
                .toArray();
        String log = run("cmake", configure).succeeded().log()
                + run("cmake", "--build", build).succeeded().log();
        assertThat(log).doesNotContainPattern("(?i)warning|\\bC75\\d\\d\\b");
        return build;
    }

    private static String cudaCompiler() {
        return "-DCMAKE_CUDA_COMPILER=" + Nvcc.onPath().program();
    }

    private static Path scratch() {
        return Tools.scratch().toAbsolutePath();
    }

    private static Tools.Result run(String program, Object... arguments) {
        return Tools.run(Stream.concat(Stream.of(Tools.onPath(program)), Stream.of(arguments))
                .map(Object::toString)
                .toList());
    }
}
