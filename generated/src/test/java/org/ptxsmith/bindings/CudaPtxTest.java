package org.ptxsmith.bindings;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Holds cuda_ptx.cuh against the toolkit's own header. Both are included in one file, as they may be by a user. */
class CudaPtxTest {
    private static final String OURS = "ptxsmith::cuda_ptx";
    private static final String THEIRS = "cuda::ptx";
    private static final String BOTH = """
            #include <cuda/ptx>
            #include <cuda_bf16.h>
            #include <cuda_fp16.h>
            #include <ptxsmith/cuda_ptx.cuh>
            """;

    /** A call where the header of CUDA 13.0 is at fault, with the code of each. */
    private record Fault(String why, String call, List<String> theirs, List<String> ours) {}

    private static final List<Fault> FAULTS = List.of(
            new Fault(
                    "long long is not int64_t, so it loses its sign",
                    "io.put(ptx::shr(io.next<long long>(), 1));",
                    List.of("shr.b64 #0,in0,1", "out0 = #0"),
                    List.of("shr.s64 #0,in0,1", "out0 = #0")),
            new Fault(
                    "the bits of a float come back as their numeric value",
                    "io.put(ptx::shfl_sync_idx(io.next<float>(), 1, 31, 7));",
                    List.of("shfl.sync.idx.b32 #0,in0,1,31,7", "cvt.rn.f32.u32 #1,#0", "out0 = #1"),
                    List.of("shfl.sync.idx.b32 #0,in0,1,31,7", "out0 = #0")),
            new Fault(
                    "a shared address goes to the generic form",
                    "ptx::cp_async_mbarrier_arrive(io.next<uint64_t*>());",
                    List.of("cp.async.mbarrier.arrive.b64 [shared(in0)]"),
                    List.of("cp.async.mbarrier.arrive.shared.b64 [shared(in0)]")),
            new Fault(
                    "a shared address goes to the generic form",
                    "ptx::cp_async_mbarrier_arrive_noinc(io.next<uint64_t*>());",
                    List.of("cp.async.mbarrier.arrive.noinc.b64 [shared(in0)]"),
                    List.of("cp.async.mbarrier.arrive.noinc.shared.b64 [shared(in0)]")),
            new Fault(
                    "the address of A in tensor memory is taken for a descriptor",
                    "ptx::tcgen05_mma_block_scale_vec_4x_tmem_a(ptx::kind_mxf4nvf4, ptx::cta_group_1, 1, 2u, 3, 4, 5, 6, 1);",
                    List.of("tcgen05.mma.cta_group::1.kind::mxf4nvf4.block_scale.scale_vec::4X [1],2,3,4,[5],[6],1"),
                    List.of(
                            "tcgen05.mma.cta_group::1.kind::mxf4nvf4.block_scale.scale_vec::4X [1],[2],3,4,[5],[6],1")));

    /** The functions whose every call is among the faults. */
    private static final List<String> ALWAYS_AT_FAULT =
            List.of("cp_async_mbarrier_arrive", "cp_async_mbarrier_arrive_noinc");

    /** What one call gives under each namespace. */
    private record Outcome(String call, List<String> theirs, List<String> ours) {}

    @Test
    void everyDocumentedOverloadGivesTheSameInstruction() {
        Nvcc nvcc = Nvcc.onPath();
        String header = theirHeader(nvcc);
        List<CudaPtxPrototype> documented = CudaPtxPrototype.in(header);
        assertThat(documented).hasSizeGreaterThan(500);

        // No overload and no name escapes: each definition has a comment, but for those that same.txt calls.
        assertThat(found(header, "(?m)^#endif // __cccl_ptx_isa >= \\d+\n(?!\\s*_\\w*END_NAMESPACE)"))
                .hasSameSizeAs(documented);
        List<String> covered = new ArrayList<>(found(String.join("\n", lines("same.txt")), "(?<=ptx::)\\w+"));
        documented.forEach(prototype -> covered.add(prototype.name()));
        assertThat(found(header, "(?<=\\s)(?!defined)[a-z]\\w*(?=\\([^;{}]*\\)(?: noexcept)?\n\\{)").stream()
                        .filter(name -> !covered.contains(name)))
                .isEmpty();

        int isa = Integer.parseInt(nvcc.isa().toString().replace(".", ""));
        documented.stream()
                .filter(prototype -> prototype.isa() <= isa && !ALWAYS_AT_FAULT.contains(prototype.name()))
                .collect(groupingBy(CudaPtxPrototype::target))
                .forEach((target, prototypes) -> assertSame(compare(
                        nvcc,
                        target,
                        "",
                        IntStream.range(0, prototypes.size())
                                .mapToObj(i -> prototypes.get(i).calls(i))
                                .flatMap(List::stream)
                                .toList())));
    }

    @Test
    void argumentsAndTagsConvertAlikeButForTheKnownFaults() {
        Nvcc nvcc = Nvcc.onPath();
        String header = theirHeader(nvcc);
        // Each tag that the header defines, with its type and its enumerator.
        String tags = Pattern.compile("using (\\w+)_t += (\\w+_t<)(dot_\\w+::\\w+)>;")
                .matcher(header)
                .replaceAll(
                        "\0static_assert(same<decltype(ptx::$1), const ptx::$1_t> && same<ptx::$1_t, ptx::$2ptx::$3>>);\0");
        List<String> assertions = found(tags, "static_assert\\(same<.*?>>\\);");
        assertThat(assertions).hasSizeGreaterThan(20);

        List<String> same = lines("same.txt");
        List<Outcome> outcomes = compare(
                nvcc,
                "sm_100a",
                String.join("\n", assertions),
                Stream.concat(same.stream(), FAULTS.stream().map(Fault::call)).toList());

        assertSame(outcomes.subList(0, same.size()));
        for (int i = 0; i < FAULTS.size(); i++) {
            Fault fault = FAULTS.get(i);
            Outcome outcome = outcomes.get(same.size() + i);
            assertThat(outcome.ours()).as(fault.why()).isEqualTo(fault.ours());
            assertThat(outcome.theirs())
                    .as(fault.why())
                    .isIn(fault.theirs(), nvcc.version().equals("13.0") ? null : fault.ours());
        }
    }

    /** Each line of later.txt is a call, and the code that it must give. */
    @Test
    void theCallsOfLaterReleasesWorkUnderNvrtc() {
        List<String[]> cases =
                lines("later.txt").stream().map(line -> line.split(" => ", -1)).toList();
        String source = "#include <ptxsmith/cuda_ptx.cuh>\nusing uint64_t = unsigned long long;\n" + setUp()
                + kernels("ours", OURS, "", cases.stream().map(one -> one[0]).toList());

        Map<String, List<String>> kernels =
                Dataflow.byKernel(Nvrtc.of("13.4").build(source, "sm_103a", CudaCompiler.HEADERS));

        for (int i = 0; i < cases.size(); i++) {
            assertThat(String.join("; ", kernels.get("kours" + i))).isEqualTo(cases.get(i)[1]);
        }
    }

    @Test
    void clangCompilesTheCallsWithoutAWarning() {
        String ptx = Clang.of("21").ptx(oursAlone(), "sm_100a", CudaCompiler.HEADERS);

        assertThat(ptx)
                .contains("bfind.shiftamt.s32", "tcgen05.mma.cta_group::2.kind::i8")
                .doesNotContain("_needs_");
    }

    @Test
    void aDebugBuildInCpp20HasNoWarning() {
        Tools.Result built = Nvcc.onPath()
                .object(
                        oursAlone(),
                        CudaCompiler.HEADERS,
                        "-std=c++20",
                        "-G",
                        "-gencode=arch=compute_100a,code=sm_100a",
                        "-Xcompiler=-Wall,-Wextra");

        assertThat(built.succeeded().log()).doesNotContain("warning #", "warning:");
    }

    /** The calls of same.txt, after the macros that Windows defines. */
    private static String oursAlone() {
        return """
                #include <cuda_fp16.h>
                #include <stdint.h>
                #define min(a, b) ((a) < (b) ? (a) : (b))
                #define max(a, b) ((a) > (b) ? (a) : (b))
                #include <ptxsmith/cuda_ptx.cuh>
                """ + setUp() + kernels("ours", OURS, "", lines("same.txt"));
    }

    @Test
    void argumentsThatCudaPtxRefusesHaveNoOverload() {
        assertRefused(List.of(
                "ptx::fence_mbarrier_init(ptx::sem_acquire, ptx::scope_cluster);",
                "ptx::ld(ptx::space_global, (float3*)in);",
                "ptx::ld(ptx::space_global, (void*)in);",
                "ptx::st_async((short*)in, short(1), nullptr);",
                "ptx::red_async(ptx::op_add, (float*)in, 1.f, nullptr);",
                "ptx::prmt(1.0, 2.0, 3);"));
    }

    /** A run of its own, since the compiler instantiates nothing after an error in an overload. */
    @Test
    void whatAnOverloadLetsThroughOurFunctionRefuses() {
        assertRefused(List.of(
                "ptx::fence(ptx::sem_weak, ptx::scope_cta);",
                "unsigned d[3]; ptx::tcgen05_ld_32x32b(d, 0);",
                "unsigned d[2] = {}; ptx::tcgen05_st_16x256b(0, d);",
                "ptx::cp_async_bulk_tensor(ptx::space_global, ptx::space_shared, in, {1, 2, 3, 4, 5, 6}, in);",
                "ptx::st(ptx::space_global, (const int*)in, 1);",
                "ptx::red_async(ptx::op_inc, (int*)in, 1, nullptr);"));
    }

    private static void assertRefused(List<String> calls) {
        String before = "#include <ptxsmith/cuda_ptx.cuh>\n" + setUp();
        long first = (before + kernels("ours", OURS, "", List.of())).lines().count();

        String log = Nvcc.onPath()
                .object(
                        before + kernels("ours", OURS, "", calls),
                        CudaCompiler.HEADERS,
                        "-gencode=arch=compute_100a,code=sm_100a")
                .log();

        assertThat(IntStream.range(0, calls.size())
                        .filter(i -> !log.contains("kernel.cu(" + (first + i) + "): error")
                                && !log.contains("at line " + (first + i) + " of target"))
                        .mapToObj(calls::get))
                .isEmpty();
    }

    @Test
    void aSubsetInAnotherNamespaceHasOnlyItsCalls() {
        Path headers =
                Catalog.headers("composed", "my::ptx", List.of("ld.global.nc.b32", "mbarrier.arrive", "%laneid"));
        String source = """
                #include <ptxsmith/cuda_ptx.cuh>
                namespace ptx = my::ptx::cuda_ptx;
                __global__ void k(unsigned* p, unsigned long* bar) {
                  *p = ptx::ld_nc(ptx::space_global, p + ptx::get_sreg_laneid());
                  *bar = ptx::mbarrier_arrive(ptx::sem_release, ptx::scope_cta, ptx::space_shared, bar);
                }
                """;

        Tools.Result built = Nvcc.onPath().object(source, headers, "-arch=sm_90", "-Xcompiler=-Wall,-Wextra");

        assertThat(built.succeeded().log()).isEmpty();
        assertThat(Tools.read(headers.resolve("ptxsmith/cuda_ptx.cuh")))
                .contains("ld_nc_L2_64B")
                .doesNotContain("ld_L2_64B", "bfind", "get_sreg_tid", "mbarrier_init", "asm");
    }

    @Test
    void aSubsetWithoutAnyCallCompilesAndTheFlatStyleHasNoSuchHeader() {
        Path headers = Catalog.headers("composed", "ptxsmith", List.of("%pm0"));
        String source = "#include <ptxsmith/cuda_ptx.cuh>\nauto tag = ptxsmith::cuda_ptx::sem_release;\n";

        assertThat(Nvcc.onPath().object(source, headers).succeeded().log()).isEmpty();
        assertThat(Tools.read(headers.resolve("ptxsmith/ptx.cuh"))).doesNotContain("cuda_ptx");
        assertThat(Catalog.headers("flat", "ptxsmith", List.of("bfind")).resolve("ptxsmith/cuda_ptx.cuh"))
                .doesNotExist();
    }

    private static void assertSame(List<Outcome> outcomes) {
        assertThat(outcomes.stream()
                        .filter(outcome ->
                                outcome.ours().isEmpty() || !outcome.ours().equals(outcome.theirs())))
                .isEmpty();
    }

    private static List<Outcome> compare(Nvcc nvcc, String target, String declarations, List<String> calls) {
        String source = BOTH
                + setUp()
                + kernels("theirs", THEIRS, declarations, calls)
                + kernels("ours", OURS, declarations, calls);
        Map<String, List<String>> kernels = Dataflow.byKernel(nvcc.ptx(source, target, CudaCompiler.HEADERS));
        return IntStream.range(0, calls.size())
                .mapToObj(i -> new Outcome(calls.get(i), kernels.get("ktheirs" + i), kernels.get("kours" + i)))
                .toList();
    }

    private static String kernels(String side, String namespace, String declarations, List<String> calls) {
        return IntStream.range(0, calls.size())
                .mapToObj(i -> "KERNEL(k" + side + i + ", " + calls.get(i) + ")\n")
                .collect(joining(
                        "",
                        "namespace " + side + " {\nnamespace ptx = " + namespace + ";\n" + declarations + "\n",
                        "}\n"));
    }

    /** All files of cuda::ptx, wherever this nvcc finds them. */
    private static String theirHeader(Nvcc nvcc) {
        Path source = Tools.write("include.cu", "#include <cuda/ptx>\n");
        String dependencies = Tools.run(List.of(nvcc.program().toString(), "-M", source.toString()))
                .succeeded()
                .log();
        return found(dependencies, "\\S+/__ptx/\\S+").stream()
                .distinct()
                .map(file -> Tools.read(Path.of(file)))
                .collect(joining());
    }

    private static List<String> found(String text, String pattern) {
        return Pattern.compile(pattern)
                .matcher(text)
                .results()
                .map(MatchResult::group)
                .toList();
    }

    private static String setUp() {
        return Tools.resource("cuda-ptx/set-up.cuh");
    }

    private static List<String> lines(String file) {
        return Tools.resource("cuda-ptx/" + file)
                .lines()
                .filter(line -> !line.isBlank() && !line.startsWith("#"))
                .toList();
    }
}
