package org.ptxsmith.bindings;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.ptxsmith.generator.model.IsaVersion;

/** Calls that must not build, and what they must say. */
@Execution(ExecutionMode.CONCURRENT)
class CppErrorsTest {
    private static Tools.Result build(String call, String target) {
        return Nvcc.onPath()
                .object(CppCallsTest.PRELUDE + CppCallsTest.kernel("k", call), CudaCompiler.HEADERS, "-arch=" + target);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            u = ptx::ld<dot::acquire>(pu)                           | ld with .relaxed or .acquire needs .cta, .cluster, .gpu or .sys
            ptx::ld<dot::global, dot::shared>(pu)                   | ld takes at most one of .const, .global
            ptx::ld<dot::L2_cache_hint>(pu)                         | ld with .L2::cache_hint needs the operand cache_policy
            ptx::ld(pv)                                             | ld cannot deduce .type
            ptx::ld(pair)                                           | ld: the pointer's type is not aligned to its size
            ptx::ld<dot::global, dot::u32>(sa)                      | ld: a must be a pointer or a typed address
            float v[3]; ptx::ld<dot::v4>(v, cf)                     | ld: d must be a variable of the variant's type, and have the variant's length
            ptx::ld<dot::global, dot::v4>(cf)                       | ld: with these modifiers d is a vector, which is not returned
            float d[4] = {}; unsigned a[4] = {}, c[2] = {}; ptx::mma<dot::m16n8k16, dot::f32, dot::f16, dot::f16, dot::f32>(d, a, c, d) | where .alayout is .row or .col
            ptx::st(pf, 1)                                          | st: b must be of the variant's type
            ptx::st(cf, f)                                          | st: a must be a pointer, not to const
            ptx::st<dot::param>(pu, u)                              | has no C++ call
            ptx::bfind<dot::u16>(h)                                 | bfind takes one type: .u32, .s32, .u64 or .s64
            ptx::bfind<dot::u32>(ll)                                | bfind: a must be of the variant's type
            ptx::bfind<dot::global>(u)                              | bfind has no form with these modifiers
            ptx::div(f, f)                                          | div needs exactly one of .approx, .full, .rn
            u = ptx::bfind<dot::global>(u) * 2 + 1                  | bfind has no form with these modifiers
            ptx::atom<dot::add, dot::noftz, dot::bf16x2>(ptx::sink, pv, u) | atom takes no sink for d
            int v[4]; ptx::st<dot::v4>(pv, ptx::sinks<1>(v))        | st: b must be
            ptx::mapa<dot::u64>(ptx::tmem_addr{u}, 0)               | mapa: a must be an integer
            ptx::cvt<dot::rn>(f)                                    | cvt cannot deduce .dtype
            ptx::cvt<dot::rn, dot::f16x2>(u)                        | cvt cannot deduce .atype
            ptx::cp_async<dot::cg, dot::shared>(pv, cf, ptx::imm<8>) | cp.async: cp_size must be imm<N>
            ptx::cp_async_wait_group(ptx::imm<-1>)                  | cp.async.wait_group: n must be imm<N>
            """)
    void anIllegalCallIsOneStaticAssertThatNamesTheRule(String call, String message) {
        Tools.Result result = build(call, "sm_90a");

        assertThat(result.exit()).isNotZero();
        assertThat(result.log().lines().filter(line -> line.contains("error:")))
                .singleElement()
                .asString()
                .contains("static assertion failed", message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ptx::ld<dot::acquire, dot::cluster>(pu)        | sm_80   | ptxsmith_ld_acquire_cluster_u32_needs_sm_90
            ptx::wgmma_fence()                             | sm_90   | ptxsmith_wgmma_fence_needs_sm_90a_and_ptx_isa_8_0
            ptx::wgmma_fence()                             | sm_100a | ptxsmith_wgmma_fence_needs_sm_90a_and_ptx_isa_8_0
            ptx::mapa<dot::global>(u, u)                   | sm_80   | ptxsmith_illegal_call_of_an_instruction_that_this_target_or_toolkit_lacks
            *pu = ptx::get_sreg_cluster_ctarank()          | sm_80   | ptxsmith_get_sreg_cluster_ctarank_needs_sm_90_and_ptx_isa_7_8
            """)
    void aCallThatTheTargetLacksNamesTheInstructionAndWhatItNeeds(String call, String target, String symbol) {
        Tools.Result result = build(call, target);

        assertThat(result.exit()).isNotZero();
        assertThat(result.log()).contains("Unresolved extern function '" + symbol + "'");
    }

    @Test
    void theRuleComesFirstWhereTheResultsOfAnIllegalCallAreTakenApart() {
        assertThat(build("auto [d, p] = ptx::shfl_sync(ptx::with_pred, u, 1, 0, 1)", "sm_90a")
                        .log()
                        .lines()
                        .filter(line -> line.contains("error:")))
                .first()
                .asString()
                .contains("shfl.sync needs exactly one of .up");
    }

    @Test
    void aCallThatTheToolkitLacksNamesTheIsaVersion() {
        Assumptions.assumeTrue(
                Nvcc.onPath().isa().isBefore(new IsaVersion(9, 4)), "this nvcc has every ISA version of the spec");

        assertThat(build("ptx::ld<dot::proxy_readonly>(pu)", "sm_90").log())
                .contains("'ptxsmith_ld_u32_proxy_readonly_needs_ptx_isa_9_4'");
    }

    @Test
    void aCallForAnArchitectureSurvivesThePlainPassThatNvccAdds() {
        assertThat(build("*pc = ptx::cvt<dot::rn, dot::satfinite, dot::e2m1x2>(f, f)", "sm_100a")
                        .succeeded()
                        .log())
                .isEmpty();
    }

    @Test
    void aFlatFunctionHasTheSameGuardsAndTakesNoFloatForBits() {
        Path flat = Catalog.headers("flat", "ptxsmith", List.of("wgmma.fence", "popc"));
        String source = "#include <ptxsmith/ptx.cuh>\n__global__ void k(float f) { ptxsmith::%s; }";

        assertThat(Nvcc.onPath()
                        .object(source.formatted("wgmma_fence_sync_aligned()"), flat, "-arch=sm_90")
                        .log())
                .contains("'ptxsmith_wgmma_fence_sync_aligned_needs_sm_90a_and_ptx_isa_8_0'");
        assertThat(Nvcc.onPath()
                        .object(source.formatted("popc_b32(f)"), flat, "-arch=sm_90")
                        .log())
                .contains("no suitable constructor");
    }
}
