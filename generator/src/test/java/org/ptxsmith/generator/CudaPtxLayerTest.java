package org.ptxsmith.generator;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CudaPtxLayerTest {
    @Test
    void aLayerAddsCallsAndLosesThoseThatItsInstructionLacks(@TempDir Path spec, @TempDir Path out) throws IOException {
        Files.writeString(spec.resolve("bfind.yaml"), """
                instruction: bfind
                summary: Only one variant.
                forms:
                  - syntax: bfind.u32 d, a
                    operands: {d: {out: u32}, a: {in: u32}}
                """);
        Files.writeString(spec.resolve("calls.yaml"), """
                cuda_ptx:
                  calls:
                    - {call: "u32 highest_bit(u32 a)", ptx: bfind.u32}
                """);

        Cli.ok("generate", "--spec", spec, "--out", out, "--outputs", "cpp", "--only", "bfind");

        assertThat(out.resolve("include/ptxsmith/cuda_ptx.cuh"))
                .content()
                .contains("bfind(unsigned a)", "highest_bit(unsigned a)")
                .doesNotContain("bfind_shiftamt", "bfind(int a)");
    }
}
