package org.ptxsmith.generator;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.ptxsmith.generator.cli.Main;

class GenerateTest {
    private static final Path GOLDEN = Path.of("../docs/output");

    @TempDir
    Path out;

    @Test
    void anotherJvmWithASmallHeapAndATurkishLocaleWritesTheSameBytes() throws Exception {
        Process process = new ProcessBuilder(Folders.java(
                        "-Xmx256m",
                        "-Duser.language=tr",
                        "-Duser.country=TR",
                        Main.class.getName(),
                        "generate",
                        "--out",
                        out.resolve("there")))
                .redirectErrorStream(true)
                .start();
        Cli.ok("generate", "--out", out.resolve("here"));
        String log = new String(process.getInputStream().readAllBytes(), UTF_8);

        assertThat(process.waitFor()).as(log).isZero();
        Map<String, String> here = Folders.read(out.resolve("here"));
        Map<String, String> there = Folders.read(out.resolve("there"));
        assertThat(there.keySet())
                .isEqualTo(here.keySet())
                .contains("include/ptxsmith/ptx.cuh", "java/org/ptxsmith/bindings/Ptx.java", "site/ld.html");
        assertThat(here.keySet())
                .filteredOn(name -> !here.get(name).equals(there.get(name)))
                .isEmpty();
    }

    @Test
    void aJvmWithoutOptionsPassesOnTheWordsAndTheExitCodeOfAQuickOne() throws Exception {
        List<String> command = Folders.java(Main.class.getName(), "generate", "--out", out, "--only", "no such");
        command.removeIf(word -> word.startsWith("-XX"));
        Process process = new ProcessBuilder(command).start();

        assertThat(process.getErrorStream()).asString(UTF_8).contains("nothing matches no such");
        assertThat(process.waitFor()).isEqualTo(2);
    }

    @ParameterizedTest
    @CsvSource({
        "composed, include/ptxsmith/bfind.cuh, bfind.cuh",
        "flat, include/ptxsmith/bfind.cuh, bfind-flat.cuh",
        "composed, java/org/ptxsmith/bindings/Bfind.java, Bfind.java"
    })
    void matchesTheGoldenFile(String style, String generated, String golden) {
        Cli.ok("generate", "--out", out, "--only", "bfind", "--style", style);

        assertThat(out.resolve(generated)).hasSameTextualContentAs(GOLDEN.resolve(golden));
    }

    @Test
    void theFlatStyleRefusesTooManyVariants() {
        Cli result = Cli.run("generate", "--out", out, "--style", "flat", "--only", "ld");

        assertThat(result.err()).contains("at most 20,000 variants", "--only");
        assertThat(result.exit()).isEqualTo(2);
        assertThat(out).isEmptyDirectory();
    }

    @Test
    void checkFindsAChangeAndWritesNothing() throws IOException {
        Cli.ok("generate", "--out", out, "--only", "clz");
        Cli.ok("generate", "--out", out, "--only", "clz", "--check");
        Map<String, String> before = Folders.read(out);

        Cli result = Cli.run("generate", "--out", out, "--only", "popc", "--check");

        assertThat(result.exit()).isEqualTo(1);
        assertThat(result.err())
                .containsPattern("out of date: .*popc.cuh")
                .containsPattern("no longer generated: .*clz.cuh");
        assertThat(Folders.read(out)).isEqualTo(before);
    }

    @Test
    void removesOnlyItsOwnStaleFilesAndLeavesUnchangedOnesAlone() throws IOException {
        Cli.ok("generate", "--out", out, "--only", "clz,popc");
        Path mine = Files.writeString(out.resolve("include/ptxsmith/mine.cuh"), "// written by hand");
        Path unchanged = Files.setLastModifiedTime(out.resolve("site/popc.html"), FileTime.fromMillis(0));

        Cli.ok("generate", "--out", out, "--only", "popc");

        assertThat(Folders.read(out).keySet())
                .noneMatch(name -> name.toLowerCase(Locale.ROOT).contains("clz"));
        assertThat(mine).hasContent("// written by hand");
        assertThat(Files.getLastModifiedTime(unchanged).toMillis()).isZero();
    }

    @Test
    void removesTheSourcesOfAnEarlierPackage() {
        Cli.ok("generate", "--out", out, "--only", "clz", "--package", "first.one");

        Cli.ok("generate", "--out", out, "--only", "clz", "--package", "second");

        assertThat(out.resolve("java").toFile().list()).containsExactly("second");
    }

    @ParameterizedTest
    @CsvSource({
        "--only=bfnd, --style=composed, nothing matches bfnd; did you mean bfind?",
        "--only=clz, --only=ld.nothing*, nothing matches ld.nothing*",
        "--only=wgmma*, --target=80, nothing matches wgmma* on sm_80",
        "--only=bfind popc, --style=composed, nothing matches bfind popc; a list is written with commas",
        "--target=sm_90, --isa=7.0, sm_90 came with PTX ISA 7.8",
        "--target=sm_101, --isa=9.0, the spec has no instruction on sm_101 in PTX ISA 9.0"
    })
    void aFilterThatMatchesNothingIsAnError(String one, String other, String message) {
        Cli result = Cli.run("generate", "--out", out, one, other);

        assertThat(result.err()).contains(message);
        assertThat(result.exit()).isEqualTo(2);
        assertThat(out).isEmptyDirectory();
    }

    @Test
    void neverOverwritesAFileThatItDidNotWrite() throws IOException {
        Files.writeString(Files.createDirectories(out.resolve("site")).resolve("index.html"), "my own page");

        Cli result = Cli.run("generate", "--out", out, "--only", "clz");

        assertThat(result.exit()).isEqualTo(1);
        assertThat(result.err()).contains("index.html was not generated by ptxsmith");
        assertThat(Folders.read(out)).isEqualTo(Map.of("site/index.html", "my own page"));
    }
}
