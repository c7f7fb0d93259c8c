package org.ptxsmith.generator.verify;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.ptxsmith.generator.BuiltIn;

class PtxScanTest {
    @Test
    void listsEachUnknownSpellingOnceAtItsFirstLine() {
        String ptx = """
                .version 9.0
                .target sm_90
                .global .b8 text[3] = {1, 2, 3};
                .func (.param .b32 r) helper(.param .b32 a) { ret; }
                .visible .entry k(.param .u64 p)
                .maxntid 128, 1, 1
                {
                  .reg .b32 %r<9>, %mine; // frobnicate.in.a.comment;
                  .loc 1 2 3
                  twiddle.u32 %r1, %mine;
                $L__BB0_1: @!%p1 bfind.u16 %r1, %r2; /* a;
                  b; */ { .reg .pred %p1; mov.u32 %r1, %warpsize; }
                  ld.shared::cta.v2.u32 {%r1, %r2},
                      [%r3]; twiddle.u32 %r1, %tid.x;
                  .pragma "a; string";
                }
                """;

        assertThat(PtxScan.scan(BuiltIn.SPEC, "k.ptx", ptx).toString().lines())
                .map(line -> line.replaceFirst(" \\(.*", ""))
                .containsExactly(
                        "k.ptx:10: the spec lacks twiddle.u32",
                        "k.ptx:11: the spec lacks bfind.u16",
                        "k.ptx:12: the spec lacks %warpsize",
                        "checked: 7 distinct spellings in k.ptx",
                        "3 findings");
    }
}
