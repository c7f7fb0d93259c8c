package org.ptxsmith.benchmarks;

import static java.util.Objects.requireNonNull;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Runs the named benchmarks, or all, and prints one table of ratios. One that fails does not stop the others. */
public final class Main {
    private Main() {}

    public static void main(String[] arguments) {
        Map<String, Benchmark> benchmarks = benchmarks();
        List<String> names = arguments.length == 0 ? List.copyOf(benchmarks.keySet()) : List.of(arguments);
        if (!benchmarks.keySet().containsAll(names)) {
            System.err.println("the benchmarks are " + String.join(", ", benchmarks.keySet()));
            System.exit(2);
        }
        System.out.println(Ratio.HEADING);
        boolean failed = false;
        for (String name : names) {
            try {
                requireNonNull(benchmarks.get(name)).run().forEach(ratio -> System.out.println(ratio.row()));
            } catch (Exception failure) {
                System.err.println(name + " was not measured: " + failure);
                failed = true;
            }
        }
        System.exit(failed ? 1 : 0);
    }

    private static Map<String, Benchmark> benchmarks() {
        Map<String, Benchmark> benchmarks = new LinkedHashMap<>();
        benchmarks.put("nvcc", CompileCost::nvcc);
        benchmarks.put("nvrtc", CompileCost::nvrtc);
        benchmarks.put("kernel", KernelCost::compare);
        benchmarks.put("launch", LaunchCost::run);
        benchmarks.put("simulator", SimulatorCost::saxpy);
        benchmarks.put("maven", BuildCost::maven);
        benchmarks.put("scale", CommandCost::scale);
        benchmarks.put("queries", CommandCost::queries);
        benchmarks.put("verify", CommandCost::verify);
        benchmarks.put("site", SiteCost::run);
        return benchmarks;
    }
}
