package org.ptxsmith.bindings;

import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.ptxsmith.generator.model.IsaVersion;

/** An nvcc, with the ptxas beside it. */
record Nvcc(Path program, String version, Set<Integer> sms) implements CudaCompiler {
    private static final Map<Path, Nvcc> KNOWN = new ConcurrentHashMap<>();

    static Nvcc onPath() {
        return at(Tools.onPath("nvcc"));
    }

    static Nvcc at(Path program) {
        return KNOWN.computeIfAbsent(
                program,
                path -> new Nvcc(
                        path,
                        ask(path, "--version", "release (\\d+\\.\\d+)")
                                .findFirst()
                                .orElseThrow(),
                        ask(path, "--list-gpu-code", "sm_(\\d+)")
                                .map(Integer::valueOf)
                                .collect(toSet())));
    }

    /** The nvcc of this version, from the PATH or from those that PTXSMITH_NVCC lists. */
    static Nvcc of(String version) {
        return Tools.require(
                Stream.concat(
                                Stream.of(onPath()),
                                Tools.paths("PTXSMITH_NVCC").stream().map(Nvcc::at))
                        .filter(nvcc -> nvcc.version.equals(version))
                        .findFirst(),
                "neither the PATH nor PTXSMITH_NVCC has nvcc " + version);
    }

    private static Stream<String> ask(Path program, String option, String pattern) {
        return Pattern.compile(pattern)
                .matcher(Tools.run(List.of(program.toString(), option))
                        .succeeded()
                        .log())
                .results()
                .map(found -> found.group(1));
    }

    @Override
    public IsaVersion isa() {
        return Catalog.isaOf(version);
    }

    @Override
    public String ptx(String source, String target, Path headers) {
        return ptx(source, headers, "-arch=" + target);
    }

    /** Compiles with these options, and with no warning, and returns the PTX. */
    String ptx(String source, Path headers, String... options) {
        Path out = Tools.scratch().resolve("kernel.ptx");
        List<String> all = new ArrayList<>(List.of("-I" + headers, "-ptx", "-o", out.toString()));
        all.addAll(List.of(options));
        assertThat(run(source, all).succeeded().log()).doesNotContain("warning");
        return Tools.read(out);
    }

    /** Compiles to an object file, as a build does: the host pass, the device pass and the assembler. */
    Tools.Result object(String source, Path headers, String... options) {
        List<String> all = new ArrayList<>(List.of(
                "-I" + headers, "-c", "-o", Tools.scratch().resolve("kernel.o").toString()));
        all.addAll(List.of(options));
        return run(source, all);
    }

    /** The folder that holds the toolkit's {@code include} and {@code nvvm}. Conda has it elsewhere than NVIDIA does. */
    Path toolkit() {
        return Path.of(Pattern.compile("(?m)^#\\$ TOP=(.*)$")
                .matcher(run("", List.of("--dryrun", "-E")).succeeded().log())
                .results()
                .findFirst()
                .orElseThrow()
                .group(1));
    }

    /** Runs it on one source file, as C++17 unless the options say otherwise. */
    Tools.Result run(String source, List<String> options) {
        List<String> command = new ArrayList<>(List.of(program.toString(), "-Wno-deprecated-gpu-targets"));
        if (options.stream().noneMatch(option -> option.startsWith("-std="))) {
            command.add("-std=c++17");
        }
        command.addAll(options);
        command.add(Tools.write("kernel.cu", source).toString());
        return Tools.run(command);
    }

    @Override
    public Tools.Result assemble(String ptx, String target) {
        Path file = Tools.write("kernel.ptx", ptx);
        return Tools.run(List.of(
                program.resolveSibling("ptxas").toString(), "-arch=" + target, file.toString(), "-o", file + ".cubin"));
    }

    @Override
    public String toString() {
        return "nvcc " + version;
    }
}
