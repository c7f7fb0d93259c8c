package org.ptxsmith.generator;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.ptxsmith.generator.model.Instruction;

/** Only what a user's files can have broken is checked when a spec is loaded. */
class SpecLoaderTest {
    @TempDir
    Path folder;

    @Test
    void theWholeBuiltInSpecPassesEveryCheck() {
        assertThat(Generator.load(List.of(Path.of("../spec"))).instructions())
                .map(Instruction::name)
                .isEqualTo(BuiltIn.SPEC.instructions().stream()
                        .map(Instruction::name)
                        .toList());
    }

    @ParameterizedTest
    @ValueSource(strings = {"show add.u32", "list --only add", "diff 8.0 8.1", "verify --only add"})
    void everyCommandReportsAFaultThatItHasNoUseFor(String command) throws IOException {
        Files.writeString(folder.resolve("more.yaml"), """
                extend: bfind
                forms:
                  - syntax: bfind.u32 d, a
                    operands: {d: {out: u32}, a: {in: u32}}
                """);

        Cli result = Cli.run(Stream.concat(Stream.of(command.split(" ", -1)), Stream.of("--spec", folder))
                .toArray());

        assertThat(result.err()).contains("more.yaml:3:", "both claim bfind.u32");
        assertThat(result.exit()).isEqualTo(1);
    }

    @Test
    void aChangedVocabularyHasTheBuiltInInstructionsChecked() throws IOException {
        Files.writeString(folder.resolve("types.yaml"), """
                types:
                  u64: {kind: unsigned, bits: 32, carrier: r, cpp: unsigned}
                """);

        assertThat(Cli.run("list", "--count", "--spec", folder).err()).contains("both claim isspacep.const");
    }
}
