package org.ptxsmith.generator;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.ptxsmith.generator.model.Spec;
import org.ptxsmith.generator.query.Spellings;

/** The few files that {@code show} reads give the answers of the whole spec. */
class SpecPartsTest {
    private static Spec part(String query, Path... folders) {
        return new SpecParts(List.of(folders)).forSpellings(List.of(query));
    }

    private void assertSameAnswer(String query) {
        assertThat(Spellings.find(part(query), query))
                .as(query)
                .hasToString(Spellings.find(BuiltIn.SPEC, query).toString());
    }

    @Test
    void anOpcodeHasAllItsInstructions() {
        BuiltIn.SPEC
                .byOpcode()
                .forEach((opcode, instructions) -> assertThat(
                                part(instructions.getFirst().name()).instructions())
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

    @Test
    void aLayerBringsTheInstructionsThatItExtends(@TempDir Path folder) {
        Folders.write(folder.resolve("more.yaml"), """
                extend: rcp
                forms: [{syntax: "rcp.exact.type d, a"}]
                """);
        Spec whole = Generator.load(List.of(folder));

        assertThat(part("clz.b32", folder).instructions())
                .containsExactly(
                        whole.instruction("clz").orElseThrow(),
                        whole.instruction("rcp").orElseThrow());
    }

    @Test
    void aFaultInALayerGetsTheHintOfTheWholeSpec(@TempDir Path folder) {
        Folders.write(folder.resolve("more.yaml"), "{extend: bfnd, forms: [{syntax: bfnd}]}");

        assertThatThrownBy(() -> part("clz.b32", folder)).hasMessageEndingWith("did you mean bfind?");
    }

    @Test
    void manyQuestionsEndInTheWholeSpec() {
        SpecParts parts = new SpecParts(List.of());
        List<Integer> sizes = IntStream.range(0, 20)
                .mapToObj(_ ->
                        parts.forSpellings(List.of("clz.b32")).instructions().size())
                .distinct()
                .toList();

        assertThat(sizes).containsExactly(1, BuiltIn.SPEC.instructions().size());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"WARP_SZ", "tid.x", "llvm.nvvm.read.ptx.sreg.tid.x", "%lanid", "cp.asyn", "cpasync", "", "."})
    void soDoesAnOddName(String query) {
        assertSameAnswer(query);
    }
}
