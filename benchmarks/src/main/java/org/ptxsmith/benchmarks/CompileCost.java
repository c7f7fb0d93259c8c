package org.ptxsmith.benchmarks;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;
import static org.ptxsmith.benchmarks.Programs.cpuMillis;
import static org.ptxsmith.benchmarks.Programs.run;
import static org.ptxsmith.benchmarks.Programs.with;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Measures the CPU time that ptxsmith's headers and {@code <cuda/ptx>} add to a kernel with raw asm. The sources take
 * turns, and the least time of each counts, since noise only adds.
 */
final class CompileCost {
    /** One kernel in three ways. */
    private record Case(String title, String ours, String peer, String raw, double limit) {}

    /** Its command compiles the file {@link #SOURCE}. */
    private record Compiler(String title, List<String> command, int rounds) {}

    private static final Path RESOURCES = Path.of("benchmarks/src/main/resources");
    private static final Path WORK = Path.of("benchmarks/target/compile-cost");
    private static final Path SOURCE = WORK.resolve("kernel.cu");
    private static final List<String> TARGETS = List.of("90a", "100a");
    private static final List<String> OPTIONS = List.of("-std=c++17", "-Igenerated/include");
    private static final Pattern INCLUDES = Pattern.compile(" INCLUDES=\"-I([^\"]+)");
    private static final String OPCODES =
            "barrier bfind bmsk cp fence get_sreg getctarank ld mbarrier multimem prmt red shfl shl shr st tensormap trap";
    private static final String PEER = "#include <cuda/ptx>\n";
    private static final String ONE_ASM = """
            __global__ void kernel(unsigned* p) { asm("bfind.u32 %0, %1;" : "=r"(p[0]) : "r"(p[1])); }
            """;

    private CompileCost() {}

    /** With the nvcc on the {@code PATH}. */
    static List<Ratio> nvcc() throws Exception {
        List<Ratio> ratios = new ArrayList<>();
        for (String target : TARGETS) {
            List<String> command = List.of("nvcc", "-arch=sm_" + target, "-c", SOURCE.toString(), "-o", SOURCE + ".o");
            ratios.addAll(measure(new Compiler("nvcc, sm_" + target, command, 11), cases(0.2, 0.5)));
        }
        return ratios;
    }

    /** With the first library in {@code PTXSMITH_NVRTC}, and the cuda::ptx of the nvcc on the {@code PATH}. */
    static List<Ratio> nvrtc() throws Exception {
        NvrtcCommand nvrtc = NvrtcCommand.build();
        Path include = toolkitHeaders();
        List<Ratio> ratios = new ArrayList<>();
        for (String target : TARGETS) {
            List<String> command = List.of(
                    nvrtc.program().toString(),
                    SOURCE.toString(),
                    SOURCE + ".ptx",
                    "-arch=compute_" + target,
                    "-I" + include,
                    "-I" + include.resolve("cccl"));
            ratios.addAll(measure(new Compiler(nvrtc.title() + ", sm_" + target, command, 15), cases(0.75, 1)));
        }
        return ratios;
    }

    private static Path toolkitHeaders() throws IOException, InterruptedException {
        String steps = run(List.of("nvcc", "--dryrun", "-c", SOURCE.toString()));
        return Path.of(
                INCLUDES.matcher(steps).results().findFirst().orElseThrow().group(1));
    }

    private static List<Ratio> measure(Compiler compiler, List<Case> cases) throws Exception {
        Map<String, Double> least = leastMillis(compiler, cases);
        List<Ratio> ratios = new ArrayList<>();
        for (Case one : cases) {
            double raw = requireNonNull(least.get(one.raw()));
            double ours = requireNonNull(least.get(one.ours())) - raw;
            double peer = requireNonNull(least.get(one.peer())) - raw;
            ratios.add(new Ratio(compiler.title() + ": " + one.title(), ours, "cuda::ptx", peer, "ms", one.limit()));
        }
        return ratios;
    }

    private static List<Case> cases(double includeLimit, double callsLimit) throws IOException {
        List<Case> cases = new ArrayList<>();
        cases.add(new Case("include ptx.cuh", include("ptx") + ONE_ASM, PEER + ONE_ASM, ONE_ASM, includeLimit));
        for (String opcode : List.of("bfind", "ld", "wgmma")) {
            cases.add(new Case("include " + opcode + ".cuh", include(opcode) + ONE_ASM, PEER + ONE_ASM, ONE_ASM, 0.05));
        }
        String ours = "using namespace ptxsmith;\n" + calls(0);
        String peer = PEER + "using namespace cuda::ptx;\n" + calls(1);
        String needed =
                Stream.of(OPCODES.split(" ", -1)).map(CompileCost::include).collect(joining());
        cases.add(new Case("100 calls, with ptx.cuh", include("ptx") + ours, peer, calls(2), callsLimit));
        cases.add(new Case("100 calls, with their opcodes' headers", needed + ours, peer, calls(2), callsLimit));
        return cases;
    }

    private static String include(String header) {
        return "#include <ptxsmith/" + header + ".cuh>\n";
    }

    /** The kernel with this line of each paragraph of calls.txt. */
    private static String calls(int line) throws IOException {
        String calls = Stream.of(
                        Files.readString(RESOURCES.resolve("calls.txt")).split("\\R\\R", -1))
                .skip(1)
                .map(paragraph -> paragraph.lines().toList().get(line) + ";\n")
                .collect(joining());
        return Files.readString(RESOURCES.resolve("calls.cu")).replace("  CALLS", calls);
    }

    private static Map<String, Double> leastMillis(Compiler compiler, List<Case> cases) throws Exception {
        List<String> sources = cases.stream()
                .flatMap(one -> Stream.of(one.raw(), one.peer(), one.ours()))
                .distinct()
                .toList();
        Files.createDirectories(WORK);
        double[] millis = Turns.least(
                compiler.rounds(),
                sources.stream()
                        .<Callable<Double>>map(source -> () -> {
                            Files.writeString(SOURCE, source);
                            return cpuMillis(with(compiler.command(), OPTIONS));
                        })
                        .toList());
        return sources.stream().collect(Collectors.toMap(source -> source, source -> millis[sources.indexOf(source)]));
    }
}
