package org.ptxsmith.examples;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.ptxsmith.runtime.Device;
import org.ptxsmith.runtime.Target;
import org.ptxsmith.simulator.Simulator;

class ExamplesTest {
    @Test
    void eachGetsItsLowestTarget() {
        assertThat(Examples.ALL)
                .map(example -> example.kernel().target())
                .containsExactly(Target.SM_20, Target.SM_30, Target.SM_89, Target.SM_80, Target.SM_90A);
    }

    /** ptxas speaks up about a spill of the accumulator, or a wgmma that it must run in turn, so it must be silent. */
    @Test
    void ptxasAssemblesEachInSilence(@TempDir Path folder) throws IOException, InterruptedException {
        for (Example example : Examples.ALL) {
            Path file = Files.writeString(
                    folder.resolve(example.name() + ".ptx"), example.kernel().ptx());
            Process ptxas = start("ptxas", "-arch=sm_90a", "--warn-on-spills", file.toString(), "-o", file + ".cubin");
            assertThat(new String(ptxas.getInputStream().readAllBytes(), UTF_8))
                    .as(example.name())
                    .isEmpty();
            assertThat(ptxas.waitFor()).isZero();
        }
    }

    private static Process start(String... command) throws IOException {
        try {
            return new ProcessBuilder(command).redirectErrorStream(true).start();
        } catch (IOException missing) {
            if (Boolean.getBoolean("ptxsmith.requireTools")) {
                throw missing;
            }
            System.err.println("Skipped: " + command[0] + " is not on PATH");
            return Assumptions.abort(missing.getMessage());
        }
    }

    @Test
    void theSimulatorRunsThreeAndRefusesTheProducts() {
        ByteArrayOutputStream output = new ByteArrayOutputStream();
        try (Device device = Simulator.device()) {
            Examples.run(device, new PrintStream(output, true, UTF_8));
            assertThat(output.toString(UTF_8))
                    .startsWith("Device: " + device.name())
                    .contains("saxpy: 100003 elements", "warpReduction: 50001 numbers", "fp8Table: all codes", "448.0")
                    .contains("mmaGemm: refused", "wgmmaGemm: refused");
        }
    }

    @Test
    void aWrongResultIsThrown() {
        assertThatThrownBy(() -> Results.expect("y", new float[] {1, 0f}, new float[] {1, -0f}))
                .hasMessage("y[1] is -0.0, not 0.0");
        assertThatThrownBy(() -> Results.expect("the sum", 1, 2)).hasMessage("the sum is 2, not 1");
    }
}
