package org.ptxsmith.simulator;

import org.ptxsmith.runtime.Device;
import org.ptxsmith.runtime.DeviceException;

/**
 * Runs kernels on the CPU, with the same results on every run and machine.
 *
 * {@snippet :
 * try (Device device = Simulator.device()) {
 *     DeviceBuffer data = device.copyOf(new float[] {1, 2, 3});
 *     device.launch(kernel, Grid.covering(3, 256), data, 3);
 *     float[] result = data.toFloats();
 * }
 * }
 */
public final class Simulator {
    private Simulator() {}

    /**
     * Opens a new simulated device. Its launches finish before they return, and throw a {@link DeviceException}: with
     * the reason {@code UNSUPPORTED}, before anything has run, if the kernel has an instruction that the simulator lacks;
     * with {@code FAULT} if a thread does something wrong. The device can still be used after either.
     */
    public static Device device() {
        return Device.on(new Cpu());
    }
}
