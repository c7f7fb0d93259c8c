package org.ptxsmith.bindings;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.function.Function;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Mistakes that hand-written asm would let through. Each row has a call with a gap, one right filling, and wrong ones. */
@Execution(ExecutionMode.CONCURRENT)
class CppRefusalsTest {
    private static final String TYPES = """
            struct Loose { int a, b, c, d; };
            struct alignas(16) Tight { int a, b, c, d; };
            """;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ld        | ptx::ld<dot::shared, dot::u32>(#)                               | sa | ca; ta; u; ull
            ld        | ptx::ld<dot::shared_cluster, dot::u32>(#)                       | ca | ta; u
            ld        | ptx::ld<dot::u32>(#)                                            | pu | ta; u; ull
            ld        | ptx::ld<dot::local, dot::u32>(#)                                | pu | sa
            prefetchu | ptx::prefetchu<dot::L1>(#)                                      | pv | sa; ca; u
            mbarrier  | ptx::mbarrier_try_wait<dot::parity>(#, u)                       | sa | ca; ta
            cp        | ptx::cp_async<dot::ca, dot::shared>(sa, #, ptx::imm<4>)         | pv | sa
            tcgen05   | unsigned r[1]; ptx::tcgen05_ld<dot::_32x32b, dot::x1>(r, #)     | ta | sa; pu; u
            ld        | sa = #                                                          | sa | ca; ta; u; pv
            """)
    void anAddressOfAnotherSpaceOrWidth(String opcode, String code, String right, String wrong) {
        check(opcode, code, right, wrong);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            mapa      | [[maybe_unused]] ptx::# remote = ptx::mapa(sa, 1)               | cluster_addr | shared_addr
            """)
    void aMappedAddressTakenForALocalOne(String opcode, String code, String right, String wrong) {
        check(opcode, code, right, wrong);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            add       | ptx::add<dot::f32>(f, #)                                        | f | i; g; 1
            add       | ptx::add<dot::s32>(i, #)                                        | h | f; ull
            add       | ptx::add<dot::f16x2>(u, #)                                      | u | f; h
            add       | ptx::add<dot::f16x2>(u, #{})                                    | __half2 | __nv_bfloat162
            selp      | ptx::selp(u, u, #)                                              | b | f; ull; pv
            cvt       | [[maybe_unused]] # x = ptx::cvt<dot::rn, dot::f16>(f)           | __half | float; __nv_bfloat16
            ld        | ptx::ld(static_cast<#*>(pv))                                    | Tight | Loose
            st        | ptx::st(static_cast<#*>(pv), #{})                               | Tight | Loose
            atom      | ptx::atom<dot::exch>(static_cast<#*>(pv), #{})                  | Tight | Loose
            """)
    void aValueOfAnotherKindOrAlignment(String opcode, String code, String right, String wrong) {
        check(opcode, code, right, wrong);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            cp         | ptx::cp_async_wait_group(#)                                    | ptx::imm<1> | i; 1
            setmaxnreg | ptx::setmaxnreg<dot::inc>(ptx::imm<#>)                         | 32 | 33
            add        | ptx::add<dot::u32>(u, ptx::imm<#>)                             | 0xffffffff | 0x100000000
            """)
    void anImmediateThatIsNoConstantOrDoesNotFit(String opcode, String code, String right, String wrong) {
        check(opcode, code, right, wrong);
    }

    private static void check(String opcode, String code, String right, String wrong) {
        String prelude = (right.startsWith("__") ? "#include <cuda_fp16.h>\n#include <cuda_bf16.h>\n" : "")
                + Snippets.setUp(opcode)
                + TYPES;
        Nvrtc nvrtc = Nvrtc.of("13.4");
        String cuda = "-I" + Nvcc.onPath().toolkit().resolve("include");
        Function<String, Tools.Result> compile = filling -> nvrtc.compile(
                        prelude + Snippets.kernel("k", code.replace("#", filling)),
                        "-arch=compute_100a",
                        "-I" + CudaCompiler.HEADERS,
                        cuda)
                .result();

        compile.apply(right).succeeded();
        assertThat(wrong.split("; ", -1))
                .allSatisfy(filling -> assertThat(compile.apply(filling).log())
                        .as("with " + filling)
                        .contains("error"));
    }
}
