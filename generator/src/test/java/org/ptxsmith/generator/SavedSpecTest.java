package org.ptxsmith.generator;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** A spec file gives the same result however it was saved or typed. */
class SavedSpecTest {
    private static final String CLEAN = """
            instruction: demo
            summary: An instruction for a test.
            effect: pure
            forms:
              - syntax: demo{.sat}.type d, a
                slots:
                  type: [u32, s32]
                operands:
                  d: {out: $type}
                  a: {in: $type}
                rules:
                  - {when: {sat: present}, require: {type: s32}}
                needs: {isa: 7.0, sm: 80}
            """;

    static Stream<String> variations() {
        return Stream.of(
                CLEAN.replace("\n", "\r\n"),
                "\uFEFF" + CLEAN,
                "# A comment\n---\n" + CLEAN + "...\n",
                CLEAN.strip(),
                CLEAN.replace("[u32, s32]", "[.u32, '.s32']").replace("type: s32", "type: .s32"),
                CLEAN.replace("isa: 7.0, sm: 80", "isa: \"7.0\", sm: sm_80"),
                CLEAN.replace("d, a", "  d,a;"),
                CLEAN.replace("{out: $type}", "{out: &same $type}").replace("{in: $type}", "{in: *same}"));
    }

    @ParameterizedTest
    @MethodSource("variations")
    void readsLikeTheCleanFile(String text, @TempDir Path folder) throws IOException {
        Path spec = Files.createDirectories(folder.resolve("my spec"));
        Files.writeString(spec.resolve("demo.yml"), text);

        assertThat(Cli.ok("list", "--spec", spec, "--only", "demo").lines())
                .containsExactly("demo.u32", "demo.s32", "demo.sat.s32");
        assertThat(Cli.ok("show", "--spec", spec, "demo.s32").out())
                .contains("demo.s32 d, a", "PTX ISA 7.0 and sm_80 or later", "int a");
    }
}
