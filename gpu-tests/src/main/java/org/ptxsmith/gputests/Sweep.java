package org.ptxsmith.gputests;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.ptxsmith.generator.model.IsaVersion;
import org.ptxsmith.generator.model.Spec;
import org.ptxsmith.gputests.Outcome.Runner;
import org.ptxsmith.runtime.Device;
import org.ptxsmith.runtime.DeviceModule;
import org.ptxsmith.runtime.Kernel;
import org.ptxsmith.runtime.Target;

/** Runs each case on a device through Java, and compares that with C++ on the same device and with the simulator. */
final class Sweep {
    static final String CPP = "Java against C++";
    static final String SIMULATOR = "Java against the simulator";

    /** One run of nvcc compiles so many. */
    private static final int BATCH = 100;

    /** A case with its Java kernel. */
    record Built(Case one, Kernel kernel) {
        Outcome run(Runner runner, Device device) {
            try (DeviceModule module = device.load(kernel)) {
                return Outcome.of(one, runner, device, module::launch);
            }
        }
    }

    private final Device device;
    private final Report report;

    Sweep(Device device, Report report) {
        this.device = device;
        this.report = report;
    }

    static List<Built> build(List<Case> cases, Toolkit toolkit) throws IOException, ReflectiveOperationException {
        List<Kernel> kernels = JavaKernels.build(cases, toolkit.folder());
        return IntStream.range(0, cases.size())
                .mapToObj(i -> new Built(cases.get(i), kernels.get(i)))
                .toList();
    }

    static <T> List<List<T>> batches(List<T> all) {
        return IntStream.range(0, Math.ceilDiv(all.size(), BATCH))
                .mapToObj(i -> all.subList(i * BATCH, Math.min(all.size(), (i + 1) * BATCH)))
                .toList();
    }

    private List<Built> keep(List<Built> cases, String section, Predicate<Built> test, String otherwise) {
        List<Built> kept = new ArrayList<>();
        for (Built built : cases) {
            if (test.test(built)) {
                kept.add(built);
            } else {
                report.skip(section, built.one().instruction().name(), otherwise);
            }
        }
        return kept;
    }

    private List<Built> runnable(List<Built> cases, String section) {
        return keep(cases, section, built -> device.supports(built.kernel()), "the device or its driver lacks some of");
    }

    void againstCpp(List<Built> cases, Spec spec, Toolkit toolkit) {
        Target target = device.target().orElseThrow();
        IsaVersion isa = toolkit.isa(target);
        var inSpec = spec.vocabulary().target(target.toString()).orElseThrow();
        List<Built> kept = keep(
                runnable(cases, CPP),
                CPP,
                built -> CppKernels.canBuild(built.one(), spec, inSpec, isa),
                "C++ or this nvcc lacks some of");
        batches(kept).parallelStream()
                .forEach(batch -> report.check("nvcc", batch.getFirst().one() + " and those after it", () -> {
                    String source =
                            CppKernels.source(batch.stream().map(Built::one).toList());
                    try (DeviceModule module = device.load(toolkit.compile(source, target))) {
                        for (int i = 0; i < batch.size(); i++) {
                            compare(batch.get(i), module, CppKernels.entry(i));
                        }
                    }
                    return Optional.empty();
                }));
    }

    private void compare(Built built, DeviceModule module, String entry) {
        report.checkKernels(CPP, built.one(), () -> {
            Outcome cpp = Outcome.of(built.one(), Runner.CPP, device, (grid, rows) -> module.launch(entry, grid, rows));
            return built.run(Runner.JAVA, device).differenceFrom(cpp, Outcome.Leeway.NONE);
        });
    }

    void againstSimulator(List<Built> cases, Device simulator) {
        List<Built> marked = cases.stream()
                .filter(built -> built.one().choice().isSimulated())
                .toList();
        runnable(marked, SIMULATOR).parallelStream()
                .forEach(built -> report.checkKernels(
                        SIMULATOR,
                        built.one(),
                        () -> built.run(Runner.JAVA, device)
                                .differenceFrom(built.run(Runner.SIMULATOR, simulator), OpenResults::allow)));
    }
}
