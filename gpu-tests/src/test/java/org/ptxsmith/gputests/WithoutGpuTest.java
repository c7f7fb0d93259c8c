package org.ptxsmith.gputests;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.ptxsmith.generator.Generator;
import org.ptxsmith.generator.model.IsaVersion;
import org.ptxsmith.generator.model.Spec;
import org.ptxsmith.gputests.Outcome.Leeway;
import org.ptxsmith.gputests.Outcome.Runner;
import org.ptxsmith.gputests.Sweep.Built;
import org.ptxsmith.gputests.checks.Check;
import org.ptxsmith.runtime.Device;
import org.ptxsmith.runtime.Kernel;
import org.ptxsmith.runtime.Nvrtc;
import org.ptxsmith.runtime.PtxCode;
import org.ptxsmith.runtime.Target;
import org.ptxsmith.simulator.Simulator;

/** As much of the GPU tests as can be shown without one: their kernels build, and their comparisons can fail. */
class WithoutGpuTest {
    private static final Spec SPEC = Generator.load(List.of());
    private static final Device SIMULATOR = Simulator.device();

    private static Toolkit toolkit;
    private static List<Built> built;

    private final ByteArrayOutputStream printed = new ByteArrayOutputStream();
    private final Report report = new Report(new PrintStream(printed, true, UTF_8));

    @BeforeAll
    static void build(@TempDir Path folder) throws Exception {
        toolkit = new Toolkit(Path.of("../generated/include"), folder);
        built = Sweep.build(
                (Boolean.getBoolean("ptxsmith.verifyAll") ? Cases.COVERING : Cases.SHAPES).of(SPEC), toolkit);
    }

    @AfterAll
    static void close() {
        SIMULATOR.close();
    }

    private static Built named(String mnemonic, Path folder) throws Exception {
        Case one =
                Cases.ALL
                        .of(SPEC.with(List.of(
                                SPEC.instruction(mnemonic.split("\\.", -1)[0]).orElseThrow())))
                        .stream()
                        .filter(each -> each.choice().mnemonic().equals(mnemonic))
                        .findFirst()
                        .orElseThrow();
        return new Built(one, JavaKernels.build(List.of(one), folder).getFirst());
    }

    private static void require(boolean isThere, String missing) {
        if (!isThere) {
            assertThat(Boolean.getBoolean("ptxsmith.requireTools")).as(missing).isFalse();
            System.err.println("Skipped: " + missing);
            Assumptions.abort(missing);
        }
    }

    private static List<Path> paths(String variable) {
        return Stream.of(System.getenv().getOrDefault(variable, "").split(File.pathSeparator, -1))
                .filter(path -> !path.isEmpty())
                .map(Path::of)
                .toList();
    }

    static void requireNvcc() {
        require(paths("PATH").stream().anyMatch(folder -> Files.exists(folder.resolve("nvcc"))), "nvcc is not on PATH");
    }

    private static IsaVersion nvccIsa() {
        requireNvcc();
        return toolkit.isa(Target.SM_90A);
    }

    @Test
    void theWholeKernelsAssemble() {
        IsaVersion isa = nvccIsa();
        List<Kernel> left = Stream.concat(
                        DeviceChecks.KERNELS.stream(), Check.all().stream().map(Check::kernel))
                .parallel()
                .filter(kernel -> Stream.of(Target.SM_90A, Target.SM_100A)
                        .filter(target -> kernel.runsOn(target) && kernel.isaVersion(target) <= isa.code())
                        .findFirst()
                        .flatMap(target ->
                                toolkit.assemble(kernel.ptx(target), target).cubin())
                        .isEmpty())
                .toList();

        assertThat(left)
                .as("retired, or newer than nvcc")
                .allMatch(kernel -> (!kernel.runsOn(Target.SM_90A) && kernel.runsOn(Target.SM_60))
                        || kernel.isaVersion(kernel.target()) > isa.code());
    }

    @Test
    void eachRestrictedOperandExists() {
        assertThat(built.stream()
                        .map(Built::one)
                        .flatMap(one -> one.fields().stream()
                                .filter(Case.Field::isInput)
                                .flatMap(field -> Stream.of(
                                        field.name(), one.instruction().name() + " " + field.name()))))
                .containsAll(Inputs.DOMAINS.keySet());
    }

    /** Takes out the cases that can be built there, in batches. */
    private static List<List<Built>> take(List<Built> left, Target target, IsaVersion isa) {
        var inSpec = SPEC.vocabulary().target(target.toString()).orElseThrow();
        List<Built> here = left.stream()
                .filter(each -> CppKernels.canBuild(each.one(), SPEC, inSpec, isa))
                .toList();
        Set<Built> taken = Collections.newSetFromMap(new IdentityHashMap<>());
        taken.addAll(here);
        left.removeIf(taken::contains);
        return Sweep.batches(here);
    }

    /** Each case is built for the first target that has it. What is newer than nvcc goes to NVRTC, in C++ only. */
    @Test
    void theKernelsOfEachCaseHaveItsInstructionAndAssemble() {
        IsaVersion isa = nvccIsa();
        List<Built> left = new ArrayList<>(built);
        for (Target target : List.of(Target.SM_90A, Target.SM_100A, Target.SM_120A)) {
            take(left, target, isa).parallelStream().forEach(batch -> {
                assertHasInstructions(batch, target, source -> toolkit.compile(source, target));
                toolkit.assemble(module(batch.stream().map(Built::kernel).toList(), target, isa), target);
            });
        }

        require(!paths("PTXSMITH_NVRTC").isEmpty(), "PTXSMITH_NVRTC does not name the newest libnvrtc");
        System.setProperty(
                "ptxsmith.nvrtc.library", paths("PTXSMITH_NVRTC").getFirst().toString());
        for (Target target : List.of(Target.SM_107A, Target.SM_100A, Target.SM_120A)) {
            take(left, target, SPEC.vocabulary().toolkits().lastKey())
                    .forEach(batch -> assertHasInstructions(batch, target, source -> Nvrtc.compile(source, target)));
        }
        var newest = SPEC.vocabulary().targets().getLast();
        assertThat(left.stream().map(Built::one))
                .as("without C++, retired, or known to be refused")
                .allMatch(one -> !one.choice().hasCpp()
                        || List.of("shfl", "vote").contains(one.instruction().name())
                        || CppKernels.isRefused(one, SPEC, newest));
    }

    private static void assertHasInstructions(List<Built> batch, Target target, Function<String, PtxCode> compiler) {
        PtxCode cpp =
                compiler.apply(CppKernels.source(batch.stream().map(Built::one).toList()));
        String[] entries = cpp.ptx().split("\\.entry ", -1);
        assertThat(cpp.cubin()).isPresent();
        for (int i = 0; i < batch.size(); i++) {
            String mnemonic = batch.get(i).one().choice().mnemonic() + " ";
            assertThat(entries[i + 1]).startsWith(CppKernels.entry(i) + "(").contains(mnemonic);
            assertThat(batch.get(i).kernel().ptx(target)).contains(mnemonic);
        }
    }

    private static String module(List<Kernel> kernels, Target target, IsaVersion isa) {
        StringBuilder module = new StringBuilder(".version " + isa + "\n.target " + target + "\n.address_size 64\n");
        for (int i = 0; i < kernels.size(); i++) {
            module.append(kernels.get(i)
                    .ptx(target)
                    .replaceFirst("(?s).*?\\.address_size 64", "")
                    .replace(".entry example", ".entry example" + i));
        }
        return module.toString();
    }

    @Test
    void theSimulatorAgreesWithItselfOnEachMarkedCaseAndPassesTheOtherChecks() {
        new Sweep(SIMULATOR, report).againstSimulator(built, SIMULATOR);
        Main.wholeKernels(SIMULATOR, report);
        new DeviceChecks(SIMULATOR, report).fault();

        assertThat(report.finish()).as(printed.toString(UTF_8)).isTrue();
        assertThat(printed.toString(UTF_8))
                .containsPattern(Sweep.SIMULATOR + ": \\d{3,} passed, 0 failed, 0 skipped")
                .contains("Examples: 3 passed, 0 failed, 2 skipped", "Device: 7 passed, 0 failed, 2 skipped");
    }

    private static Optional<String> difference(String ours, String theirs, Leeway leeway, Path folder)
            throws Exception {
        Built first = named(ours, folder);
        Built second = new Built(first.one(), named(theirs, folder).kernel());
        return first.run(Runner.JAVA, SIMULATOR).differenceFrom(second.run(Runner.CPP, SIMULATOR), leeway);
    }

    @Test
    void aNeighbouringVariantIsToldApart(@TempDir Path folder) throws Exception {
        for (String pair : List.of(
                "add.rn.f32 add.rz.f32",
                "add.f32 add.ftz.f32",
                "fma.rn.f16x2 fma.rn.sat.f16x2",
                "setp.lt.f64 setp.ltu.f64",
                "shr.s64 shr.u64",
                "div.u32 rem.u32",
                "div.s32 div.u32",
                "cvt.rn.satfinite.e4m3x2.f32 cvt.rn.satfinite.relu.e4m3x2.f32",
                "sin.approx.f32 cos.approx.f32")) {
            String[] two = pair.split(" ", -1);
            assertThat(difference(two[0], two[1], OpenResults::allow, folder))
                    .as(pair)
                    .isPresent();
        }
    }

    @Test
    void onlyTheSimulatorGetsLeeway(@TempDir Path folder) throws Exception {
        assertThat(difference("div.approx.f32", "div.rz.f32", OpenResults::allow, folder))
                .isEmpty();
        assertThat(difference("div.approx.f32", "div.rz.f32", Leeway.NONE, folder))
                .isPresent();
    }

    @Test
    void twoKernelsThatWriteNothingFailTheRun(@TempDir Path folder) throws Exception {
        Case one = named("not.b32", folder).one();
        Outcome java = Outcome.of(one, Runner.JAVA, SIMULATOR, (_, _) -> {});
        Outcome cpp = Outcome.of(one, Runner.CPP, SIMULATOR, (_, _) -> {});
        report.check(Sweep.CPP, one, () -> java.differenceFrom(cpp, Leeway.NONE));
        report.check(Sweep.CPP, one, Optional::empty);

        assertThat(report.finish()).isFalse();
        assertThat(printed.toString(UTF_8)).isEqualToNormalizingNewlines("""
                FAILED Java against C++: not.b32 d, a
                    2048 of 2048 rows differ, first row 0
                    JAVA: d=55555555 a=00000000
                    CPP: d=aaaaaaaa a=00000000
                Java against C++: 1 passed, 1 failed, 0 skipped
                """);
    }

    @Test
    void eachThreadWorksOnItsOwnRow(@TempDir Path folder) throws Exception {
        Built lop3 = named("lop3.b32", folder);
        Case one = lop3.one();
        Outcome outcome = lop3.run(Runner.JAVA, SIMULATOR);

        assertThat(one.immediates()).containsExactly(0xc9L);
        assertThat(CppKernels.source(List.of(one))).contains("(a, b, c, ptx::imm<201>)");
        assertThat(IntStream.range(0, Inputs.ROWS)).allMatch(row -> {
            long a = outcome.lanes(row, one.field("a")).getFirst();
            long b = outcome.lanes(row, one.field("b")).getFirst();
            long c = outcome.lanes(row, one.field("c")).getFirst();
            int expected = (int) ((a & b) | (b & c) | ~(a | b | c));
            return outcome.lanes(row, one.field("d")).getFirst() == Integer.toUnsignedLong(expected);
        });
    }
}
