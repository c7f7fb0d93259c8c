package org.ptxsmith.simulator;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.ptxsmith.generator.model.Operand;
import org.ptxsmith.runtime.Device;

/** What no oracle has: the manual's special cases, and its bounds for the approximations. */
class FloatsTest {
    private static final Map<String, DoubleUnaryOperator> EXACT = Map.of(
            "rcp",
            x -> 1 / x,
            "sqrt",
            Math::sqrt,
            "rsqrt",
            x -> Math.pow(x, -0.5),
            "sin",
            Math::sin,
            "cos",
            Math::cos,
            "tanh",
            Math::tanh,
            "lg2",
            x -> Math.log10(x) / Math.log10(2),
            "ex2",
            x -> Math.exp(x * Math.log(2)));

    @AutoClose
    final Device device = Simulator.device();

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            min.f32                      | 0 80000000                 | 80000000
            max.f32                      | 80000000 0                 | 0
            min.f32                      | 7fc00001 3f800000          | 3f800000
            max.f32                      | 7fc00001 ffc00000          | 7fffffff
            max.NaN.f32                  | 3f800000 ffc00000          | 7fffffff
            max.ftz.f32                  | 1 80000000                 | 0
            min.f64                      | 7ff8000000000001 4000000000000000 | 4000000000000000
            min.xorsign.abs.f32          | c0000000 3f800000          | bf800000
            max.xorsign.abs.f32          | c0000000 bf800000          | 40000000
            max.xorsign.abs.f32          | ffc00000 3f800000          | bf800000
            max.NaN.xorsign.abs.f32      | ffc00000 3f800000          | 7fffffff
            min.xorsign.abs.f16x2        | c0003c00 3c00c000          | bc00bc00
            max.abs.f32                  | 3f800000 40000000 c0400000 | 40400000
            min.f32                      | 7fc00000 7fc00000 bf800000 | bf800000
            min.NaN.f32                  | 0 0 7fc00000               | 7fffffff
            abs.ftz.f32                  | 80000001                   | 0
            neg.ftz.f16x2                | 80013c00                   | bc00
            abs.bf16x2                   | bf808001                   | 3f800001
            abs.f64                      | fff0000000000001           | fff0000000000001
            add.f64                      | 0 7ff0000000000123         | 7ff8000000000123
            mul.f64                      | 0 7ff0000000000000         | fff8000000000000
            add.ftz.f16                  | 1 1                        | 0
            mul.ftz.f16x2                | 84000400 38003800          | 80000000
            fma.rn.sat.f16x2             | 40007e00 3c003c00 0        | 3c000000
            sub.rn.f32.bf16              | 4000 3f000000              | 3fc00000
            add.rp.f32x2.f16x2.f32x2     | 3c004000 100000001         | 3f80000140000001
            sub.rz.bf16x2.f32x2.f32x2    | 3f8000003f800000 1         | 3f803f7f
            fma.rn.f32x2.bf16x2.f32x2.f32x2 | 40004040 4000000040000000 3f8000003f800000 | 40a0000040e00000
            set.gt.f32.s32               | 1 ffffffff                 | 3f800000
            set.ltu.bf16.f64             | 7ff8000000000000 0         | 3f80
            set.eq.xor.u16.f16           | 0 8000 0                   | ffff
            set.num.and.f16x2.f16x2      | 7e000000 0 1               | 3c00
            setp.lt.f16x2                | 3c000000 3c00              | 1 0
            setp.lt.or.bf16x2            | 3f80 3f800000 0            | 0 1
            slct.b32.f32                 | 1 2 80000000               | 1
            slct.b32.f32                 | 1 2 7fc00000               | 2
            slct.b32.f32                 | 1 2 80000001               | 2
            slct.ftz.b32.f32             | 1 2 80000001               | 1
            testp.infinite.f64           | fff0000000000000           | 1
            testp.number.f32             | 7fc00000                   | 0
            testp.notanumber.f32         | 7f800001                   | 1
            cvt.rna.tf32.f32             | 3f801000                   | 3f802000
            cvt.rn.tf32.f32              | 3f801000                   | 3f800000
            cvt.rna.tf32.f32             | 7f7fffff                   | 7f800000
            cvt.rna.satfinite.tf32.f32   | ff800000                   | ff7fe000
            cvt.rz.relu.tf32.f32         | bf800000                   | 0
            cvt.rn.satfinite.f16.f32     | ff800000                   | fbff
            cvt.rn.satfinite.bf16x2.f32  | 7f7fffff ffc00000          | 7f7f7fff
            cvt.rn.pzo.f16x2.f32         | 80000001 bf800000          | bc00
            cvt.rz.satfinite.e4m3x2.f32  | 3f9fffff ff800000          | 39fe
            cvt.rn.relu.f16x2.e4m3x2     | ffb8                       | 7fff0000
            cvt.rn.satfinite.bf16x2.e5m2x2 | fc3c                     | ff7f3f80
            cvt.rn.scaled::n2::ue8m0.bf16x2.e4m3x2 | 3838 807e        | 40003f00
            cvt.rn.scaled::n2::ue8m0.bf16x2.e2m1x2 | 72 feff          | 7f807fff
            cvt.rpi.s32.f32              | 1                          | 1
            cvt.rpi.ftz.s32.f32          | 1                          | 0
            cvt.ftz.f64.f32              | 80000001                   | 8000000000000000
            cvt.rmi.f16.f16              | b800                       | bc00
            cvt.rni.bf16.bf16            | 4020                       | 4000
            cvt.rn.sat.f64.s32           | 5                          | 3ff0000000000000
            cvt.rz.f16.f64               | 40effe0000000000           | 7bff
            cvt.rp.bf16.u64              | ffffffffffffffff           | 5f80
            div.approx.f32               | bf800000 7f000000          | 80000000
            div.approx.f32               | 7f800000 7f000000          | 7fffffff
            div.full.f32                 | 7e800000 7f000000          | 3f000000
            div.approx.ftz.f32           | 40400000 40000000          | 3fc00000
            rcp.approx.ftz.f32           | 80000001                   | ff800000
            rcp.approx.ftz.f64           | 40000000ffffffff           | 3fe0000000000000
            rcp.approx.ftz.f64           | 7fe0000000000000           | 0
            rsqrt.approx.ftz.f64         | 8000100000000000           | fff0000000000000
            rsqrt.approx.ftz.f64         | bff0000000000000           | 7fffffff00000000
            rsqrt.approx.f64             | 4010000000000000           | 3fe0000000000000
            rsqrt.approx.f32             | 80000000                   | ff800000
            sqrt.approx.f32              | 80000000                   | 80000000
            sin.approx.f32               | 80000000                   | 80000000
            cos.approx.f32               | ff800000                   | 7fffffff
            lg2.approx.f32               | 80000000                   | ff800000
            lg2.approx.f32               | 41000000                   | 40400000
            ex2.approx.f32               | ff800000                   | 0
            ex2.approx.ftz.f32           | c3000000                   | 0
            ex2.approx.f16x2             | 4000bc00                   | 44003800
            ex2.approx.ftz.bf16          | c300                       | 0
            tanh.approx.f32              | 80000001                   | 80000001
            tanh.approx.bf16x2           | 7f80ff80                   | 3f80bf80
            """)
    void aSpecialCaseIsAsInTheManual(String spelling, String inputs, String results) {
        assertGives(spelling, inputs, results);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            mul.rn.ftz.f32             | 3f7fffff 00800000          | 0
            div.rm.ftz.f32             | 80800000 3f800001          | 80000000
            fma.rp.ftz.f32             | bf7fffff 80800000 80000000 | 0
            mul.ftz.f16                | 3bff 0400                  | 0
            fma.rn.ftz.relu.f16        | 0400 3bff 83ff             | 0
            cvt.rp.ftz.f16.f32         | 1                          | 1
            cvt.rm.ftz.f16.f32         | 80000001                   | 8001
            cvt.rna.tf32.f32           | 7f800001                   | 7f800000
            cvt.rna.satfinite.tf32.f32 | 7f800001                   | 7f7fe000
            """)
    void aCornerIsAsOnAnH200(String spelling, String inputs, String results) {
        assertGives(spelling, inputs, results);
    }

    private void assertGives(String spelling, String inputs, String results) {
        long[][] columns = columns(inputs);
        Call call = Call.shapes(spelling).stream()
                .filter(shape -> shape.types(Operand.Direction.IN).size() == columns.length)
                .findFirst()
                .orElseThrow();

        assertThat(call.run(device, 0, columns)).isDeepEqualTo(columns(results));
    }

    private static long[][] columns(String hexadecimals) {
        return Stream.of(hexadecimals.split(" ", -1))
                .map(number -> new long[] {Long.parseUnsignedLong(number, 16)})
                .toArray(long[][]::new);
    }

    /** Each bound is a power of two. A relative one is not asked of subnormal results. */
    @ParameterizedTest
    @CsvSource({
        "rcp.approx.f32, -23, true",
        "sqrt.approx.f32, -23, true",
        "rsqrt.approx.f32, -22.9, true",
        "sin.approx.f32, -20.5, false",
        "cos.approx.f32, -20.5, false",
        "lg2.approx.f32, -22, true",
        "ex2.approx.f32, -22, true",
        "tanh.approx.f32, -11, true",
        "ex2.approx.f16, -9.9, true",
        "tanh.approx.f16, -10.987, false",
        "ex2.approx.ftz.bf16, -7, true",
        "tanh.approx.bf16, -8, false"
    })
    void anApproximationIsWithinItsBound(String spelling, double bound, boolean relative) {
        Call call = Call.of(spelling);
        String type = call.types(Operand.Direction.IN).getFirst();
        long[] inputs = type.equals("f32") ? Inputs.rows(List.of(type))[0] : Inputs.every(type);
        long[] results = call.run(device, 0, inputs)[0];
        double smallest = type.equals("f16") ? 0x1p-14 : Float.MIN_NORMAL;
        double largest = type.equals("f16") ? 65504 : 0x1p127;
        int checked = 0;
        for (int i = 0; i < inputs.length; i++) {
            double exact =
                    Objects.requireNonNull(EXACT.get(call.instruction().name())).applyAsDouble(value(type, inputs[i]));
            if (Math.abs(exact) >= smallest && Math.abs(exact) <= largest) {
                double error = Math.abs(value(type, results[i]) - exact) / (relative ? Math.abs(exact) : 1);
                assertThat(error).isLessThanOrEqualTo(Math.pow(2, bound));
                checked++;
            }
        }
        assertThat(checked).isGreaterThan(500);
    }

    private static double value(String type, long bits) {
        return type.equals("f16")
                ? Float.float16ToFloat((short) bits)
                : Float.intBitsToFloat((int) (type.equals("bf16") ? bits << 16 : bits));
    }
}
