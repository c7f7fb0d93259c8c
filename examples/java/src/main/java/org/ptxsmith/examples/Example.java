package org.ptxsmith.examples;

import org.ptxsmith.runtime.Device;
import org.ptxsmith.runtime.Kernel;

/** A kernel, and a run of it whose results the CPU knows. */
public interface Example {
    Kernel kernel();

    /**
     * Runs the kernel, and says what was compared.
     *
     * @throws AssertionError if a result is not the CPU's
     */
    String check(Device device);

    default String name() {
        return kernel().name();
    }
}
