package org.ptxsmith.generator;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.ptxsmith.generator.query.Spellings;

/** The few files that {@code show} reads give the answers of the whole spec. */
class BuiltInPartsTest {
    private final BuiltInParts parts = new BuiltInParts();

    private void assertSameAnswer(String query) {
        assertThat(Spellings.find(parts.forSpellings(List.of(query)), query))
                .as(query)
                .hasToString(Spellings.find(BuiltIn.SPEC, query).toString());
    }

    @Test
    void anOpcodeHasAllItsInstructions() {
        BuiltIn.SPEC
                .byOpcode()
                .forEach((opcode, instructions) -> assertThat(
                                parts.forSpellings(List.of(instructions.get(0).name()))
                                        .instructions())
                        .as(opcode)
                        .isEqualTo(instructions));
    }

    @Test
    void aSlipInAnyNameGetsTheSameHint() {
        BuiltIn.SPEC.instructions().stream()
                .filter(instruction -> !instruction.isRegister())
                .forEach(
                        instruction -> assertSameAnswer("q" + instruction.name().substring(1) + ".u32"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"WARP_SZ", "tid.x", "llvm.nvvm.read.ptx.sreg.tid.x", "%lanid", "cp.asyn", "cpasync", "", "."})
    void soDoesAnOddName(String query) {
        assertSameAnswer(query);
    }
}
