package org.ptxsmith.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Runs and times other programs. */
final class Programs {
    static final String JAVA =
            Path.of(System.getProperty("java.home"), "bin", "java").toString();

    /** Has bash print the seconds of CPU time, for {@link #millisIn}. */
    static final String TIME_FORMAT = "TIMEFORMAT='%3U %3S'";

    private Programs() {}

    /** Returns the output of a command that must succeed. */
    static String run(List<String> command) throws IOException, InterruptedException {
        ProcessBuilder builder = new ProcessBuilder(command).redirectErrorStream(true);
        builder.environment().put("LC_ALL", "C");
        Process process = builder.start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8).strip();
        if (process.waitFor() != 0) {
            throw new IOException(command + " failed:\n" + output);
        }
        return output;
    }

    static double wallMillis(List<String> command) throws IOException, InterruptedException {
        long start = System.nanoTime();
        run(command);
        return (System.nanoTime() - start) / 1e6;
    }

    /** Java cannot ask for the CPU time of a process with its children, but a shell can. */
    static double cpuMillis(List<String> command) throws IOException, InterruptedException {
        String output = run(with(List.of("bash", "-c", TIME_FORMAT + "; time \"$@\"", "-"), command));
        return millisIn(output.substring(output.lastIndexOf('\n') + 1));
    }

    static double millisIn(String times) {
        return 1000
                * Stream.of(times.split(" ", -1))
                        .mapToDouble(Double::parseDouble)
                        .sum();
    }

    static List<String> with(List<String> first, List<String> second) {
        return Stream.concat(first.stream(), second.stream()).toList();
    }
}
