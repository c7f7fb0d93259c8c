package org.ptxsmith.generator;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.ptxsmith.generator.query.Selection;

class ListTest {
    private static List<String> list(String only, String target, String isa) {
        List<String> spellings = new ArrayList<>();
        Selection.of(BuiltIn.SPEC, List.of(only), target, isa).forEachSpelling(spellings::add);
        return spellings;
    }

    @Test
    void listsAndCountsTheEightVariantsOfBfind() {
        assertThat(Cli.ok("list", "--only", "bfind").lines())
                .containsExactly(
                        "bfind.u32",
                        "bfind.s32",
                        "bfind.u64",
                        "bfind.s64",
                        "bfind.shiftamt.u32",
                        "bfind.shiftamt.s32",
                        "bfind.shiftamt.u64",
                        "bfind.shiftamt.s64");
        assertThat(Cli.ok("list", "--only", "bfind,clz", "--count").lines()).containsExactly("10");
    }

    @Test
    void aFilterNamesVariantsByGlobBySpellingOrByFlatName() {
        assertThat(list("bfind.*.?64", null, null)).containsExactly("bfind.shiftamt.u64", "bfind.shiftamt.s64");
        assertThat(list("ld.global.u32.gpu.acquire", null, null)).containsExactly("ld.acquire.gpu.global.u32");
        assertThat(list("bfind_shiftamt_s64", null, null)).containsExactly("bfind.shiftamt.s64");
    }

    @Test
    void aSpellingThatTwoFormsShareIsListedOnce() {
        assertThat(list("wgmma.mma_async", null, null))
                .doesNotHaveDuplicates()
                .contains("wgmma.mma_async.sync.aligned.m64n256k16.f32.f16.f16");
    }

    @Test
    void theTargetAndTheVersionLeaveOutWhatTheyLack() {
        String cluster = "ld.acquire.cluster.u32";
        assertThat(list("ld.acquire.*.u32", "sm_90", "7.8")).contains(cluster);
        assertThat(list("ld.acquire.*.u32", "80", null))
                .contains("ld.acquire.gpu.u32")
                .doesNotContain(cluster);
        assertThat(list("ld.acquire.*.u32", null, "7.7"))
                .contains("ld.acquire.gpu.u32")
                .doesNotContain(cluster);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            list --only bfnd                     | nothing matches bfnd; did you mean bfind?
            list --only wgmma --target sm_90     | nothing matches wgmma on sm_90
            list --target sm_91                  | unknown target sm_91
            list --isa 8.10                      | unknown PTX ISA version 8.10
            list --spec nowhere                  | the spec folder nowhere does not exist
            generate                             | Missing required option
            generate --out x --style round       | unknown style "round"
            generate --out x --namespace 1a      | "1a" is not a C++ namespace
            frobnicate                           | Unmatched argument
            """)
    void aWrongCallExitsWithTwo(String command, String message) {
        Cli result = Cli.run((Object[]) command.split(" ", -1));

        assertThat(result.err()).contains(message);
        assertThat(result.out()).isEmpty();
        assertThat(result.exit()).isEqualTo(2);
    }
}
