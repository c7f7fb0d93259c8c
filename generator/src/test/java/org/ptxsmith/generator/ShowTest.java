package org.ptxsmith.generator;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.ptxsmith.generator.model.Choice;
import org.ptxsmith.generator.model.Instruction;
import org.ptxsmith.generator.query.Samples;
import org.ptxsmith.generator.query.Spellings;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

class ShowTest {
    private static JsonNode json(String line) {
        return JsonMapper.shared().readTree(line);
    }

    @Test
    void jsonHasTheSpellingItsTargetsAndItsCalls() {
        Cli result = Cli.run("show", "--json", "bfind.s64.shiftamt", "bfind.u16");

        JsonNode found = json(result.lines().getFirst());
        assertThat(found.get("query").asString()).isEqualTo("bfind.s64.shiftamt");
        assertThat(found.get("ptx").asString()).isEqualTo("bfind.shiftamt.s64");
        assertThat(found.get("forms")).hasSize(1);
        assertThat(found.at("/forms/0/isa").asString()).isEqualTo("2.0");
        assertThat(found.at("/forms/0/targets/sm_20").asString()).isEqualTo("2.0");
        assertThat(found.at("/forms/0/targets/sm_90a").asString()).isEqualTo("8.0");
        assertThat(found.at("/forms/0/targets").has("sm_13")).isFalse();
        assertThat(found.at("/forms/0/cpp").asString())
                .contains("void example(", "ptx::bfind<dot::shiftamt, dot::s64>(a)");
        assertThat(found.at("/forms/0/java").asString())
                .startsWith("Ptx.kernel(")
                .contains("k.bfind().shiftamt().s64(a)");
        assertThat(result.lines().get(1))
                .isEqualTo(
                        "{\"query\":\"bfind.u16\",\"found\":false,\"reason\":\"bfind takes .u32, .s32, .u64 or .s64\"}");
        assertThat(result.exit()).isEqualTo(1);
    }

    @ParameterizedTest
    @CsvSource({
        "bfind.u32, true",
        "fma.rn.f16, true",
        "fma.rn.oob.f16, false",
        "div.f32, false",
        "wgmma.fence.sync.aligned, false",
        "%tid.x, true",
        "%clock, false"
    })
    void itSaysWhetherTheSimulatorRunsAVariant(String spelling, boolean runs) {
        assertThat(json(Cli.ok("show", "--json", spelling).out()).at("/forms/0/simulated"))
                .hasToString(Boolean.toString(runs));
        assertThat(Cli.ok("show", spelling).out())
                .contains(runs ? "the simulator runs it" : "the simulator refuses it");
    }

    @Test
    void whatCppCannotCallHasNoCppExample() {
        assertThat(json(Cli.ok("show", "--json", "st.param.u32").out())
                        .at("/forms/0/cpp")
                        .isNull())
                .isTrue();
    }

    @Test
    void aVariantHasAnEntryForEachOperandShape() {
        assertThat(BuiltIn.find("shfl.sync.idx.b32").shapes())
                .map(Choice::toString)
                .containsExactly(
                        "shfl.sync.idx.b32 d, a, b, c, membermask", "shfl.sync.idx.b32 d|p, a, b, c, membermask");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ld.global.u32.gpu.acquire                       | ld.acquire.gpu.global.u32
            @!%p1 st.global.v2.f32 [%rd1], {%f1, %f2};      | st.global.v2.f32
            cp.async.wait_all;                              | cp.async.wait_all
            mma.m16n8k8.row.col.f32.tf32.tf32.f32           | mma.sync.aligned.m16n8k8.row.col.f32.tf32.tf32.f32
            sust.p.a2d.v4.b32.trap                          | sust.p.a2d.v4.b32.trap
            %envreg31                                       | %envreg31
            %cluster_nctaid.z                               | %cluster_nctaid.z
            llvm.nvvm.read.ptx.sreg.tid.x                   | %tid.x
            WARP_SZ                                         | WARP_SZ
            """)
    void finds(String query, String spelling) {
        assertThat(BuiltIn.find(query).spelling()).isEqualTo(spelling);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ld.acquire.u32          | ld with .relaxed or .acquire needs .cta, .cluster, .gpu or .sys
            ld.global.shared.u32    | ld does not take .shared after .global
            ld.globl.u32            | ld has no .globl; did you mean .global?
            mvo.u32                 | no instruction is called mvo; did you mean mov?
            bfnd.u32                | no instruction is called bfnd; did you mean bfind?
            bfind                   | bfind needs .u32, .s32, .u64 or .s64
            %lanid                  | no special register is called %lanid; did you mean %laneid?
            cp.async.ca.global.shared | cp.async does not take .shared after .ca.global
            """)
    void explainsANearMiss(String query, String reason) {
        assertThat(Spellings.find(BuiltIn.SPEC, query)).isEqualTo(new Spellings.Unknown(reason));
    }

    @Test
    void everyVariantOfTheSamplesIsFoundUnderItsOwnSpelling() {
        for (Instruction instruction : BuiltIn.SPEC.instructions()) {
            instruction.forms().stream()
                    .flatMap(form -> Samples.covering(form).stream())
                    .forEach(variant -> {
                        String spelling = instruction.spelling(variant);
                        assertThat(Spellings.find(BuiltIn.SPEC, spelling))
                                .as(spelling)
                                .isInstanceOfSatisfying(
                                        Spellings.Found.class,
                                        found -> assertThat(found.shapes())
                                                .map(Choice::toString)
                                                .contains(variant.toString()));
                    });
        }
    }
}
