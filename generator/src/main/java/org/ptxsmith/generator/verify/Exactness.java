package org.ptxsmith.generator.verify;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.ptxsmith.generator.model.Availability;
import org.ptxsmith.generator.model.Choice;
import org.ptxsmith.generator.model.Disagreement;
import org.ptxsmith.generator.model.Form;
import org.ptxsmith.generator.model.Instruction;
import org.ptxsmith.generator.model.IsaSpan;
import org.ptxsmith.generator.model.Operand;
import org.ptxsmith.generator.model.Rule;
import org.ptxsmith.generator.model.Sinks;
import org.ptxsmith.generator.model.Target;
import org.ptxsmith.generator.query.Samples;
import org.ptxsmith.generator.query.Selection;

/** Checks that the assembler takes each variant just where the spec says that it is available. */
final class Exactness {
    private static final int RANDOM_VARIANTS = 10;
    private static final int KERNELS = 200;

    private final Run run;
    private final Report report;
    private final Map<Questions.Setting, List<Questions.Question>> toAssemble = new LinkedHashMap<>();

    private String step = "";

    Exactness(Run run) {
        this.run = run;
        this.report = run.report();
    }

    void check(Selection selection, List<Instruction> instructions, boolean all) {
        for (int i = 0; i < instructions.size(); i++) {
            Instruction instruction = instructions.get(i);
            step = "variants: " + instruction.name() + " (" + (i + 1) + " of " + instructions.size() + ")";
            instruction.forms().forEach(form -> variants(selection, instruction, form, all));
        }
        toAssemble.forEach((setting, lines) -> {
            for (int start = 0; start < lines.size(); start += KERNELS) {
                run.progress().accept("making code for " + setting.target());
                run.questions().assemble(setting, lines.subList(start, Math.min(lines.size(), start + KERNELS)));
            }
        });
    }

    private void variants(Selection selection, Instruction instruction, Form form, boolean all) {
        if (form.directive().equals(Form.INDEPENDENT_TEXTURING) && !run.hasIndependentTexturing()) {
            report.unchecked(
                    "forms with a sampler, since this assembler cannot be put in independent texturing mode", 1);
            return;
        }
        // The availability of a variant follows from the rules that hold, and is slow to work out.
        Map<List<Boolean>, Plan> byRules = new HashMap<>();
        List<Rule> limits = form.rules().stream()
                .filter(rule -> rule.outcome() instanceof Rule.Needs)
                .toList();
        Function<Choice, Plan> plan = choice -> byRules.computeIfAbsent(
                limits.stream().map(choice::meets).toList(), _ -> run.plan(choice.availability()));
        List<Choice> covering = Samples.covering(form);
        if (all) {
            selection.visit(
                    instruction,
                    form,
                    variant -> variant.visit(form.shapeSlots(), choice -> {
                        variant(instruction, choice, plan.apply(choice));
                        return true;
                    }));
        } else {
            Random random = new Random(form.syntax().hashCode());
            Samples.distinct(Stream.concat(
                            covering.stream(),
                            Stream.generate(() -> Samples.random(form, random)).limit(RANDOM_VARIANTS)))
                    .forEach(choice -> variant(instruction, choice, plan.apply(choice)));
        }
        for (Choice choice : covering) {
            List<Plan.Probe> newest = plan.apply(choice).newest();
            Optional<Plan.Probe> highest = newest.stream().max(Comparator.comparing(Plan.Probe::target));
            Lines.edges(choice)
                    .forEach(edge ->
                            ask(instruction, choice, edge, highest.stream().toList()));
            makeCode(instruction, choice, Lines.plain(choice), newest);
            if (newest.isEmpty()) {
                tooNew(instruction, choice, plan.apply(choice));
            }
        }
        form.operands().forEach(operand -> sinks(instruction, form, operand, covering));
    }

    /** Tries the operand's sinks on the samples, and on each row of their table. They may need more than the variant. */
    private void sinks(Instruction instruction, Form form, Operand operand, List<Choice> covering) {
        Sinks sinks = operand instanceof Operand.Register register
                ? register.decoration().sinks()
                : null;
        if (sinks == null) {
            return;
        }
        Stream<Choice> rows = Choice.any(form).over(sinks.variants().slots()).stream()
                .flatMap(row -> row.over(form.shapeSlots()).stream())
                .flatMap(shape -> shape.first().stream());
        for (Choice choice : Samples.distinct(Stream.concat(covering.stream(), rows))) {
            Optional<Plan> plan = choice.withSink(operand).map(run::plan);
            if (plan.isEmpty() || !choice.operands().contains(operand)) {
                continue;
            }
            if (plan.get().newest().isEmpty()) {
                report.unchecked("samples with a sink that need another assembler", 1);
                continue;
            }
            for (String line : Lines.sinks(choice, operand)) {
                report.checked("samples with a sink", 1);
                ask(
                        instruction,
                        choice,
                        () -> choice.withSink(operand).orElseThrow(),
                        line,
                        plan.get().probes());
                makeCode(instruction, choice, line, plan.get().newest());
            }
        }
    }

    private void variant(Instruction instruction, Choice choice, Plan plan) {
        run.progress().accept(step + ", at " + choice.mnemonic());
        if (plan.probes().stream().noneMatch(Plan.Probe::accepted)) {
            report.unchecked("variants and shapes that need another assembler", 1);
            return;
        }
        report.checked("variants and shapes", 1);
        report.unchecked(
                "places for those, on a target or in an ISA version that this assembler lacks", plan.unreachable());
        ask(instruction, choice, Lines.plain(choice), plan.probes());
    }

    /**
     * A variant that is newer than the assembler must be refused. That is asked of the samples only, on one of their
     * targets, since such a line is often a syntax error, which costs a run.
     */
    private void tooNew(Instruction instruction, Choice choice, Plan plan) {
        Set<Target> targets = choice.availability().byTarget().keySet();
        Optional<Plan.Probe> place = plan.probes().stream()
                .filter(probe -> targets.contains(probe.target()))
                .max(Comparator.comparing(Plan.Probe::isa).thenComparing(Plan.Probe::target));
        ask(instruction, choice, Lines.plain(choice), place.stream().toList());
    }

    private void ask(Instruction instruction, Choice choice, String line, List<Plan.Probe> probes) {
        ask(instruction, choice, choice::availability, line, probes);
    }

    private void ask(
            Instruction instruction,
            Choice choice,
            Supplier<Availability> availability,
            String line,
            List<Plan.Probe> probes) {
        Questions.Question mustTake = new Questions.Question(
                line, (setting, verdict) -> mustTake(instruction, choice, line, setting, verdict, ""));
        Questions.Question mustRefuse = new Questions.Question(
                line, (setting, verdict) -> mustRefuse(instruction, choice, availability, line, setting, verdict));
        report.checked("places: a line on a target in an ISA version", probes.size());
        for (Plan.Probe probe : probes) {
            run.questions()
                    .ask(
                            new Questions.Setting(
                                    probe.target(), probe.isa(), choice.form().directive()),
                            probe.accepted() ? mustTake : mustRefuse);
        }
    }

    private void mustTake(
            Instruction instruction,
            Choice choice,
            String line,
            Questions.Setting setting,
            Judge.Verdict verdict,
            String when) {
        if (run.isChecked(verdict) && verdict instanceof Judge.Refused refused) {
            String message = refused.message().replace("'" + setting.target() + "'", "'...'");
            run.found(
                    Disagreement.Kind.REFUSED,
                    instruction,
                    choice.form(),
                    Disagreement.words(choice),
                    "refuses it" + when + ": " + message,
                    line,
                    setting);
        }
    }

    private void mustRefuse(
            Instruction instruction,
            Choice choice,
            Supplier<Availability> availability,
            String line,
            Questions.Setting setting,
            Judge.Verdict verdict) {
        if (run.isChecked(verdict) && verdict instanceof Judge.Accepted) {
            IsaSpan span = availability.get().byTarget().get(setting.target());
            String where = span == null
                    ? "on targets that the spec rules out"
                    : setting.isa().isBefore(span.from())
                            ? "before PTX ISA " + span.from() + ", the spec's minimum"
                            : "after the spec removes it";
            run.found(
                    Disagreement.Kind.EARLIER,
                    instruction,
                    choice.form(),
                    Disagreement.words(choice),
                    "takes it " + where,
                    line,
                    setting);
        }
    }

    /** Parsing is not code generation, so the samples are also assembled for a real target. */
    private void makeCode(Instruction instruction, Choice choice, String line, List<Plan.Probe> places) {
        Optional<Plan.Probe> place = places.stream()
                .filter(probe ->
                        run.assembler().targets().contains(probe.target().name()))
                .findFirst();
        if (place.isEmpty()) {
            report.unchecked("samples for which this assembler makes no code", 1);
            return;
        }
        report.checked("samples, assembled for a real target", 1);
        toAssemble
                .computeIfAbsent(
                        new Questions.Setting(
                                place.get().target(),
                                place.get().isa(),
                                choice.form().directive()),
                        _ -> new ArrayList<>())
                .add(new Questions.Question(
                        line,
                        (setting, verdict) ->
                                mustTake(instruction, choice, line, setting, verdict, " when it makes code")));
    }
}
