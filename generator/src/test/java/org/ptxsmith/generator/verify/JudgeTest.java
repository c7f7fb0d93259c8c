package org.ptxsmith.generator.verify;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.ptxsmith.generator.BuiltIn;
import org.ptxsmith.generator.model.IsaVersion;
import org.ptxsmith.generator.model.Target;

/** A run that ends early must not make the lines after it look accepted. */
class JudgeTest {
    private static final Target TARGET =
            BuiltIn.SPEC.vocabulary().target("sm_90").orElseThrow();

    /** Reports errors as ptxas does, and stops at a line that says "syntax" or "crash". */
    private record Scripted(boolean knowsVersion) implements Assembler {
        @Override
        public IsaVersion isa() {
            return new IsaVersion(8, 0);
        }

        @Override
        public Set<String> targets() {
            return Set.of(TARGET.name());
        }

        @Override
        public boolean canTry(Target target, IsaVersion isa) {
            return true;
        }

        @Override
        public Output run(String module, Target target, IsaVersion isa, boolean makeCode) {
            if (!knowsVersion) {
                return new Output(false, "ptxas f, line 1; fatal   : Unsupported .version");
            }
            StringBuilder log = new StringBuilder();
            List<String> lines = module.lines().toList();
            for (int i = 0; i < lines.size() && !lines.get(i).equals("crash"); i++) {
                if (lines.get(i).matches("wrong|syntax|.*ptxsmith_.*")) {
                    log.append("ptxas f, line " + (i + 4)
                            + (lines.get(i).equals("syntax") ? "; fatal   : " : "; error   : ") + lines.get(i) + "\n");
                }
                if (lines.get(i).equals("syntax")) {
                    break;
                }
            }
            return new Output(false, log.toString());
        }
    }

    @Test
    void eachLineGetsItsOwnVerdict() {
        Assembler assembler = new Scripted(true);

        assertThat(new Judge(assembler)
                        .parse(
                                List.of("right", "syntax", "wrong", "right", "crash", "wrong", "right"),
                                "",
                                TARGET,
                                assembler.isa()))
                .containsExactly(
                        new Judge.Accepted(),
                        new Judge.Refused("syntax"),
                        new Judge.Refused("wrong"),
                        new Judge.Accepted(),
                        new Judge.Refused("it crashed"),
                        new Judge.Refused("wrong"),
                        new Judge.Accepted());
    }

    /** Says nothing at all of a run with a crash, and takes only short runs. */
    private record Silent(Assembler talking, List<Long> runs) implements Assembler {
        @Override
        public IsaVersion isa() {
            return talking.isa();
        }

        @Override
        public Set<String> targets() {
            return talking.targets();
        }

        @Override
        public boolean canTry(Target target, IsaVersion isa) {
            return true;
        }

        @Override
        public int linesPerRun() {
            return 64;
        }

        @Override
        public Output run(String module, Target target, IsaVersion isa, boolean makeCode) {
            runs.add(module.lines()
                    .filter(line -> line.matches("right|wrong|crash"))
                    .count());
            return module.contains("crash") ? new Output(false, "") : talking.run(module, target, isa, makeCode);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 37, 63, 64, 127})
    void aCrashWithoutALogIsFoundByHalving(int place) {
        List<String> lines = IntStream.range(0, 128)
                .mapToObj(i -> i == place ? "crash" : i % 3 == 0 ? "wrong" : "right")
                .toList();
        Silent assembler = new Silent(new Scripted(true), new ArrayList<>());

        assertThat(new Judge(assembler).parse(lines, "", TARGET, assembler.isa()))
                .containsExactlyElementsOf(lines.stream()
                        .map(line -> switch (line) {
                            case "crash" -> Judge.CRASHED;
                            case "wrong" -> new Judge.Refused("wrong");
                            default -> new Judge.Accepted();
                        })
                        .toList());
        assertThat(assembler.runs()).hasSizeLessThanOrEqualTo(11).allMatch(length -> length <= 64);
    }

    @Test
    void whatItCannotBeAskedIsUnchecked() {
        Assembler assembler = new Scripted(false);

        assertThat(new Judge(assembler).parse(List.of("right"), "", TARGET, assembler.isa()))
                .containsExactly(new Judge.Unchecked("Unsupported .version"));
    }
}
