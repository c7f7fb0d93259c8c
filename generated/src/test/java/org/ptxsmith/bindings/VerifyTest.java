package org.ptxsmith.bindings;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.ptxsmith.generator.cli.Main;
import org.ptxsmith.generator.model.Choice;
import org.ptxsmith.generator.model.Form;
import org.ptxsmith.generator.model.Instruction;
import org.ptxsmith.generator.model.IsaVersion;
import org.ptxsmith.generator.model.Rule;
import org.ptxsmith.generator.model.Spec;
import org.ptxsmith.generator.model.Target;
import org.ptxsmith.generator.query.Samples;
import org.ptxsmith.generator.query.Selection;
import org.ptxsmith.generator.verify.Report;
import org.ptxsmith.generator.verify.Verifier;

/** Holds the spec against the assemblers, and checks that {@code verify} finds faults that are planted in it. */
@Execution(ExecutionMode.CONCURRENT)
class VerifyTest {
    private static final Path SPEC = Path.of("../spec");

    private static Tools.Result verify(String... arguments) {
        StringWriter out = new StringWriter();
        List<String> command = new ArrayList<>(
                List.of("verify", "--ptxas", Tools.onPath("ptxas").toString()));
        command.addAll(List.of(arguments));
        return new Tools.Result(
                Main.run(new PrintWriter(out), new PrintWriter(out), command.toArray(String[]::new)), out.toString());
    }

    /** A folder with one file of the spec, changed. */
    private static String changed(String file, String from, String to) {
        String text = Tools.read(SPEC.resolve(file));
        assertThat(text).contains(from);
        return Tools.write(Path.of(file).getFileName().toString(), text.replace(from, to))
                .getParent()
                .toString();
    }

    @Test
    void theSampleHasNoFindingAndSaysWhatItCouldNotCheck() {
        assertThat(verify().succeeded().log())
                .containsPattern("checked: \\d{4,} variants and shapes")
                .containsPattern("checked: \\d{4,} samples, assembled for a real target")
                .containsPattern("unchecked: \\d+ places");
    }

    @ParameterizedTest
    @ValueSource(strings = {"13.3", "13.4"})
    void theNewestVersionsHaveNoFinding(String version) {
        assertThat(throughNvrtc(version, Catalog.SPEC, _ -> true, false))
                .containsPattern("checked: \\d{4,} variants and shapes")
                .endsWith("\n0 findings\n");
    }

    /** NVRTC is all that there is of ISA 9.4 and sm_107. */
    @Test
    @EnabledIfSystemProperty(named = "ptxsmith.verifyAll", matches = "true")
    void everyVariantOnSm107HasNoFinding() {
        assertThat(throughNvrtc("13.4", Catalog.SPEC, target -> target.sm() == 107, true))
                .containsPattern("checked: \\d{6,} variants and shapes")
                .containsPattern("checked: \\d{6,} neighbours")
                .endsWith("\n0 findings\n");
    }

    /** This target has the new variants that sm_107 lacks. */
    @Test
    @EnabledIfSystemProperty(named = "ptxsmith.verifyAll", matches = "true")
    void everyVariantOfTheNewFormsOnSm100HasNoFinding() {
        assertThat(throughNvrtc(
                        "13.4",
                        formsChangedAfter(new IsaVersion(9, 2)),
                        target -> target.name().equals("sm_100a"),
                        true))
                .containsPattern("checked: \\d{4,} variants and shapes")
                .containsPattern("checked: \\d{4,} neighbours")
                .endsWith("\n0 findings\n");
    }

    /** No assembler can check a variant whose rules ask for targets that exclude each other. */
    @Test
    void everyVariantHasATarget() {
        List<String> homeless = new ArrayList<>();
        for (Instruction instruction : Catalog.SPEC.instructions()) {
            for (Form form : instruction.forms()) {
                List<Rule> limits = form.rules().stream()
                        .filter(rule -> rule.outcome() instanceof Rule.Needs)
                        .toList();
                Set<List<Boolean>> seen = new HashSet<>();
                Choice.any(form).visit(form.slotsWhere(_ -> true), choice -> {
                    if (seen.add(limits.stream().map(choice::meets).toList())
                            && choice.availability().byTarget().isEmpty()) {
                        homeless.add(choice.mnemonic());
                    }
                    return true;
                });
            }
        }
        assertThat(homeless).isEmpty();
    }

    private static String throughNvrtc(String version, Spec part, Predicate<Target> targets, boolean all) {
        Selection selection = Selection.of(part, List.of(), null, null);
        Report report =
                new Verifier(Catalog.SPEC, selection, new NvrtcAssembler(Nvrtc.of(version), targets), all).run(_ -> {});
        System.out.println("NVRTC " + version + "\n" + report);
        return report.toString();
    }

    private static Spec formsChangedAfter(IsaVersion version) {
        Predicate<Form> changed = form -> Samples.covering(form).stream()
                .anyMatch(sample -> version.isBefore(sample.availability().minimumIsa()));
        return Catalog.SPEC.with(Catalog.SPEC.instructions().stream()
                .map(instruction -> instruction.withForms(
                        instruction.forms().stream().filter(changed).toList()))
                .filter(instruction -> !instruction.forms().isEmpty())
                .toList());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            isa: 2.0, sm: 20     | isa: 2.1, sm: 20 | takes it before PTX ISA 2.1               | sm_20 2.0 bfind.u32
            isa: 2.0, sm: 20     | isa: 2.0, sm: 30 | takes it on targets that the spec rules out | on sm_20,
            isa: 2.0, sm: 20     | isa: 2.0, sm: 13 | refuses it: Instruction 'bfind' requires .target sm_20 | on sm_13,
            out: u32             | out: u64         | refuses it: Arguments mismatch            | bfind.u32 %u64_0
            in: $type            | in: f32          | refuses it: Arguments mismatch            | %f32_1
            [u32, s32, u64, s64] | [u32, s32, u64]  | takes what the spec lacks                 | bfind.s64 %u32_0, %s64_1
            [u32, s32, u64, s64] | [u32, u16, s32, u64, s64] | refuses it                       | bfind.u16
            """)
    void findsAPlantedFault(String from, String to, String cause, String detail) {
        Tools.Result result = verify("--only", "bfind", "--spec", changed("integer/bfind.yaml", from, to));

        assertThat(result.log())
                .containsPattern("bfind.yaml:7:13: ptxas \\S+ " + Pattern.quote(cause))
                .contains(detail);
        assertThat(result.exit()).isEqualTo(1);
    }

    @Test
    void findsAMinimumVersionThatIsTooLow() {
        assertThat(verify(
                                "--only",
                                "shfl.sync",
                                "--spec",
                                changed("data-movement/shfl.sync.yaml", "isa: 6.0", "isa: 5.0"))
                        .log())
                .contains("refuses it", "requires PTX ISA .version 6.0");
    }

    @Test
    void findsAMissingRuleAndOneTooMany() {
        String rule = "      - {when: {scope: present}, require: {sem: [relaxed, acquire]}}\n";
        String extra = "      - {never: {scope: sys, ss: global}}\n";

        assertThat(verify("--only", "ld", "--spec", changed("data-movement/ld.yaml", rule, ""))
                        .log())
                .contains("refuses it", "ld.cta.");
        assertThat(verify("--only", "ld", "--spec", changed("data-movement/ld.yaml", rule, rule + extra))
                        .log())
                .contains("takes what the spec lacks: ld with .sys does not take .global");
    }

    @Test
    void anExplanationSilencesItsFindingAndFailsOnceItNoLongerApplies() {
        String explanation = Tools.write("why.yaml", """
                disagreements:
                  - {instructions: bfind, kind: undefined, with: s64, example: "sm_90 8.0 bfind.s64 %u32_0, %s64_1", reason: A test.}
                  - {instructions: bfind, kind: manual_only, example: "sm_90 8.0 bfind.u16 %u32_0, %u16_1", reason: A test.}
                """).getParent().toString();
        String lacking = changed("integer/bfind.yaml", ", s64]", "]");
        String wrong = Tools.write("wrong.yaml", """
                disagreements:
                  - {instructions: bfind, kind: undefined, with: u16, example: "sm_90 8.0 bfind.u16 %u32_0, %u16_1", reason: A test.}
                """).getParent().toString();

        assertThat(verify("--only", "bfind", "--spec", lacking, "--spec", explanation)
                        .succeeded()
                        .log())
                .contains("explained: ");
        assertThat(verify("--only", "bfind", "--spec", explanation).log())
                .contains("why.yaml:2:5: this explanation no longer applies: the spec has its example");
        assertThat(verify("--only", "bfind", "--spec", wrong).log())
                .containsPattern("wrong.yaml:2:5: .* no longer applies: ptxas \\S+ refuses its example");
    }

    @Test
    void reportsATargetThatTheSpecLacks() throws IOException {
        Path copy = Tools.scratch();
        for (String file : List.of("isa.yaml", "types.yaml", "spaces.yaml", "integer/bfind.yaml")) {
            Files.writeString(
                    copy.resolve(Path.of(file).getFileName()),
                    Tools.read(SPEC.resolve(file)).replaceAll("  sm_86: .*\n", ""));
        }

        assertThat(verify("--spec", copy.toString()).log()).contains("it has the target sm_86, which the spec lacks");
    }

    @Test
    void everySpellingThatNvccWritesIsInTheSpec() {
        String ptx = Nvcc.onPath()
                .ptx("""
                #include <cuda_fp16.h>
                __constant__ int table[3] = {1, 2, 3};
                __noinline__ __device__ double slow(double x) { return sin(x) / x; }
                __global__ void k(double* d, __half2* h, int n) {
                  for (int i = threadIdx.x; i < n; i += blockDim.x) d[i] = slow(d[i]) + table[i % 3];
                  __syncthreads();
                  atomicAdd(h, __hfma2(h[1], h[2], __shfl_xor_sync(~0u, h[3], 1)));
                  printf("a; b %d\\n", n);
                }
                """.replace("#include", "#include <cstdio>\n#include"), "sm_90", CudaCompiler.HEADERS);

        assertThat(verify(
                                "--only",
                                "bfind",
                                "--ptx",
                                Tools.write("real.ptx", ptx).toString())
                        .succeeded()
                        .log())
                .containsPattern("checked: \\d\\d+ distinct spellings");
    }
}
