package org.ptxsmith.benchmarks;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;

/** Runs {@link Launches} under JMH. The best iteration of each counts, since noise only adds. */
final class LaunchCost {
    private static final Path WORK = Path.of("benchmarks/target/launch-cost").toAbsolutePath();

    private LaunchCost() {}

    /** With the cuda.h of the nvcc on the {@code PATH}. */
    static List<Ratio> run() throws IOException, InterruptedException, RunnerException {
        buildDriver();
        Collection<RunResult> results = new Runner(new OptionsBuilder()
                        .include(Launches.class.getName())
                        .mode(Mode.AverageTime)
                        .timeUnit(TimeUnit.NANOSECONDS)
                        .forks(3)
                        .warmupIterations(4)
                        .warmupTime(TimeValue.milliseconds(500))
                        .measurementIterations(8)
                        .measurementTime(TimeValue.milliseconds(250))
                        .addProfiler(GCProfiler.class)
                        .jvmArgsAppend("--enable-native-access=ALL-UNNAMED", "-D" + Launches.FOLDER + "=" + WORK)
                        .shouldFailOnError(true)
                        .output(WORK.resolve("jmh.log").toString())
                        .build())
                .run();
        RunResult ours = named(results, "ours");
        String what = "a prepared launch";
        return List.of(
                new Ratio(what, nanos(ours), "JavaCPP", nanos(named(results, "javaCpp")), "ns", 1),
                new Ratio(what, nanos(ours), "JCuda", nanos(named(results, "jCuda")), "ns", 0.5),
                new Ratio("what " + what + " allocates", bytes(ours), "the smallest object", 16, "B", 0));
    }

    private static void buildDriver() throws IOException, InterruptedException {
        Files.createDirectories(WORK);
        library("libcuda.so.1", Path.of("benchmarks/src/main/resources/idle-driver.c"));
        // JavaCPP links to the CUDA runtime too, but a launch does not call it.
        library("libcudart.so.13", Files.writeString(WORK.resolve("empty.c"), ""), "-Xlinker=--default-symver");
    }

    private static void library(String name, Path source, String... options) throws IOException, InterruptedException {
        List<String> command = List.of(
                "nvcc",
                "-O2",
                "-shared",
                "-cudart=none",
                "-Xcompiler=-fPIC",
                "-Xlinker=-soname=" + name,
                "-o=" + WORK.resolve(name),
                source.toString());
        Programs.run(Programs.with(command, List.of(options)));
    }

    private static RunResult named(Collection<RunResult> results, String method) {
        return results.stream()
                .filter(result -> result.getParams().getBenchmark().endsWith("." + method))
                .findFirst()
                .orElseThrow();
    }

    private static double nanos(RunResult result) {
        return result.getPrimaryResult().getStatistics().getMin();
    }

    /** JMH's own few bytes per iteration come to a small fraction of one per launch. */
    private static double bytes(RunResult result) {
        return Math.rint(requireNonNull(result.getSecondaryResults().get("gc.alloc.rate.norm"))
                .getScore());
    }
}
