package org.ptxsmith.benchmarks;

import static java.util.Objects.requireNonNull;
import static org.ptxsmith.benchmarks.Kernels.INSTRUCTIONS;
import static org.ptxsmith.benchmarks.Programs.run;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.VerboseMode;

/** The time from a kernel's source to its PTX: the Java builder beside NVRTC, warm and cold. */
final class KernelCost {
    private KernelCost() {}

    /** With the first library in {@code PTXSMITH_NVRTC}. */
    static List<Ratio> compare() throws Exception {
        NvrtcCommand command = NvrtcCommand.build();
        String nvrtc = command.title();
        double[] cold = cold(command.program());
        Map<String, Double> warm = warm(command.library());
        double thousand = requireNonNull(warm.get("builder"));
        return List.of(
                new Ratio("1,000 instructions to PTX", thousand, nvrtc, requireNonNull(warm.get("nvrtc")), "ms", 0.1),
                new Ratio(
                        "the same, first in its JVM",
                        cold[0],
                        nvrtc + ", first in its process",
                        cold[1],
                        "ms",
                        Ratio.NO_LIMIT),
                perThousand("10,000", requireNonNull(warm.get("builderTimes10")) / 10, thousand),
                perThousand("100,000", requireNonNull(warm.get("builderTimes100")) / 100, thousand));
    }

    private static Ratio perThousand(String instructions, double ours, double thousand) {
        return new Ratio("each 1,000 of " + instructions + " instructions", ours, "1,000 alone", thousand, "ms", 2);
    }

    /** The best iteration of each counts, since noise only adds. */
    private static Map<String, Double> warm(Path nvrtc) throws Exception {
        Map<String, Double> millis = new HashMap<>();
        OptionsBuilder options = new OptionsBuilder();
        options.include(Kernels.class.getName())
                .jvmArgsAppend("--enable-native-access=ALL-UNNAMED", "-Dptxsmith.nvrtc.library=" + nvrtc)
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
                Programs.JAVA,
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
