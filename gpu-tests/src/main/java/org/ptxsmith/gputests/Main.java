package org.ptxsmith.gputests;

import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import org.ptxsmith.examples.Example;
import org.ptxsmith.examples.Examples;
import org.ptxsmith.generator.Generator;
import org.ptxsmith.generator.model.Spec;
import org.ptxsmith.gputests.checks.Check;
import org.ptxsmith.runtime.Device;
import org.ptxsmith.runtime.DeviceException;
import org.ptxsmith.runtime.Kernel;
import org.ptxsmith.simulator.Simulator;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Runs the GPU tests. It exits with 0 if all pass, 1 if one fails, and 2 if it cannot start. */
@Command(name = "gpu-tests/run", description = "Runs ptxsmith's tests on a GPU. They need nvcc on the PATH.")
public final class Main implements Callable<Integer> {
    enum Part {
        KERNELS,
        PROGRAMS,
        SWEEP
    }

    @Parameters(paramLabel = "PART", description = "Any of kernels, programs and sweep. By default, all.")
    private Set<Part> parts = EnumSet.allOf(Part.class);

    @Option(names = "--cases", description = "Which variants of each form: shapes, covering (the default) or all.")
    private Cases cases = Cases.COVERING;

    @Option(names = "--gpu", description = "The index of the GPU.")
    private int gpu;

    @Option(names = "--include", description = "The folder of the C++ headers.")
    private Path headers = Path.of("generated/include");

    @Option(names = "--programs", description = "The folder of the C++ programs.")
    private Path programs = Path.of("gpu-tests/cpp");

    @Option(names = "--help", usageHelp = true, description = "Prints this.")
    boolean help;

    private Main() {}

    public static void main(String[] arguments) {
        System.exit(new CommandLine(new Main())
                .setCaseInsensitiveEnumValuesAllowed(true)
                .execute(arguments));
    }

    @Override
    public Integer call() throws IOException, ReflectiveOperationException {
        Device device;
        try {
            device = Device.gpu(gpu);
        } catch (DeviceException failure) {
            System.err.println("Nothing was tested: " + failure.getMessage());
            return 2;
        }
        try (device;
                Device simulator = Simulator.device()) {
            return run(device, simulator, System.out) ? 0 : 1;
        }
    }

    private boolean run(Device device, Device simulator, PrintStream out)
            throws IOException, ReflectiveOperationException {
        Toolkit toolkit = new Toolkit(headers, Files.createTempDirectory("ptxsmith-gpu-tests"));
        out.println(device.name() + ", " + device.target().orElseThrow() + "; the sources go to " + toolkit.folder());
        Report report = new Report(out);
        if (parts.contains(Part.KERNELS)) {
            wholeKernels(device, report);
        }
        if (parts.contains(Part.PROGRAMS)) {
            new CppPrograms(toolkit, report, gpu, Duration.ofMinutes(1))
                    .run(CppPrograms.Program.in(programs), device.target().orElseThrow());
        }
        if (parts.contains(Part.SWEEP)) {
            sweep(new Sweep(device, report), simulator, toolkit, report);
        }
        if (parts.contains(Part.KERNELS)) {
            new DeviceChecks(device, report).fault();
        }
        return report.finish();
    }

    private void sweep(Sweep sweep, Device simulator, Toolkit toolkit, Report report)
            throws IOException, ReflectiveOperationException {
        Spec spec = Generator.load(List.of());
        List<Sweep.Built> built = Sweep.build(cases.of(spec), toolkit);
        sweep.againstSimulator(built, simulator);
        report.check("nvcc", "the sweep", () -> {
            sweep.againstCpp(built, spec, toolkit);
            return Optional.empty();
        });
    }

    /** Runs what checks its own results, and so needs no second device. */
    static void wholeKernels(Device device, Report report) {
        for (Example example : Examples.ALL) {
            whole(device, report, "Examples", example.name(), example.kernel(), example::check);
        }
        for (Check check : Check.all()) {
            whole(device, report, "Simulated forms", check.name(), check.kernel(), check::run);
        }
        new DeviceChecks(device, report).run();
    }

    private static void whole(
            Device device, Report report, String section, String name, Kernel kernel, Consumer<Device> check) {
        if (device.supports(kernel)) {
            report.checkKernels(section, name, () -> {
                check.accept(device);
                return Optional.empty();
            });
        } else {
            report.skip(section, name, "the device lacks an instruction of");
        }
    }
}
