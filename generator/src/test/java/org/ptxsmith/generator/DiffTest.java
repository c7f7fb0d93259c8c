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
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

class DiffTest {
    private static final Path SPEC = Path.of("../spec");

    @TempDir
    Path folder;

    /** A whole spec that has just these instructions, with one change. */
    private Path spec(String name, String from, String to, String... files) throws IOException {
        Path copy = Files.createDirectories(folder.resolve(name));
        for (String file : Stream.concat(Stream.of("isa.yaml", "types.yaml", "spaces.yaml"), Stream.of(files))
                .toList()) {
            String text = Files.readString(SPEC.resolve(file));
            Files.writeString(
                    copy.resolve(Path.of(file).getFileName()), file.contains("/") ? text.replace(from, to) : text);
        }
        return copy;
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ', s64]'     | ]             | removed modifiers: .s64                 | true
            ', s64]'     | ', s64, u16]' | added modifiers: .u16                   | false
            sm: 20       | sm: 30        | it now needs PTX ISA 2.0 and sm_30      | true
            sm: 20       | sm: 13        | it now needs PTX ISA 2.0 and sm_13      | false
            out: u32     | out: u64      | lost combinations or operands           | true
            effect: pure | effect: warp  | the effect is now warp                  | false
            """)
    void marksWhatBreaksExistingCalls(String from, String to, String detail, boolean breaks) throws IOException {
        String out = Cli.ok(
                        "diff", spec("old", "", "", "integer/bfind.yaml"), spec("new", from, to, "integer/bfind.yaml"))
                .out();

        assertThat(out)
                .startsWith("changed bfind{.shiftamt}.type d, a")
                .contains(detail)
                .endsWith("1 form differs\n");
        assertThat(out.contains("[breaks existing calls]")).isEqualTo(breaks);
    }

    @Test
    void aLostSinkBreaksCallsAndANewOneDoesNot() throws IOException {
        Path with = spec("with", "", "", "synchronization/elect.sync.yaml");
        Path without = spec("without", "sink: true,", "", "synchronization/elect.sync.yaml");

        assertThat(Cli.ok("diff", with, without).out()).contains("a sink for d is no longer allowed", "[breaks");
        assertThat(Cli.ok("diff", without, with).out())
                .contains("a sink for d is now allowed")
                .doesNotContain("[breaks");
    }

    @Test
    void rewordingIsNoChange() throws IOException {
        assertThat(Cli.ok(
                                "diff",
                                spec("old", "", "", "integer/bfind.yaml"),
                                spec("new", "type", "kind", "integer/bfind.yaml"))
                        .lines())
                .containsExactly("0 forms differ");
    }

    @Test
    void jsonHasAddedAndRemovedForms() throws IOException {
        String out = Cli.ok(
                        "diff",
                        "--json",
                        spec("old", "", "", "integer/clz.yaml"),
                        spec("new", "", "", "integer/bfind.yaml"))
                .out();

        JsonNode changes = JsonMapper.shared().readTree(out).get("changes");
        assertThat(changes.valueStream())
                .map(change -> Stream.of("instruction", "change", "addedVariants", "removedVariants", "breaking")
                        .map(key -> change.get(key).asString())
                        .toList())
                .containsExactly(
                        List.of("bfind", "added", "8", "0", "false"), List.of("clz", "removed", "0", "2", "true"));
    }

    @Test
    void comparesVersionsAndTargets() throws IOException {
        Path spec = spec(
                "some",
                "",
                "",
                "data-movement/shfl.yaml",
                "data-movement/shfl.sync.yaml",
                "warpgroup/wgmma.fence.yaml");

        assertThat(Cli.ok("diff", "--spec", spec, "5.0", "6.0").lines())
                .first()
                .asString()
                .startsWith("added shfl.sync");
        assertThat(Cli.ok("diff", "--spec", spec, "sm_90a", "sm_100a").out())
                .startsWith("removed wgmma.fence")
                .doesNotContain("breaks");
        assertThat(Cli.run("diff", "--spec", spec, "8.0", "sm_90").exit()).isEqualTo(2);
    }
}
