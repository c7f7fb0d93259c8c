package org.ptxsmith.bindings;

import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.ptxsmith.generator.model.IsaVersion;

/** An NVRTC library, behind the program in nvrtc.cpp. It stands in for a toolkit that is newer than the installed nvcc. */
record Nvrtc(Path program, String version, Set<Integer> sms) implements CudaCompiler {
    /** The PTX is empty if the compilation failed. */
    record Compiled(Tools.Result result, String ptx) {}

    private static final Map<Path, Nvrtc> BUILT = new ConcurrentHashMap<>();

    /** The libraries that the environment variable PTXSMITH_NVRTC lists. */
    static List<Nvrtc> all() {
        return Tools.paths("PTXSMITH_NVRTC").stream()
                .map(library -> BUILT.computeIfAbsent(library, Nvrtc::build))
                .toList();
    }

    static Nvrtc of(String version) {
        return Tools.require(
                all().stream().filter(nvrtc -> nvrtc.version.equals(version)).findFirst(),
                "PTXSMITH_NVRTC lists no libnvrtc " + version);
    }

    /** One that PTXSMITH_OLD_NVRTC lists. Those are kept apart from {@link #all}, since they add no instruction. */
    static Nvrtc old(String version) {
        return Tools.require(
                Tools.paths("PTXSMITH_OLD_NVRTC").stream()
                        .map(library -> BUILT.computeIfAbsent(library, Nvrtc::build))
                        .filter(nvrtc -> nvrtc.version.equals(version))
                        .findFirst(),
                "PTXSMITH_OLD_NVRTC lists no libnvrtc " + version);
    }

    private static Nvrtc build(Path library) {
        Path program = Tools.scratch().resolve("nvrtc").toAbsolutePath();
        Tools.run(List.of(
                        Tools.onPath("g++").toString(),
                        "src/test/resources/nvrtc.cpp",
                        library.toString(),
                        "-Wl,-rpath," + library.getParent(),
                        "-o",
                        program.toString()))
                .succeeded();
        List<String> words =
                List.of(Tools.run(List.of(program.toString())).succeeded().log().split(" ", -1));
        return new Nvrtc(
                program,
                words.getFirst(),
                words.stream().skip(1).map(Integer::valueOf).collect(toSet()));
    }

    @Override
    public IsaVersion isa() {
        return Catalog.isaOf(version);
    }

    /** For an sm_ target, NVRTC always assembles. */
    @Override
    public String build(String source, String target, Path headers) {
        return ptx(source, target, headers);
    }

    @Override
    public String ptx(String source, String target, Path headers) {
        Compiled compiled = compile(source, "-arch=" + target, "-I" + headers);
        assertThat(compiled.result().succeeded().log()).doesNotContain("warning #");
        return compiled.ptx();
    }

    /** NVRTC takes no PTX, so the module goes in as an asm statement that closes a function and opens another. */
    @Override
    public Tools.Result assemble(String ptx, String target) {
        String module = ptx.replaceAll("(?m)^\\.(version|target|address_size) .*$", "");
        // When the assembler has a warning or an advisory, NVRTC gives that in place of its errors.
        return compile(
                        "__global__ void before() { asm volatile(R\"ptx(ret; }\n" + module
                                + "\n.entry after() {)ptx\"); }",
                        "-arch=" + target,
                        "-Xptxas=--disable-warnings",
                        "-Xptxas=--suppress-async-bulk-multicast-advisory-warning",
                        "-Xptxas=--suppress-sparse-mma-advisory-info")
                .result();
    }

    Compiled compile(String source, String... options) {
        Path input = Tools.write("kernel.cu", source);
        Path output = input.resolveSibling("kernel.ptx");
        Tools.Result result =
                Tools.run(Stream.concat(Stream.of(program, input, output).map(Path::toString), Stream.of(options))
                        .toList());
        Compiled compiled = new Compiled(result, result.exit() == 0 ? Tools.read(output) : "");
        // There are thousands of runs, and some inputs have megabytes.
        Stream.of(input, output, input.getParent()).forEach(Tools::delete);
        return compiled;
    }

    @Override
    public String toString() {
        return "NVRTC " + version;
    }
}
