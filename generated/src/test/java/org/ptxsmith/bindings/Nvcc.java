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
    public String build(String source, String target, Path headers) {
        String ptx = ptx(source, target, headers);
        assemble(ptx, target).succeeded();
        return ptx;
    }

    @Override
    public String ptx(String source, String target, Path headers) {
        Path out = Tools.scratch().resolve("kernel.ptx");
        List<String> all = List.of("-arch=" + target, "-I" + headers, "-ptx", "-o", out.toString());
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

    private Tools.Result run(String source, List<String> options) {
        List<String> command =
                new ArrayList<>(List.of(program.toString(), "-std=c++17", "-Wno-deprecated-gpu-targets"));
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
