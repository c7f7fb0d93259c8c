package org.ptxsmith.benchmarks;

import static org.ptxsmith.benchmarks.Programs.run;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.VerboseMode;
import org.ptxsmith.runtime.Nvrtc;
import org.ptxsmith.runtime.Target;

/** The time from a kernel's source to its PTX: the Java builder beside NVRTC, warm and cold. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 6, time = 1)
@Measurement(iterations = 5, time = 1)
@Fork(1)
public class KernelCost {
    private static final int INSTRUCTIONS = 1_000;

    private final String source = LongKernel.cuda(INSTRUCTIONS);

    @org.openjdk.jmh.annotations.Benchmark
    public String builder() {
        return LongKernel.ptx(INSTRUCTIONS);
    }

    @org.openjdk.jmh.annotations.Benchmark
    public String builderTimes10() {
        return LongKernel.ptx(10 * INSTRUCTIONS);
    }

    @org.openjdk.jmh.annotations.Benchmark
    public String builderTimes100() {
        return LongKernel.ptx(100 * INSTRUCTIONS);
    }

    @org.openjdk.jmh.annotations.Benchmark
    public String nvrtc() {
        return Nvrtc.compileToPtx(source, Target.SM_90).ptx();
    }

    /** With the first library in {@code PTXSMITH_NVRTC}. */
    static List<Ratio> compare() throws Exception {
        Path program = CompileCost.nvrtcProgram();
        String nvrtc = "NVRTC " + run(List.of(program.toString())).split(" ", -1)[0];
        double[] cold = cold(program);
        Map<String, Double> warm = warm();
        double thousand = warm.getOrDefault("builder", Double.NaN);
        return List.of(
                new Ratio(
                        "1,000 instructions to PTX",
                        thousand,
                        nvrtc,
                        warm.getOrDefault("nvrtc", Double.NaN),
                        "ms",
                        0.1),
                new Ratio(
                        "the same, first in its JVM",
                        cold[0],
                        nvrtc + ", first in its process",
                        cold[1],
                        "ms",
                        Ratio.NO_LIMIT),
                perThousand("10,000", warm.getOrDefault("builderTimes10", Double.NaN) / 10, thousand),
                perThousand("100,000", warm.getOrDefault("builderTimes100", Double.NaN) / 100, thousand));
    }

    private static Ratio perThousand(String instructions, double ours, double thousand) {
        return new Ratio("each 1,000 of " + instructions + " instructions", ours, "1,000 alone", thousand, "ms", 2);
    }

    /** The best iteration of each counts, since noise only adds. */
    private static Map<String, Double> warm() throws Exception {
        Map<String, Double> millis = new HashMap<>();
        OptionsBuilder options = new OptionsBuilder();
        options.include(KernelCost.class.getName())
                .jvmArgsAppend(
                        "--enable-native-access=ALL-UNNAMED", "-Dptxsmith.nvrtc.library=" + CompileCost.nvrtcLibrary())
                .shouldFailOnError(true)
                .verbosity(VerboseMode.SILENT);
        for (RunResult result : new Runner(options.build()).run()) {
            millis.put(
                    result.getPrimaryResult().getLabel(),
                    result.getPrimaryResult().getStatistics().getMin());
        }
        return millis;
    }

    /** NVRTC is called from C++ here, so that it is not charged for a JVM's first downcalls. */
    private static double[] cold(Path program) throws Exception {
        Path cuda = Files.writeString(program.resolveSibling("rounds.cu"), LongKernel.cuda(INSTRUCTIONS));
        Path ptx = program.resolveSibling("rounds.ptx");
        List<String> java = List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-cp",
                System.getProperty("java.class.path"),
                LongKernel.class.getName(),
                Integer.toString(INSTRUCTIONS));
        List<String> nvrtc = List.of(program.toString(), cuda.toString(), ptx.toString(), "-arch=compute_90");
        double[] least = Turns.least(15, List.of(() -> Double.valueOf(run(java)), () -> Programs.wallMillis(nvrtc)));
        LongKernel.check(Files.readString(ptx), INSTRUCTIONS);
        return least;
    }
}
