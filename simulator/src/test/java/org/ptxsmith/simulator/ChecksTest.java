package org.ptxsmith.simulator;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.ptxsmith.runtime.Device;
import org.ptxsmith.simulator.checks.Check;

class ChecksTest {
    static List<Check> checks() {
        return Check.all();
    }

    @ParameterizedTest
    @MethodSource("checks")
    void aCheckPassesOnTheSimulator(Check check) {
        try (Device device = Simulator.device()) {
            check.run(device);
        }
    }
}
