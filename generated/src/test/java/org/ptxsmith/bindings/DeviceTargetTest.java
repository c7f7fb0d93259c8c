package org.ptxsmith.bindings;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.ptxsmith.runtime.DeviceException.Reason;
import org.ptxsmith.runtime.Kernel;

/** Which PTX a GPU gets. */
class DeviceTargetTest extends OnRecorder {
    private static final Map<String, Kernel> KERNELS = Map.of(
            "plain", STORE,
            "wgmma", Ptx.kernel("hopper", k -> k.wgmmaFence().emit()),
            "tcgen05", Ptx.kernel("blackwell", k -> k.tcgen05WaitLd().emit()));

    /** sm_95, sm_109 and sm_140 stand for GPUs that the spec does not know. */
    @ParameterizedTest
    @CsvSource({
        "75, 13000, plain, sm_75, sm_75",
        "90, 13000, plain, sm_90, sm_90a",
        "90, 13000, wgmma, sm_90a, sm_90a",
        "90, 11080, plain, sm_90, sm_90",
        "100, 13000, tcgen05, sm_100f, sm_100a",
        "100, 12080, tcgen05, sm_100a, sm_100a",
        "101, 12090, tcgen05, sm_101f, sm_101a",
        "110, 13000, tcgen05, sm_110f, sm_110a",
        "88, 12080, plain, sm_87, sm_87",
        "107, 13000, tcgen05, sm_103f, sm_103f",
        "95, 13000, plain, sm_90, sm_90",
        "102, 13000, plain, sm_100, sm_100f",
        "109, 14000, tcgen05, sm_107f, sm_107f",
        "140, 15000, plain, sm_121, sm_121"
    })
    void itGetsThePlainestOfItsOwnTargets(int sm, int driver, String kernel, String chosen, String richest) {
        open(sm, driver);
        device.load(KERNELS.get(kernel));

        assertThat(recorder.lines(".target")).containsExactly(".target " + chosen);
        assertThat(device.supports(KERNELS.get(kernel))).isTrue();
        assertThat(device.target().orElseThrow()).hasToString(richest);
    }

    @ParameterizedTest
    @CsvSource({"89, wgmma", "100, wgmma", "95, wgmma", "120, tcgen05", "140, tcgen05"})
    void aLackingInstructionIsNamed(int sm, String kernel) {
        open(sm, 15000);

        assertThat(device.supports(KERNELS.get(kernel))).isFalse();
        assertFails(Reason.UNSUPPORTED, () -> device.load(KERNELS.get(kernel)))
                .hasMessageContainingAll("Recorder 0 is sm_" + sm, kernel + ".");
    }

    @Test
    void aDriverThatIsTooOldIsNamed() {
        open(90, 11080);

        assertThat(device.supports(KERNELS.get("wgmma"))).isFalse();
        assertFails(Reason.OLD_DRIVER, () -> device.load(KERNELS.get("wgmma")))
                .hasMessage(
                        "hopper needs PTX ISA 8.0, and so a driver for CUDA 12.0 or later; this one is for CUDA 11.8");
    }
}
