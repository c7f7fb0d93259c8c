package org.ptxsmith.bindings;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The machine code of some kernels, with all that the assembler said about them. */
record Sass(Map<String, Sass.Kernel> kernels, String log) {
    /** Its instructions include those of its subroutines, and not the padding. Some of them are in loops. */
    record Kernel(List<String> instructions, List<String> inLoops, int registers) {
        List<String> opcodes() {
            return PtxText.mnemonics(instructions);
        }
    }

    private static final Pattern SECTION = Pattern.compile("(?ms)^\\.text\\.(\\w+):$(.*?)(?=^//----|\\z)");
    private static final Pattern INSTRUCTION = Pattern.compile("/\\*[0-9a-f]{4,}\\*/\\s+(.*?) ?;");
    private static final Pattern LOOP = Pattern.compile("(?s)(\\.L_x_\\d+):.*?BRA[^;]*`\\(\\1\\) ?;");
    private static final Pattern USAGE =
            Pattern.compile("(?s)Compiling entry function '(\\w+)'.*?Used (\\d+) registers");

    /** Compiles with the nvcc on the PATH. */
    static Sass compile(String source, String target) {
        return assemble(Nvcc.onPath().ptx(source, target, CudaCompiler.HEADERS), target);
    }

    static Sass assemble(String ptx, String target) {
        Path nvdisasm = Tools.named("PTXSMITH_NVDISASM", "nvdisasm");
        Path ptxas = Nvcc.onPath().program().resolveSibling("ptxas");
        Path file = Tools.write("kernel.ptx", ptx);
        String cubin = file + ".cubin";
        String log = Tools.run(List.of(ptxas.toString(), "-O3", "-v", "-arch=" + target, file.toString(), "-o", cubin))
                .succeeded()
                .log();
        Map<String, Integer> registers = USAGE.matcher(log)
                .results()
                .collect(Collectors.toMap(usage -> usage.group(1), usage -> Integer.valueOf(usage.group(2))));
        Map<String, Kernel> kernels = new TreeMap<>();
        SECTION.matcher(Tools.run(List.of(nvdisasm.toString(), "-c", cubin))
                        .succeeded()
                        .log())
                .results()
                .forEach(section -> kernels.put(
                        section.group(1),
                        new Kernel(
                                instructions(section.group(2)),
                                inLoops(section.group(2)),
                                requireNonNull(registers.get(section.group(1))))));
        return new Sass(kernels, log);
    }

    private static List<String> instructions(String section) {
        List<String> all = INSTRUCTION
                .matcher(section)
                .results()
                .map(line -> line.group(1).strip())
                .toList();
        return all.reversed().stream().dropWhile("NOP"::equals).toList().reversed();
    }

    private static List<String> inLoops(String section) {
        return LOOP.matcher(section)
                .results()
                .flatMap(loop -> instructions(loop.group()).stream())
                .toList();
    }

    Kernel kernel(String name) {
        return requireNonNull(kernels.get(name), name);
    }
}
