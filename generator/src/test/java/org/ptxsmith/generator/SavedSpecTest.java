package org.ptxsmith.generator;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static org.junit.jupiter.api.Named.named;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** A spec file gives the same output however it was saved or typed. */
class SavedSpecTest {
    private static final String CLEAN = """
            instruction: demo
            summary: An instruction for a café.
            effect: pure
            costly: true
            forms:
              - syntax: demo{.sat}.type d, a
                slots:
                  type: [u32, s32]
                operands:
                  d: {out: $type}
                  a: {in: {by: type, u32: b32, else: s32}}
                rules:
                  - {when: {sat: present}, require: {type: s32}}
                needs: {isa: 7.0, sm: 80}
              - syntax: demo.f32 d
                operands:
                  d: {out: f32}
                needs: {isa: 8.0, targets: [sm_90a]}
            """;

    private static Map<String, String> expected = Map.of();

    @TempDir
    Path folder;

    @BeforeAll
    static void generateTheCleanFile(@TempDir Path folder) throws IOException {
        Folders.write(folder.resolve("demo.yaml"), CLEAN);
        expected = generated(folder);
        assertThat(expected.get("include/ptxsmith/demo.cuh")).contains("café", "PTX ISA 7.0 and sm_80 or later");
    }

    private static Map<String, String> generated(Path spec) throws IOException {
        Cli.ok("generate", "--spec", Folders.vocabulary(spec), "--out", spec.resolve("out"));
        return Folders.read(spec.resolve("out"));
    }

    private static String changed(String... fromAndTo) {
        String text = CLEAN;
        for (int i = 0; i < fromAndTo.length; i += 2) {
            assertThat(text).contains(fromAndTo[i]);
            text = text.replace(fromAndTo[i], fromAndTo[i + 1]);
        }
        return text;
    }

    static Stream<Named<String>> variations() {
        return Stream.of(
                named("CRLF and a BOM", "\uFEFF" + changed("\n", "\r\n")),
                named("document marks", "%YAML 1.2\n# A comment\n---\n" + CLEAN + "...\n---\n# nothing\n"),
                named(
                        "comments, and no last line end",
                        changed("\n", "  # why\n\n").strip()),
                named("folded text", changed("An instruction for", ">\n  An   instruction\n  for")),
                named(
                        "quotes",
                        changed("demo\n", "'demo'\n", "true", "\"True\"", "7.0", "\"7.0\"", "out:", "\"out\":")),
                named(
                        "dots",
                        changed(
                                "type: [u32, s32]", ".type: [.u32, '.s32']",
                                "{type: s32}", "{.type: .s32}",
                                "by: type, u32: b32", "by: .type, .u32: .b32")),
                named("targets", changed("sm: 80", "sm: sm_80", "[sm_90a]", "90a")),
                named("a line of PTX", changed("d, a", "  d,a;")),
                named("block lists", changed("[u32, s32]", "\n        - u32\n        - s32")),
                named("keys with nothing left", changed("costly:", "rules:\n# - gone\nslots:\ncostly:")),
                named("anchors", changed("[u32, s32]", "[u32, &signed s32]", "{type: s32}", "{type: *signed}")),
                named(
                        "a merge, and a key that wins over it",
                        changed("{out: $type}", "&result {out: $type}", "{out: f32}", "{<<: *result, out: f32}")),
                named(
                        "a key before a merge of several",
                        changed("{isa: 7.0, sm: 80}", "{isa: 7.0, <<: [{isa: 6.0, sm: 80}, {sm: 70}]}")));
    }

    @ParameterizedTest
    @MethodSource("variations")
    void readsLikeTheCleanFile(String text) throws IOException {
        Folders.write(folder.resolve("demo.yml"), text);

        assertThat(generated(folder)).isEqualTo(expected);
    }

    @Test
    void readsUtf16AndPassesOverWhatEditorsLeave() throws IOException {
        Files.writeString(folder.resolve("DEMO.YAML"), "\uFEFF" + CLEAN, UTF_16LE);
        Stream.of("._DEMO.YAML", "demo.yaml~", ".history/demo.yaml", "notes.md")
                .forEach(name -> Folders.write(folder.resolve(name), "{not a spec"));

        assertThat(generated(folder)).isEqualTo(expected);
    }

    @Test
    void takesSpacesAndAccentsInPaths() throws IOException {
        assumeTrue(System.getProperty("sun.jnu.encoding").equals("UTF-8"), "the locale has no accents in file names");
        Path spec = folder.resolve("mes données");
        Folders.write(spec.resolve("démo à moi.yaml"), CLEAN);

        assertThat(generated(spec)).isEqualTo(expected);
    }

    @Test
    void namesAFileInAnotherEncodingBesideTheOtherErrors() throws IOException {
        Files.writeString(folder.resolve("demo.yaml"), CLEAN, ISO_8859_1);
        Folders.write(folder.resolve("other.yaml"), changed("pure", "purr"));

        assertThat(Cli.run("list", "--spec", folder).err())
                .contains("demo.yaml:1:1: not UTF-8 text", "other.yaml:3:9: unknown effect purr; did you mean pure?");
    }

    @Test
    void keepsAVersionAsItWasTyped() {
        Folders.write(folder.resolve("demo.yaml"), changed("7.0", "8.10") + "---\nversions: {8.10: {}}\n");

        assertThat(Cli.ok("show", "--spec", folder, "demo.s32").out()).contains("PTX ISA 8.10 and sm_80 or later");
    }
}
