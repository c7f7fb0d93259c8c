package org.ptxsmith.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Measures what including a header adds to {@code nvcc -c}, as CPU time over the same kernel with raw asm. Run it from
 * the root of the repository; its argument, if any, is another folder of headers. The cases take turns, and the least time of each counts, since noise only adds.
 */
public final class IncludeCost {
    private static final String PEER = "cuda/ptx";
    private static final List<String> HEADERS =
            List.of(PEER, "ptxsmith/ptx.cuh", "ptxsmith/ld.cuh", "ptxsmith/bfind.cuh");
    private static final String KERNEL = """
            __global__ void kernel(unsigned* p) { asm("bfind.u32 %0, %1;" : "=r"(p[0]) : "r"(p[1])); }
            """;
    private static final int ROUNDS = 5;

    private IncludeCost() {}

    public static void main(String[] arguments) throws IOException, InterruptedException {
        String headers = arguments.length > 0 ? arguments[0] : "generated/include";
        Path folder = Files.createDirectories(Path.of("benchmarks", "target", "include-cost"));
        System.out.printf("%-8s %-20s %8s %s%n", "target", "header", "ms", "of <" + PEER + ">");
        for (String target : List.of("sm_90a", "sm_100a")) {
            double bare = Double.MAX_VALUE;
            Map<String, Double> least = new HashMap<>();
            for (int round = 0; round < ROUNDS; round++) {
                bare = Math.min(bare, cpuMillis(folder, headers, target, KERNEL));
                for (String header : HEADERS) {
                    least.merge(
                            header,
                            cpuMillis(folder, headers, target, "#include <" + header + ">\n" + KERNEL),
                            Math::min);
                }
            }
            for (String header : HEADERS) {
                double cost = requireNonNull(least.get(header)) - bare;
                double peer = requireNonNull(least.get(PEER)) - bare;
                System.out.printf(Locale.ROOT, "%-8s %-20s %8.0f %.3f%n", target, header, cost, cost / peer);
            }
        }
    }

    /** Java cannot ask for the CPU time of a process with its children, but a shell can. */
    private static double cpuMillis(Path folder, String headers, String target, String source)
            throws IOException, InterruptedException {
        Path file = Files.writeString(folder.resolve("kernel.cu"), source);
        ProcessBuilder builder = new ProcessBuilder(
                "bash",
                "-c",
                "TIMEFORMAT='%3U %3S'; time \"$@\"",
                "-",
                "nvcc",
                "-std=c++17",
                "-arch=" + target,
                "-I" + headers,
                "-c",
                file.toString(),
                "-o",
                file + ".o");
        builder.environment().put("LC_ALL", "C");
        Process process = builder.redirectErrorStream(true).start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8).strip();
        if (process.waitFor() != 0) {
            throw new IOException("nvcc failed:\n" + output);
        }
        String times = output.substring(output.lastIndexOf('\n') + 1);
        return 1000
                * Stream.of(times.split(" ", -1))
                        .mapToDouble(Double::parseDouble)
                        .sum();
    }
}
