package org.ptxsmith.bindings;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Calls as people write them, with types deduced. */
class CppCallsTest {
    private static final String PARAMETERS =
            "(int i, unsigned u, long l, long long ll, unsigned long ul, short h, float f, double g,"
                    + " bool b, __half2 h2, unsigned* pu, int* pi, const float* cf, float* pf, float4* p4, void* pv, char* pc,"
                    + " unsigned long long* bar, ptx::shared_addr sa, ptx::cluster_addr ca, Pair* pair)";
    static final String PRELUDE = "#include <cuda_fp16.h>\n" + CudaCompiler.SET_UP + """
            struct Pair { int first, second; };
            [[maybe_unused]] constexpr unsigned all_lanes = 0xffffffff;
            template <class Expected, class T> __device__ void keep(void* to, T value) {
              static_assert(ptx::detail::same<Expected, T>);
              *static_cast<T*>(to) = value;
            }
            """;

    static String kernel(String name, String body) {
        return "extern \"C\" __global__ void " + name + PARAMETERS + " { " + body + "; }\n";
    }

    @Test
    void theLinesOfTheDesignCompile() {
        String source = CudaCompiler.SET_UP + """
                __global__ void design(long long x, unsigned* p, float hi, float lo, int row, int rows, const float* src, unsigned phase) {
                  __shared__ float dst[4];
                  __shared__ unsigned long long bar[1];
                  float d[4] = {};
                  unsigned a[4] = {}, b[2] = {};
                  unsigned n = ptx::bfind<dot::shiftamt>(x);
                  unsigned v = ptx::ld<dot::acquire, dot::gpu, dot::global>(p);
                  ptx::atom<dot::global, dot::add>(p, 1u);
                  auto pair  = ptx::cvt<dot::rn, dot::satfinite, dot::e4m3x2>(hi, lo);
                  ptx::mma<dot::m16n8k16, dot::row, dot::col, dot::f32, dot::bf16, dot::bf16, dot::f32>(d, a, b, d);
                  ptx::cp_async<dot::cg, dot::shared, dot::global>(ptx::when(row < rows), dst, src, ptx::imm<16>);
                  while (!ptx::mbarrier_try_wait<dot::parity, dot::shared>(bar, phase)) {}
                  unsigned lane = ptx::get_sreg_laneid();
                  p[lane] = n + v + pair + d[0];
                }
                """;
        Nvcc nvcc = Nvcc.onPath();
        assertThat(nvcc.object(source, CudaCompiler.HEADERS, "-arch=sm_90a", "-Xcompiler=-Wall,-Wextra")
                        .succeeded()
                        .log())
                .isEmpty();
        assertThat(PtxText.mnemonics(PtxText.inlined(nvcc.ptx(source, "sm_90a", CudaCompiler.HEADERS))))
                .contains(
                        "bfind.shiftamt.s64",
                        "ld.acquire.gpu.global.u32",
                        "atom.global.add.u32",
                        "cvt.rn.satfinite.e4m3x2.f32",
                        "mma.sync.aligned.m16n8k16.row.col.f32.bf16.bf16.f32",
                        "cp.async.cg.shared.global",
                        "mbarrier.try_wait.parity.shared.b64",
                        "mov.u32");
    }

    @ParameterizedTest
    @ValueSource(strings = {"composed", "flat"})
    void eachVariantOfBfindGivesJustThatInstruction(String style) {
        Map<String, String> types = Map.of(
                "unsigned",
                "u32",
                "int",
                "s32",
                "unsigned long",
                "u64",
                "unsigned long long",
                "u64",
                "long",
                "s64",
                "long long",
                "s64");
        StringBuilder source = new StringBuilder("#include <ptxsmith/bfind.cuh>\n");
        Map<String, List<String>> expected = new HashMap<>();
        types.forEach((cpp, type) -> Stream.of("", ".shiftamt").forEach(modifier -> {
            String mnemonic = "bfind" + modifier + "." + type;
            String function = style.equals("flat")
                    ? mnemonic.replace('.', '_')
                    : modifier.isEmpty() ? "bfind" : "bfind<ptxsmith::dot::shiftamt>";
            source.append("extern \"C\" __global__ void k%d(%s x, unsigned* d) { *d = ptxsmith::%s(x); }\n"
                    .formatted(expected.size(), cpp, function));
            expected.put("k" + expected.size(), List.of(mnemonic));
        }));

        String ptx =
                Nvcc.onPath().build(source.toString(), "sm_90", Catalog.headers(style, "ptxsmith", List.of("bfind")));

        // nvcc sets an unused register to 0 for each "C" operand, also in hand-written asm.
        String plumbing = "(ld.param|cvta|st.global|ret).*|mov.u32 %r\\d+,0";
        Map<String, List<String>> actual = new HashMap<>();
        PtxText.kernels(ptx)
                .forEach((name, text) -> actual.put(
                        name,
                        PtxText.mnemonics(PtxText.instructions(text).stream()
                                .filter(line -> !line.matches(plumbing))
                                .toList())));
        assertThat(actual).isEqualTo(expected);
    }

    @Test
    void typesAndSpacesComeFromTheArguments() {
        Map<String, String> calls = new LinkedHashMap<>();
        """
        keep<float>(pv, ptx::ld(cf))                                             | ld.f32
        keep<float4>(pv, ptx::ld<dot::global>(p4))                               | ld.global.b128
        keep<char>(pv, ptx::ld<dot::nc, dot::global>(pc))                        | ld.global.nc.s8
        keep<unsigned>(pv, ptx::ld<dot::u32>(cf))                                | ld.u32
        keep<float>(pv, ptx::ld<dot::b32>(cf))                                   | ld.b32
        keep<Pair>(pv, ptx::ld<dot::b64>(pair))                                  | ld.b64
        keep<int>(pv, ptx::ld<dot::s32>(sa))                                     | ld.shared.s32
        keep<int>(pv, ptx::ld<dot::s32>(ca))                                     | ld.shared::cluster.s32
        float4 v; ptx::ld<dot::v4>(v, cf); *p4 = v                               | ld.v4.f32
        char v[4]; ptx::ld<dot::v4>(v, pv); *pc = v[3]                           | ld.v4.s8
        ptx::ld(ptx::when(b), *pi, pv)                                           | ld.s32
        ptx::st(pc, 1)                                                           | st.s8
        ptx::st(pu, threadIdx.x)                                                 | st.u32
        ptx::st(pv, h2)                                                          | st.b32
        ptx::st<dot::v2>(pf, {f, f})                                             | st.v2.f32
        __shared__ int s[2]; int v[2] = {i, i}; ptx::st<dot::v2>(ptx::when(b), s, v) | st.v2.s32
        keep<int>(pv, ptx::atom<dot::add>(pi, 1u))                               | atom.add.s32
        keep<unsigned long long>(pv, ptx::atom<dot::add>(bar, 1))                | atom.add.u64
        keep<unsigned>(pv, ptx::atom<dot::and_>(pu, all_lanes))                  | atom.and.b32
        keep<float>(pv, ptx::atom<dot::exch>(pf, f))                             | atom.exch.b32
        keep<long>(pv, ptx::add(1, l))                                           | add.s64
        keep<__half2>(pv, ptx::add(h2, h2))                                      | add.f16x2
        keep<unsigned>(pv, ptx::add<dot::f16x2>(u, u))                           | add.f16x2
        keep<unsigned>(pv, ptx::add<dot::cc>(u, u).carry)                        | add.cc.u32
        keep<bool>(pv, ptx::setp<dot::lt>(5, u))                                 | setp.lt.u32
        keep<bool>(pv, ptx::setp<dot::eq>(f, f))                                 | setp.eq.f32
        keep<bool>(pv, ptx::setp<dot::lt, dot::or_>(ptx::with_pred, g, g, ptx::negated(b)).q) | setp.lt.or.f64
        keep<unsigned>(pv, ptx::popc(ul))                                        | popc.b64
        keep<float>(pv, ptx::shfl_sync<dot::idx>(f, 0, 31, all_lanes))           | shfl.sync.idx.b32
        keep<int>(pv, ptx::cvt<dot::rzi, dot::s32>(g))                           | cvt.rzi.s32.f64
        __half x = ptx::cvt<dot::rn, dot::f16>(f); keep<__half>(pv, x)           | cvt.rn.f16.f32
        float x = ptx::cvt<dot::rna, dot::tf32>(f); *pf = x                      | cvt.rna.tf32.f32
        keep<unsigned long long>(pv, ptx::mov<dot::b64>({u, u}))                 | mov.b64
        keep<double>(pv, ptx::rcp<dot::rn>(g))                                   | rcp.rn.f64
        extern __shared__ float dynamic[]; keep<float>(pv, ptx::ld<dot::shared>(dynamic)) | ld.shared.f32
        ptx::st(pu, ptx::set<dot::eq, dot::f16x2>(h2, h2))                       | st.u32
        ptx::nanosleep(32)                                                       | nanosleep.u32
        ptx::mbarrier_arrive<dot::expect_tx>(ptx::sink, bar, sizeof(Pair))       | mbarrier.arrive.expect_tx.b64
        keep<ptx::cluster_addr>(pv, ptx::mapa<dot::shared_cluster>(pu, 1))       | mapa.shared::cluster.u32
        keep<unsigned>(pv, ptx::getctarank(ca))                                  | getctarank.shared::cluster.u32
        keep<void*>(pv, ptx::cvta<dot::shared>(sa))                              | cvta.shared.u64
        keep<unsigned long long>(pv, ptx::cvta<dot::to, dot::global>(pu))        | cvta.to.global.u64
        float4 v; unsigned long long t = ul; float2 at{f, f}; ptx::tex<dot::_2d, dot::v4, dot::f32, dot::f32>(v, t, at); *p4 = v | tex.2d.v4.f32.f32
        ptx::mbarrier_arrive(ptx::sink, ca, 2)                                   | mbarrier.arrive.shared::cluster.b64
        unsigned __int128 x = ptx::ld<dot::b128>(sa); *pu = x >> 64              | ld.shared.b128
        ptx::sust<dot::b, dot::_1d, dot::v4, dot::trap>(ul, int1{i}, *p4)        | sust.b.1d.v4.b32.trap
        float d[8]; ptx::wmma_load<dot::c, dot::row, dot::m16n16k16, dot::f32>(d, cf) | wmma.load.c.sync.aligned.row.m16n16k16.f32
        ptx::mbarrier_arrive(ca)                                                 | mbarrier.arrive.shared::cluster.b64
        keep<unsigned long long>(pv, ptx::mbarrier_arrive(sa, 2))                | mbarrier.arrive.shared.b64
        __shared__ int s[32]; int c[2] = {i, i}; ptx::cp_async_bulk_tensor<dot::_2d, dot::global, dot::shared_cta, dot::bulk_group>(pv, c, s) | cp.async.bulk.tensor.2d.global.shared::cta.bulk_group
        __shared__ int s[32]; __shared__ long m[1]; ptx::cp_async_bulk_tensor<dot::_2d, dot::shared_cta, dot::global, dot::mbarrier_complete_tx_bytes>(s, pv, {i, 0}, m) | cp.async.bulk.tensor.2d.shared::cta.global.mbarrier::complete_tx::bytes
        keep<int>(pv, ptx::min(i, 0))                                            | min.s32
        keep<long long>(pv, ptx::mul<dot::wide>(i, i))                           | mul.wide.s32
        ptx::cp_async<dot::ca>(sa, cf, ptx::imm<4>, b)                           | cp.async.ca.shared.global
        """.lines().map(line -> line.split("\\s*\\| ", -1)).forEach(row -> calls.put(row[0], row[1]));
        List<String> bodies = List.copyOf(calls.keySet());
        String source = PRELUDE
                + IntStream.range(0, bodies.size())
                        .mapToObj(i -> kernel("k" + i, bodies.get(i)))
                        .collect(joining());

        Map<String, String> kernels = PtxText.kernels(Nvcc.onPath().build(source, "sm_90a", CudaCompiler.HEADERS));

        for (int i = 0; i < bodies.size(); i++) {
            String text = kernels.get("k" + i);
            assertThat(PtxText.mnemonics(PtxText.inlined(text)))
                    .as(bodies.get(i))
                    .contains(calls.get(bodies.get(i)));
            assertThat(PtxText.mnemonics(PtxText.instructions(text)))
                    .as("numeric conversions in " + bodies.get(i))
                    .filteredOn(mnemonic -> mnemonic.matches("cvt\\..*f\\d\\d.*"))
                    .isSubsetOf(calls.get(bodies.get(i)));
        }
    }

    @Test
    void eachArgumentLandsInItsOperand() {
        String text = Nvcc.onPath().build(PRELUDE + kernel("k", """
                *pu = ptx::shfl_sync<dot::up>(ptx::with_pred, 101, 102, 103, 104).d;
                ptx::atom<dot::cas>(ptx::when(b), *pu, ptx::shared_addr{201}, 202u, 203u);
                ptx::cp_async<dot::ca>(ptx::shared_addr{301}, pv, ptx::imm<8>, 302)
                """), "sm_90", CudaCompiler.HEADERS);
        Map<String, String> constants = new HashMap<>();
        Pattern.compile("mov\\.\\w+\\s+(%r\\d+), (\\d+);")
                .matcher(text)
                .results()
                .forEach(move -> constants.put(move.group(1), move.group(2)));

        assertThat(PtxText.inlined(text))
                .map(line -> PtxText.outline(Pattern.compile("%r\\d+")
                        .matcher(line)
                        .replaceAll(found -> constants.getOrDefault(found.group(), found.group()))))
                .contains(
                        "shfl.sync.up.b32 %|%,101,102,103,104",
                        "@% atom.shared.cas.b32 %,[201],202,203", "cp.async.ca.shared.global [301],[%],8,302");
    }

    @Test
    void onlyAPureCallMayBeDroppedOrMerged() {
        String text = Nvcc.onPath().build(PRELUDE + kernel("k", """
                ptx::bfind(u); ptx::atom<dot::add>(pu, 1u); ptx::shfl_sync<dot::up>(u, 1, 0, all_lanes);
                *pi = ptx::ld(pu) + ptx::ld(pu) + ptx::get_sreg_smid() + ptx::get_sreg_smid()
                """), "sm_90", CudaCompiler.HEADERS);

        assertThat(PtxText.mnemonics(PtxText.inlined(text)))
                .containsExactly("atom.add.u32", "shfl.sync.up.b32", "ld.u32", "ld.u32", "mov.u32", "mov.u32");
    }

    /** The host pass and the plain pass have stand-ins for some functions, which must take the same arguments. */
    @Test
    void everyPassTakesConstantsBitFieldsAndUnsetResults() {
        String source = PRELUDE + "struct Fields { unsigned low : 4; static constexpr unsigned long policy = 1; };\n"
                + kernel("k", """
                Fields fields{1};
                ptx::st(pu, fields.low);
                ptx::st<dot::global, dot::L2_cache_hint>(pu, all_lanes, Fields::policy);
                unsigned one;
                float4 four;
                ptx::tcgen05_ld<dot::_32x32b, dot::x1>(one, ptx::tmem_addr{u});
                ptx::tcgen05_ld<dot::_32x32b, dot::x4>(four, ptx::tmem_addr{u});
                ptx::tcgen05_wait_ld(one, four);
                ptx::tcgen05_dealloc<dot::cta_group_1>(ptx::tmem_addr{u}, fields.low);
                extern __shared__ float tile[];
                ptx::cp_async_bulk_tensor<dot::_2d, dot::global, dot::shared_cta, dot::bulk_group>(pv, {i, 0}, tile);
                *pf = one + four.w
                """);
        assertThat(Nvcc.onPath()
                        .object(source, CudaCompiler.HEADERS, "-arch=sm_100a", "-Xcompiler=-Wall")
                        .succeeded()
                        .log())
                .isEmpty();
    }

    @Test
    void accumulatorsInStructsKeepTheirPipeline() {
        String source = PRELUDE + """
                struct Sums { float values[32]; };
                template <dot Type, class T> __global__ void k(T* out, unsigned long long a, int steps) {
                  T d;
                  for (int i = 0; i < int(sizeof d / 4); ++i) reinterpret_cast<float*>(&d)[i] = 0;
                  for (int step = 0; step < steps; ++step) {
                    ptx::wgmma_fence(d);
                    ptx::wgmma_mma_async<dot::m64n64k16, Type, dot::f16, dot::f16>(
                        d, a + step, a, true, ptx::imm<1>, ptx::imm<1>, ptx::imm<0>, ptx::imm<0>);
                    ptx::wgmma_commit_group();
                    ptx::wgmma_wait_group(d, ptx::imm<1>);
                  }
                  ptx::wgmma_wait_group(d, ptx::imm<0>);
                  memcpy(out, &d, sizeof d);
                }
                template __global__ void k<dot::f32>(Sums*, unsigned long long, int);
                template __global__ void k<dot::f32>(float4 (*)[8], unsigned long long, int);
                template __global__ void k<dot::f16>(__half2 (*)[16], unsigned long long, int);
                """;
        assertThat(Nvcc.onPath()
                        .object(source, CudaCompiler.HEADERS, "-arch=sm_90a")
                        .succeeded()
                        .log())
                .isEmpty();
    }

    @Test
    void theCommittedHeadersStayUnderTwoMegabytes() throws IOException {
        try (Stream<Path> files = Files.walk(CudaCompiler.HEADERS)) {
            assertThat(files.filter(Files::isRegularFile)
                            .mapToLong(file -> file.toFile().length())
                            .sum())
                    .isBetween(1L, 2_000_000L);
        }
    }

    @Test
    void twoSetsOfHeadersLiveInOneProgram() {
        Path other = Catalog.headers("composed", "my::own", List.of("popc"));
        String source =
                CudaCompiler.SET_UP + "#include \"" + other.toAbsolutePath().resolve("ptxsmith/ptx.cuh") + "\"\n"
                        + "__global__ void k(unsigned* p) { *p = my::own::popc<my::own::dot::b32>(ptx::clz(*p)); }";

        assertThat(PtxText.mnemonics(PtxText.inlined(Nvcc.onPath().build(source, "sm_90", CudaCompiler.HEADERS))))
                .containsExactly("clz.b32", "popc.b32");
    }
}
