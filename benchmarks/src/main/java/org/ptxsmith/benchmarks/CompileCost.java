package org.ptxsmith.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Measures the CPU time that ptxsmith's headers and {@code <cuda/ptx>} add to a kernel with raw asm. Run it from the root
 * of the repository, with the toolkit's {@code include} folder and any {@code libnvrtc} files as arguments. The sources
 * take turns, and the least time of each counts, since noise only adds.
 */
public final class CompileCost {
    /** One kernel in three ways. */
    private record Case(String title, String ours, String peer, String raw) {}

    /** Its command compiles the file {@link #SOURCE}. */
    private record Compiler(String title, List<String> command, int rounds) {}

    private static final Path RESOURCES = Path.of("benchmarks/src/main/resources");
    private static final Path WORK = Path.of("benchmarks/target/compile-cost");
    private static final Path SOURCE = WORK.resolve("kernel.cu");
    private static final String PEER = "#include <cuda/ptx>\n";
    private static final String ONE_ASM = """
            __global__ void kernel(unsigned* p) { asm("bfind.u32 %0, %1;" : "=r"(p[0]) : "r"(p[1])); }
            """;

    private CompileCost() {}

    public static void main(String[] arguments) throws IOException, InterruptedException {
        if (arguments.length == 0) {
            System.err.println("usage: CompileCost CUDA_INCLUDE_FOLDER [LIBNVRTC...]");
            System.exit(2);
        }
        Files.createDirectories(WORK);
        List<Case> cases = cases();
        System.out.println("| compiler | file | ours, ms | cuda::ptx, ms | ratio |\n|---|---|---|---|---|");
        for (Compiler compiler : compilers(arguments[0], List.of(arguments).subList(1, arguments.length))) {
            Map<String, Double> least = leastMillis(compiler, cases);
            for (Case one : cases) {
                double raw = requireNonNull(least.get(one.raw()));
                double ours = requireNonNull(least.get(one.ours())) - raw;
                double peer = requireNonNull(least.get(one.peer())) - raw;
                System.out.printf(
                        Locale.ROOT,
                        "| %s | %s | %.0f | %.0f | %.2f |%n",
                        compiler.title(),
                        one.title(),
                        ours,
                        peer,
                        ours / peer);
            }
        }
    }

    private static List<Case> cases() throws IOException {
        List<Case> cases = new ArrayList<>();
        for (String header : List.of("ptx", "bfind", "ld", "wgmma")) {
            cases.add(new Case(header + ".cuh", include(header) + ONE_ASM, PEER + ONE_ASM, ONE_ASM));
        }
        cases.add(new Case(
                "100 calls",
                include("ptx") + "using namespace ptxsmith;\n" + calls(0),
                PEER + "using namespace cuda::ptx;\n" + calls(1),
                calls(2)));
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

    private static List<Compiler> compilers(String cudaInclude, List<String> libraries)
            throws IOException, InterruptedException {
        List<Compiler> compilers = new ArrayList<>();
        List<String> common = List.of("-std=c++17", "-Igenerated/include");
        for (String target : List.of("90a", "100a")) {
            compilers.add(new Compiler(
                    "nvcc, sm_" + target,
                    with(List.of("nvcc", "-arch=sm_" + target, "-c", SOURCE.toString(), "-o", SOURCE + ".o"), common),
                    11));
        }
        for (String library : libraries) {
            Path program = WORK.resolve("nvrtc" + libraries.indexOf(library));
            run(List.of(
                    "g++",
                    "generated/src/test/resources/nvrtc.cpp",
                    library,
                    "-Wl,-rpath," + Path.of(library).toAbsolutePath().getParent(),
                    "-o",
                    program.toString()));
            String version = run(List.of(program.toString())).split(" ", -1)[0];
            for (String target : List.of("90a", "100a")) {
                List<String> command = List.of(
                        program.toString(),
                        SOURCE.toString(),
                        SOURCE + ".ptx",
                        "-arch=compute_" + target,
                        "-I" + cudaInclude,
                        "-I" + cudaInclude + "/cccl");
                compilers.add(new Compiler("NVRTC " + version + ", sm_" + target, with(command, common), 15));
            }
        }
        return compilers;
    }

    private static List<String> with(List<String> first, List<String> second) {
        return Stream.concat(first.stream(), second.stream()).toList();
    }

    private static Map<String, Double> leastMillis(Compiler compiler, List<Case> cases)
            throws IOException, InterruptedException {
        List<String> sources = cases.stream()
                .flatMap(one -> Stream.of(one.raw(), one.peer(), one.ours()))
                .distinct()
                .toList();
        Map<String, Double> least = new HashMap<>();
        for (int round = 0; round < compiler.rounds(); round++) {
            for (String source : sources) {
                least.merge(source, cpuMillis(compiler, source), Math::min);
            }
        }
        return least;
    }

    /** Java cannot ask for the CPU time of a process with its children, but a shell can. */
    private static double cpuMillis(Compiler compiler, String source) throws IOException, InterruptedException {
        Files.writeString(SOURCE, source);
        String output = run(with(List.of("bash", "-c", "TIMEFORMAT='%3U %3S'; time \"$@\"", "-"), compiler.command()));
        String times = output.substring(output.lastIndexOf('\n') + 1);
        return 1000
                * Stream.of(times.split(" ", -1))
                        .mapToDouble(Double::parseDouble)
                        .sum();
    }

    private static String run(List<String> command) throws IOException, InterruptedException {
        ProcessBuilder builder = new ProcessBuilder(command).redirectErrorStream(true);
        builder.environment().put("LC_ALL", "C");
        Process process = builder.start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8).strip();
        if (process.waitFor() != 0) {
            throw new IOException(command + " failed:\n" + output);
        }
        return output;
    }
}
