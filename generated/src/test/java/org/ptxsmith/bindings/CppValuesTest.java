package org.ptxsmith.bindings;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertAll;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * The values that go through scratch registers: predicates, bytes and the halves of 128 bits. The assembler
 * folds a call on constants, so each row must give the same machine code as the plain C++ beside it.
 */
class CppValuesTest {
    private static final List<Snippets.Row> ROWS = Snippets.rows("""
            *out = ptx::selp(7u, 9u, true)                                                  => *out = 7
            *out = ptx::selp(7u, 9u, false)                                                 => *out = 9
            *out = ptx::selp(7u, 9u, ptx::negated(true))                                    => *out = 9
            *out = ptx::selp(7u, 9u, 256)                                                   => *out = 7
            *out = 4 + is<bool>(ptx::setp<dot::lt>(1, 2))                                   => *out = 5
            *out = 4 + is<bool>(ptx::setp<dot::lt>(2, 1))                                   => *out = 4
            auto [p, q] = ptx::setp<dot::lt>(ptx::with_pred, 1, 2); *out = 4 + 2 * p + q    => *out = 6
            *out = 4 + is<bool>(ptx::and_(true, false))                                     => *out = 4
            *out = 4 + is<bool>(ptx::xor_(true, false))                                     => *out = 5
            *out = 4 + is<bool>(ptx::not_(false))                                           => *out = 5
            ptx::st<dot::global>(ptx::when(false), pu, 1u); *out = 3                        => *out = 3
            ptx::st<dot::global>(ptx::when(true), out, 3u)                                  => *out = 3
            unsigned x = 7; ptx::ld<dot::global>(ptx::when(false), x, pu); *out = x         => *out = 7
            unsigned char a[4] = {1, 2, 3, 0x84}; *out = ptx::mov<dot::b32>(a)              => *out = 0x84030201
            signed char w = -1, x = 2, y = -3, z = 4; *out = ptx::mov<dot::b32>({w, x, y, z}) => *out = 0x04fd02ff
            unsigned char d[4]; ptx::mov<dot::b32>(d, 0x84030201u); *out = d[3] * 16 + d[1] => *out = 0x842
            signed char d[4]; ptx::mov<dot::b32>(d, 0xfe030201u); *out = d[3]               => *out = 0xfffffffe
            short a[2] = {-1, 2}; *out = ptx::mov<dot::b32>(a)                              => *out = 0x2ffff
            unsigned d[4]; ptx::mov<dot::b128>(d, ptx::bits128{1, 2}); *out = d[0] * 16 + d[2] => *out = 0x12
            unsigned a[4] = {1, 2, 3, 4}; *out = ptx::mov<dot::b128>(a).high                => *out = 3
            *out = ptx::mov<dot::b32>(1.5f) == 1.5f ? ptx::popc<dot::b32>(1.5f) : 0         => *out = 8
            *out = 4 + ptx::add<dot::cc>(0xfffffffeu, 1u).carry                             => *out = 4
            *out = 4 + ptx::sub<dot::cc>(1u, 2u).borrow                                     => *out = 5
            *out = ptx::shr(-16ll, 2) >> 32                                                 => *out = 0xffffffff
            *out = ptx::shr(-16ul, 2) >> 32                                                 => *out = 0x3fffffff
            *out = ptx::add<dot::u32>(1u, ptx::imm<0x80000000u>)                            => *out = 0x80000001
            *out = ptx::add<dot::u32>(4u, ptx::imm<true>)                                   => *out = 5
            """);

    @ParameterizedTest
    @ValueSource(strings = {"sm_90a", "sm_100a"})
    void aCallOnConstantsFoldsToTheRightValue(String target) {
        String source =
                Sweep.source(ROWS, (row, name) -> row.kernel(name) + Snippets.kernel(name + "_plain", row.expected()));
        Sass sass = Sass.compile(CudaCompiler.SET_UP + Snippets.IS + source, target);

        assertAll(IntStream.range(0, ROWS.size())
                .mapToObj(i -> () -> assertThat(code(sass, "k" + i))
                        .as(ROWS.get(i).code())
                        .isEqualTo(code(sass, "k" + i + "_plain"))));
    }

    private static List<String> code(Sass sass, String kernel) {
        return sass.kernel(kernel).instructions().stream()
                .filter(line -> !line.startsWith("BRA"))
                .sorted()
                .toList();
    }
}
