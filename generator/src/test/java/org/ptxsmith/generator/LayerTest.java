package org.ptxsmith.generator;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.ptxsmith.generator.model.Form;
import org.ptxsmith.generator.model.Instruction;
import org.ptxsmith.generator.model.Spec;

/** A folder that is laid over the built-in spec adds, extends and replaces. */
class LayerTest {
    private static final String EXTENSION = """
            extend: rcp
            forms:
              - {syntax: "rcp.exact.type d, a", needs: {isa: 9.0}}
            """;
    private static final String REPLACEMENT = """
            instruction: rcp
            summary: Mine.
            operands: {d: {out: $type}, a: {in: $type}}
            slots: {type: [f32]}
            forms:
              - syntax: rcp.mine.type d, a
            """;

    @TempDir
    Path folder;

    private Path layer(String name, String... texts) {
        for (int i = 0; i < texts.length; i++) {
            Folders.write(folder.resolve(name).resolve(i + ".yaml"), texts[i]);
        }
        return folder.resolve(name);
    }

    private static Instruction rcp(Spec spec) {
        return spec.instruction("rcp").orElseThrow();
    }

    @Test
    void anAddedFormInheritsAllButTheMarkOfTheSimulator() {
        Instruction builtIn = rcp(BuiltIn.SPEC);

        Instruction extended = rcp(Generator.load(List.of(layer("a", EXTENSION))));

        assertThat(extended.forms())
                .hasSize(builtIn.forms().size() + 1)
                .startsWith(builtIn.forms().toArray(Form[]::new));
        Form added = extended.forms().get(builtIn.forms().size());
        assertThat(added.modifiers()).containsExactly("exact", "f32", "f64");
        assertThat(added.effect()).isEqualTo(builtIn.forms().getFirst().effect());
        assertThat(added.simulated().any()).isFalse();
        assertThat(builtIn.forms().getFirst().simulated().any()).isTrue();
    }

    @Test
    void aLaterLayerReplacesAnInstructionWithItsExtensions() {
        Instruction replaced = rcp(Generator.load(List.of(layer("a", EXTENSION), layer("b", REPLACEMENT))));

        assertThat(replaced.forms()).extracting(Form::syntax).containsExactly("rcp.mine.type d, a");
        assertThat(replaced.group()).isEqualTo(rcp(BuiltIn.SPEC).group());
    }

    @Test
    void anExtensionMayStandBeforeItsInstruction() {
        assertThat(Cli.ok("list", "--only", "rcp", "--spec", layer("a", EXTENSION, REPLACEMENT))
                        .lines())
                .containsExactly("rcp.mine.f32", "rcp.exact.f32");
    }

    @Test
    void aLayerBringsItsOwnVersionTargetAndType() {
        Path layer = layer("a", """
                versions: {9.9: {cuda: 19.0}}
                targets: {190: {isa: 9.9}}
                types: {.e9m6: {kind: narrow, bits: 16, carrier: h}}
                ---
                instruction: novel
                summary: New.
                forms:
                  - {syntax: novel.e9m6 d, operands: {d: {out: e9m6}}, needs: {isa: 9.9, sm: 190}}
                """);

        assertThat(Cli.ok("show", "novel.e9m6", "--spec", layer).out()).contains("PTX ISA 9.9", "sm_190");
    }

    @Test
    void aDisagreementReplacesTheOneWithItsExample() {
        Spec spec = Generator.load(List.of(Path.of("../examples/maven/src/main/ptx")));

        assertThat(spec.disagreements())
                .hasSameSizeAs(BuiltIn.SPEC.disagreements())
                .filteredOn(one -> one.example().line().startsWith("rcp.rn.ftz.f64"))
                .singleElement()
                .satisfies(one -> assertThat(one.reason()).isEqualTo("This project uses it."));
    }

    @Test
    void anAddedStateSpaceStopsOnlyTheJavaThatUsesIt(@TempDir Path out) throws IOException {
        Path layer = layer("a", """
                spaces:
                  remote: {words: [remote], carrier: l}
                ---
                instruction: peek
                summary: Reads from afar.
                forms:
                  - syntax: peek.remote.u32 d, [a]
                    operands: {d: {out: u32}, a: {address: remote}}
                """);

        Cli refused = Cli.run("generate", "--spec", layer, "--out", out, "--only", "peek");
        assertThat(refused.err()).contains(":7:13: ptxsmith-runtime has no state space remote");
        assertThat(refused.exit()).isEqualTo(1);

        Cli.ok("generate", "--spec", layer, "--out", out, "--only", "ld", "--outputs", "java");
        assertThat(out.resolve("java/org/ptxsmith/bindings/Ptx.java"))
                .content()
                .contains("Space.NotTensorMemory")
                .doesNotContain("Remote");
    }
}
