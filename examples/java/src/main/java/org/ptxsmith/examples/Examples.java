package org.ptxsmith.examples;

import java.io.PrintStream;
import java.util.List;
import org.ptxsmith.runtime.Device;
import org.ptxsmith.runtime.DeviceException;
import org.ptxsmith.simulator.Simulator;

/** Runs every example on the GPU, or on the simulator if there is none. */
public final class Examples {
    public static final List<Example> ALL =
            List.of(new Saxpy(), new WarpReduction(), new Fp8Table(), new MmaGemm(), new WgmmaGemm());

    private Examples() {}

    public static void main(String[] arguments) {
        try (Device device = open()) {
            run(device, System.out);
        }
    }

    private static Device open() {
        try {
            return Device.gpu();
        } catch (DeviceException failure) {
            System.out.println(failure.getMessage());
            return Simulator.device();
        }
    }

    /** Prints a line for each example. A wrong result is thrown. */
    static void run(Device device, PrintStream out) {
        out.println("Device: " + device.name());
        for (Example example : ALL) {
            try {
                out.println(example.name() + ": " + example.check(device));
            } catch (DeviceException failure) {
                if (device.supports(example.kernel())) {
                    throw failure;
                }
                out.println(example.name() + ": refused. " + failure.getMessage());
            }
        }
    }
}
