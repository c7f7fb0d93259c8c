package org.ptxsmith.bindings;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.ptxsmith.generator.model.Operand;
import org.ptxsmith.generator.model.RegisterType;

/** C++ types reach their operands as bits: each gives the right suffix, and none is converted by its numeric value. */
@Execution(ExecutionMode.CONCURRENT)
class CppTypesTest {
    /** Not line by line, since CUDA's own conversions have braces around them. */
    private static final Pattern NUMERIC = Pattern.compile("\\bcvt\\.\\S*(f16|f32|f64|e\\dm\\d)\\S*");

    private static final String PRELUDE = Snippets.CUDA_TYPES + CudaCompiler.SET_UP + Snippets.IS;

    @ParameterizedTest
    @ValueSource(strings = {"sm_90a", "sm_100a"})
    void everyTypeOfOneSizeGivesItsSuffix(String target) {
        List<Snippets.Row> rows = Snippets.rows("""
                        signed char        => s8
                        unsigned char      => u8
                        short              => s16
                        unsigned short     => u16
                        char16_t           => u16
                        __half             => b16
                        __nv_bfloat16      => b16
                        int                => s32
                        unsigned           => u32
                        char32_t           => u32
                        float              => f32
                        __half2            => b32
                        __nv_bfloat162     => b32
                        uchar4             => b32
                        long               => s64
                        long long          => s64
                        unsigned long      => u64
                        unsigned long long => u64
                        double             => f64
                        float2             => b64
                        __int128           => b128
                        double2            => b128
                        """).stream()
                .flatMap(type -> calls(type.code(), type.expected()))
                .toList();

        Snippets.check(PRELUDE, rows, target, CppTypesTest::check);
    }

    private static Stream<Snippets.Row> calls(String type, String suffix) {
        String bits = suffix.substring(1);
        return Snippets.rows("""
                        p[1] = is<T>(ptx::ld(p))                          => ld.%1$s
                        ptx::st(p, p[1])                                  => st.%1$s
                        p[1] = is<T>(ptx::shr(*p, u))                     => shr.%1$s
                        p[1] = is<T>(ptx::atom<dot::exch>(p, p[2]))       => atom.exch.b%2$s
                        p[1] = is<T>(ptx::shfl_sync<dot::idx>(*p, i, 31, u)) => shfl.sync.idx.b%2$s
                        """.formatted(suffix, bits)).stream()
                .filter(row -> row.expected().matches("(ld|st)\\..*|shr\\.[us](16|32|64)|atom.*b(32|64|128)|shfl.*b32"))
                .map(row -> new Snippets.Row(
                        "using T = " + type + "; T* p = static_cast<T*>(pv); " + row.code(), row.expected()));
    }

    private static void check(Snippets.Row row, String kernel) {
        assertThat(PtxText.mnemonics(PtxText.inlined(kernel))).as(row.code()).contains(row.expected());
        assertThat(conversions(kernel)).as(row.code()).isEqualTo(conversions(row.expected()));
    }

    private static List<String> conversions(String text) {
        return NUMERIC.matcher(text).results().map(MatchResult::group).toList();
    }

    @Test
    void cudaTypesDeduceTheirSuffix() {
        List<Snippets.Row> rows = Snippets.rows("""
                auto p = static_cast<__half*>(pv); *p = is<__half>(ptx::add(*p, *p))                        => add.f16
                auto p = static_cast<__nv_bfloat16*>(pv); *p = is<__nv_bfloat16>(ptx::neg(*p))              => neg.bf16
                auto p = static_cast<__nv_bfloat162*>(pv); *p = is<__nv_bfloat162>(ptx::fma<dot::rn>(*p, *p, *p)) => fma.rn.bf16x2
                auto p = static_cast<float2*>(pv); *p = is<float2>(ptx::mul(*p, *p))                        => mul.f32x2
                *pf = ptx::cvt<dot::f32>(*static_cast<__half*>(pv))                                         => cvt.f32.f16
                *pf = ptx::cvt<dot::f32>(*static_cast<__nv_bfloat16*>(pv))                                  => cvt.f32.bf16
                *out = ptx::cvt<dot::rn, dot::f16x2>(*static_cast<__nv_fp8x2_e4m3*>(pv))                    => cvt.rn.f16x2.e4m3x2
                *out = ptx::cvt<dot::rn, dot::f16x2>(*static_cast<__nv_fp8x2_e5m2*>(pv))                    => cvt.rn.f16x2.e5m2x2
                *out = ptx::cvt<dot::rn, dot::f16x2>(*static_cast<__nv_fp6x2_e3m2*>(pv))                    => cvt.rn.f16x2.e3m2x2
                *out = ptx::cvt<dot::rn, dot::f16x2>(*static_cast<__nv_fp4x2_e2m1*>(pv))                    => cvt.rn.f16x2.e2m1x2
                *out = ptx::cvt<dot::rn, dot::satfinite, dot::e4m3x2>(*static_cast<__half2*>(pv))           => cvt.rn.satfinite.e4m3x2.f16x2
                auto p = static_cast<__nv_fp4x2_e2m1*>(pv); *out = ptx::mov<dot::b32>({p[0], p[2], p[4], p[6]}) => mov.b32
                """);

        Snippets.check(PRELUDE, rows, "sm_100a", CppTypesTest::check);
    }

    @Test
    void aPlainLiteralAndAStructResultAreTaken() {
        List<Snippets.Row> rows = Snippets.rows("""
                ptx::nanosleep(32)                                                                               => nanosleep.u32
                float4 v; float2 at{f, f}; ptx::tex<dot::_2d, dot::v4, dot::f32, dot::f32>(v, ull, at); *pf = v.w => tex.2d.v4.f32.f32
                """);

        Snippets.check(CudaCompiler.SET_UP, rows, "sm_90a", CppTypesTest::check);
    }

    @ParameterizedTest
    @CsvSource({"nvcc 13.0, sm_90a, true", "nvcc 13.0, sm_100a, false"})
    void eachPackedInputTakesItsCudaType(String compiler, String target, boolean cudaFirst) {
        checkCudaTypes(CudaCompiler.named(compiler), target, cudaFirst, true);
    }

    /** The examples assign each result to a variable that exists, which for {@code __half} has many numeric overloads. */
    @ParameterizedTest
    @CsvSource({"nvcc 13.0, sm_90a, false", "nvcc 13.0, sm_100a, true", "clang 21, sm_100a, true"})
    void eachPackedResultGoesIntoItsCudaType(String compiler, String target, boolean cudaFirst) {
        checkCudaTypes(CudaCompiler.named(compiler), target, cudaFirst, false);
    }

    /** For each instruction and each packed or narrow type that it reads, or writes: its example with that CUDA type. */
    private static void checkCudaTypes(CudaCompiler compiler, String target, boolean cudaFirst, boolean inputs) {
        List<Example> examples = Sweep.onePer(
                        Sweep.VARIANTS.stream()
                                .filter(one ->
                                        !packed(one, inputs).isEmpty() && Sweep.exists(one.choice(), compiler, target)),
                        one -> List.of(
                                one.instruction().name(),
                                Set.copyOf(packed(one, inputs).values())))
                .stream()
                .map(one -> withCudaTypes(Example.of(one), packed(one, true)))
                .map(example -> inputs ? copyingResults(example) : withCudaTypes(example, packed(example.one(), false)))
                .toList();
        String prelude =
                cudaFirst ? Snippets.CUDA_TYPES + CudaCompiler.SET_UP : CudaCompiler.SET_UP + Snippets.CUDA_TYPES;

        Sweep.each(
                examples,
                compiler.ptx(prelude + Sweep.source(examples, Example::kernel), target, CudaCompiler.HEADERS),
                (example, kernel) -> check(
                        new Snippets.Row(
                                example.kernel("k"), example.one().choice().mnemonic()),
                        kernel));
    }

    /** The CUDA type of each such operand. */
    private static Map<Operand, String> packed(Catalog.Case one, boolean inputs) {
        Map<Operand, String> types = new LinkedHashMap<>();
        for (Operand operand : one.choice().operands()) {
            if (operand instanceof Operand.Register register
                    && (register.direction() == Operand.Direction.IN) == inputs) {
                RegisterType type = register.type().get(one.choice());
                if (type.kind().isRaw() && type.cpp() != null) {
                    types.put(operand, type.cpp());
                }
            }
        }
        return types;
    }

    /** A result may take its type from an input, so it is kept as bytes. */
    private static Example copyingResults(Example example) {
        return example.withBody(
                example.body().replaceAll("\\*(\\w+) = (.*);", "{ auto kept = $2; memcpy($1, &kept, sizeof kept); }"));
    }

    private static Example withCudaTypes(Example example, Map<Operand, String> types) {
        Example changed = example;
        for (Map.Entry<Operand, String> entry : types.entrySet()) {
            changed = changed.with(example.parameter(entry.getKey()).withType(entry.getValue()));
        }
        return changed;
    }
}
