package org.ptxsmith.generator.verify;

import java.util.List;
import java.util.function.Consumer;
import org.ptxsmith.generator.model.Choice;
import org.ptxsmith.generator.model.Disagreement;
import org.ptxsmith.generator.model.Instruction;
import org.ptxsmith.generator.model.Spec;
import org.ptxsmith.generator.query.Selection;
import org.ptxsmith.generator.query.Spellings;

/** Checks that a spec is sound, exact and complete for one assembler, and that its explanations still hold. */
public record Verifier(Spec spec, Selection selection, Assembler assembler, boolean all) {
    /**
     * With {@code all} it tries every variant and every known word; else a seeded sample that touches every form and
     * rule. It tells {@code progress} of each step as it starts on it.
     */
    public Report run(Consumer<String> progress) {
        List<Instruction> instructions = selection.forms().instructions();
        try (Questions questions = new Questions(assembler)) {
            Run run = new Run(spec, assembler, questions, progress);
            news(run.report());
            run.disagreements().stream()
                    .filter(one -> instructions.stream()
                            .anyMatch(instruction -> one.instructions()
                                    .matcher(instruction.name())
                                    .matches()))
                    .forEach(one -> example(one, run));
            new Exactness(run).check(selection, instructions, all);
            questions.finish();
            if (all || assembler.reportsBeforeCrash()) {
                new Completeness(run, instructions).check(all && assembler.reportsBeforeCrash());
            } else {
                run.report()
                        .unchecked(
                                "instructions, for their neighbours, since this assembler says nothing when it crashes",
                                instructions.size());
            }
            return run.report();
        }
    }

    private void news(Report report) {
        assembler.targets().stream()
                .filter(name -> spec.vocabulary().target(name).isEmpty())
                .forEach(name -> report.add(assembler, "it has the target " + name + ", which the spec lacks"));
        if (spec.vocabulary().toolkits().lastKey().isBefore(assembler.isa())) {
            report.add(assembler, "it has PTX ISA " + assembler.isa() + ", which the spec lacks");
        }
    }

    /** The special register that the line reads, or else the line. */
    private static String subject(String line, Spec spec) {
        String last = line.replaceAll(".*[ ,]|;", "");
        return spec.instruction(last)
                .filter(Instruction::isRegister)
                .map(Instruction::name)
                .orElse(line);
    }

    /** An explanation holds while the assembler treats its example as it says, and the spec does too. */
    private static void example(Disagreement disagreement, Run run) {
        Assembler assembler = run.assembler();
        Report report = run.report();
        Disagreement.Example example = disagreement.example();
        List<Choice> shapes =
                Spellings.find(run.spec(), subject(example.line(), run.spec())) instanceof Spellings.Found found
                        ? found.shapes()
                        : List.of();
        boolean inSpec = switch (disagreement.kind()) {
            case UNDEFINED -> !shapes.isEmpty();
            case EARLIER ->
                !shapes.isEmpty()
                        && shapes.stream()
                                .allMatch(shape -> shape.availability().allows(example.target(), example.isa()));
            case MANUAL_ONLY -> false;
            case REFUSED, RELIED_ON -> !shapes.isEmpty();
        };
        boolean shouldBe =
                disagreement.kind() == Disagreement.Kind.REFUSED || disagreement.kind() == Disagreement.Kind.RELIED_ON;
        if (inSpec != shouldBe) {
            report.add(
                    disagreement.location(),
                    "this explanation no longer applies: the spec " + (inSpec ? "has" : "lacks") + " its example");
        }
        if (!assembler.canTry(example.target(), example.isa())) {
            report.unchecked("explanations whose example needs another assembler", 1);
            return;
        }
        report.checked("explanations", 1);
        Judge judge = new Judge(assembler);
        run.questions()
                .ask(
                        new Questions.Setting(example.target(), example.isa(), ""),
                        new Questions.Question(example.line(), (_, parsed) -> {
                            Judge.Verdict verdict = parsed instanceof Judge.Accepted
                                            && !disagreement.kind().assemblerTakes()
                                    ? judge.assemble(List.of(example.line()), "", example.target(), example.isa())
                                            .getFirst()
                                    : parsed;
                            if (run.isChecked(verdict)
                                    && verdict instanceof Judge.Accepted
                                            != disagreement.kind().assemblerTakes()) {
                                String now = verdict instanceof Judge.Refused refused
                                        ? " refuses its example: " + refused.message()
                                        : " takes its example";
                                report.add(
                                        disagreement.location(),
                                        "this explanation no longer applies: " + assembler + now);
                            }
                        }));
    }
}
