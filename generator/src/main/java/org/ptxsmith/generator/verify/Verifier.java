package org.ptxsmith.generator.verify;

import java.util.ArrayList;
import org.ptxsmith.generator.model.Availability;
import org.ptxsmith.generator.model.Choice;
import java.util.Collection;
import java.util.Comparator;
import java.util.concurrent.ConcurrentSkipListSet;
import java.util.function.Consumer;
import org.ptxsmith.generator.model.Disagreement;
import org.ptxsmith.generator.model.Form;
import java.util.function.Function;
import java.util.HashMap;
import java.util.HashSet;
import org.ptxsmith.generator.model.Instruction;
import org.ptxsmith.generator.model.IsaSpan;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import org.ptxsmith.generator.model.Rule;
import org.ptxsmith.generator.query.Samples;
import org.ptxsmith.generator.query.Selection;
import java.util.Set;
import org.ptxsmith.generator.model.Slot;
import org.ptxsmith.generator.model.Spec;
import org.ptxsmith.generator.query.Spellings;
import java.util.stream.Stream;
/** Checks that a spec is sound, exact and complete for one assembler, and that its explanations still hold. */
public final class Verifier {
    private static final int RANDOM_VARIANTS = 10;
    private static final int KERNELS = 200;

    private final Spec whole;
    private final Selection selection;
    private final Assembler assembler;
    private final boolean all;
    private final Report report = new Report();
    private final List<Disagreement> disagreements;
    private final Map<Availability, Plan> plans = new HashMap<>();
    private final Map<Questions.Setting, List<Questions.Question>> toAssemble = new LinkedHashMap<>();

    /** The modifiers of the spec that are no syntax error to this assembler. Each of the others would end a run. */
    private final Set<String> known = new ConcurrentSkipListSet<>();

    /** With {@code all} it tries every variant and every known word; else a seeded sample that touches every form and rule. */
    public Verifier(Spec whole, Selection selection, Assembler assembler, boolean all) {
        this.whole = whole;
        this.selection = selection;
        this.assembler = assembler;
        this.all = all;
        this.disagreements = whole.disagreements().stream().filter(one -> one.assemblers().contains(assembler.isa())).toList();
    }

    /** Tells {@code progress} of each instruction as it starts on it. */
    public Report run(Consumer<String> progress) {
        List<Instruction> instructions = selection.forms().instructions();
        newTargets();
        try (Questions questions = new Questions(assembler)) {
            findKnownWords(questions);
            for (int i = 0; i < instructions.size(); i++) {
                Instruction instruction = instructions.get(i);
                progress.accept((i + 1) + "/" + instructions.size() + " " + instruction.name());
                for (Form form : instruction.forms()) {
                    variants(instruction, form, questions);
                    if (!instruction.isRegister()) {
                        neighbours(instruction, form, questions);
                    }
                }
            }
            disagreements.stream()
                    .filter(one -> instructions.stream().anyMatch(instruction -> one.instructions().matcher(instruction.name()).matches()))
                    .forEach(one -> example(one, questions));
            progress.accept("making code");
            toAssemble.forEach((setting, lines) -> {
                for (int start = 0; start < lines.size(); start += KERNELS) {
                    questions.assemble(setting, lines.subList(start, Math.min(lines.size(), start + KERNELS)));
                }
            });
            questions.finish();
        }
        return report;
    }

    private void newTargets() {
        assembler.targets().stream()
                .filter(name -> whole.vocabulary().target(name).isEmpty())
                .forEach(name -> report.add(assembler, "it has the target " + name + ", which the spec lacks"));
        if (whole.vocabulary().toolkits().lastKey().isBefore(assembler.isa())) {
            report.add(assembler, "it has PTX ISA " + assembler.isa() + ", which the spec lacks");
        }
    }

    private void findKnownWords(Questions questions) {
        Plan.Probe place = plan(Availability.everywhere(whole.vocabulary().targets())).newest().get(0);
        whole.instructions().stream().flatMap(instruction -> instruction.modifiers().stream()).distinct().forEach(word -> questions.ask(
                new Questions.Setting(place.target(), place.isa(), ""),
                new Questions.Question("ptxsmith." + word + ";", (setting, verdict) -> {
                    if (!(verdict instanceof Judge.Refused refused && refused.message().contains("Parsing error"))) {
                        known.add(word);
                    }
                })));
        questions.finish();
    }

    private Plan plan(Availability availability) {
        return plans.computeIfAbsent(availability, first -> Plan.of(availability, whole.vocabulary(), assembler));
    }

    private void variants(Instruction instruction, Form form, Questions questions) {
        // The availability of a variant follows from the rules that hold, and is slow to work out.
        Map<List<Boolean>, Plan> byRules = new HashMap<>();
        List<Rule> limits = form.rules().stream().filter(rule -> rule.outcome() instanceof Rule.Needs).toList();
        Function<Choice, Plan> plan = choice -> byRules.computeIfAbsent(limits.stream().map(choice::meets).toList(), first -> plan(choice.availability()));
        List<Choice> covering = Samples.covering(form);
        if (all) {
            selection.visit(instruction, form, variant -> variant.visit(form.shapeSlots(), choice -> {
                line(instruction, choice, Lines.plain(choice), plan.apply(choice), questions);
                return true;
            }));
        } else {
            Random random = new Random(form.syntax().hashCode());
            Samples.distinct(Stream.concat(covering.stream(), Stream.generate(() -> Samples.random(form, random)).limit(RANDOM_VARIANTS)))
                    .forEach(choice -> line(instruction, choice, Lines.plain(choice), plan.apply(choice), questions));
        }
        for (Choice choice : covering) {
            List<Plan.Probe> newest = plan.apply(choice).newest();
            Plan last = new Plan(newest.subList(Math.max(0, newest.size() - 1), newest.size()), 0);
            Lines.edges(choice).forEach(edge -> ask(instruction, choice, edge, last, questions));
            makeCode(instruction, choice, newest);
        }
    }

    private void line(Instruction instruction, Choice choice, String line, Plan plan, Questions questions) {
        if (plan.probes().stream().noneMatch(Plan.Probe::accepted)) {
            report.unchecked("variants and shapes that need another assembler; only that this one refuses them is checked", 1);
            if (known.containsAll(choice.words(slot -> true))) {
                ask(instruction, choice, line, plan, questions);
            }
            return;
        }
        report.checked("variants and shapes", 1);
        report.unchecked("places for those, on a target or in an ISA version that this assembler lacks", plan.unreachable());
        ask(instruction, choice, line, plan, questions);
    }

    private void ask(Instruction instruction, Choice choice, String line, Plan plan, Questions questions) {
        Questions.Question mustTake = new Questions.Question(line, (setting, verdict) -> mustTake(instruction, choice, line, setting, verdict, ""));
        Questions.Question mustRefuse = new Questions.Question(line, (setting, verdict) -> {
            if (isChecked(verdict) && verdict instanceof Judge.Accepted) {
                IsaSpan span = choice.availability().byTarget().get(setting.target());
                String where = span == null ? "on targets that the spec rules out"
                        : setting.isa().isBefore(span.from()) ? "before PTX ISA " + span.from() + ", the spec's minimum"
                        : "after the spec removes it";
                found(Disagreement.Kind.EARLIER, instruction, choice.form(), words(choice), assembler + " takes it " + where, line, setting);
            }
        });
        report.checked("places for those: a target with an ISA version", plan.probes().size());
        for (Plan.Probe probe : plan.probes()) {
            questions.ask(new Questions.Setting(probe.target(), probe.isa(), choice.form().directive()), probe.accepted() ? mustTake : mustRefuse);
        }
    }

    private void mustTake(Instruction instruction, Choice choice, String line, Questions.Setting setting, Judge.Verdict verdict, String when) {
        if (isChecked(verdict) && verdict instanceof Judge.Refused refused) {
            String message = refused.message().replace("'" + setting.target() + "'", "'...'");
            found(Disagreement.Kind.REFUSED, instruction, choice.form(), words(choice), assembler + " refuses it" + when + ": " + message, line, setting);
        }
    }

    private boolean isChecked(Judge.Verdict verdict) {
        if (verdict instanceof Judge.Unchecked unchecked) {
            report.unchecked("of those places, since it says: " + unchecked.reason(), 1);
        }
        return !(verdict instanceof Judge.Unchecked);
    }

    /** Parsing is not code generation, so the samples are also assembled for a real target. */
    private void makeCode(Instruction instruction, Choice choice, List<Plan.Probe> places) {
        Optional<Plan.Probe> place = preferred(places).filter(probe -> assembler.targets().contains(probe.target().name())).findFirst();
        if (place.isEmpty()) {
            report.unchecked("samples for which this assembler makes no code", 1);
            return;
        }
        report.checked("samples, assembled for a real target", 1);
        String line = Lines.plain(choice);
        toAssemble.computeIfAbsent(new Questions.Setting(place.get().target(), place.get().isa(), choice.form().directive()), first -> new ArrayList<>())
                .add(new Questions.Question(line, (setting, verdict) -> mustTake(instruction, choice, line, setting, verdict, " when it makes code")));
    }

    /** Architecture-specific targets have the most, and the first of them is the most widely used. */
    private static Stream<Plan.Probe> preferred(List<Plan.Probe> places) {
        return places.stream().sorted(Comparator.comparingInt(probe -> probe.target().suffix().equals("a") ? 0 : Availability.Run.NO_END - probe.target().code()));
    }

    private void neighbours(Instruction instruction, Form form, Questions questions) {
        List<String> kin = whole.instructions().stream()
                .filter(other -> other.opcode().equals(instruction.opcode()))
                .flatMap(other -> other.modifiers().stream())
                .distinct()
                .filter(known::contains)
                .toList();
        Set<String> seen = new HashSet<>();
        for (Choice base : Samples.covering(form)) {
            boolean first = seen.isEmpty();
            // Every family of targets, since each has modifiers that the others lack.
            Set<Object> families = new HashSet<>();
            List<Plan.Probe> places = preferred(plan(base.availability()).newest())
                    .filter(probe -> families.isEmpty() || probe.target().suffix().equals("a"))
                    .filter(probe -> families.add(Objects.requireNonNullElse(probe.target().family(), "")))
                    .toList();
            new Neighbours(base, whole.vocabulary()).forEach(first && all ? known : first || all ? kin : List.of(), neighbour -> {
                if (seen.add(neighbour.line())) {
                    Questions.Question question = new Questions.Question(neighbour.line(), (setting, verdict) -> taken(instruction, form, neighbour, setting, verdict));
                    report.checked("neighbours", places.isEmpty() ? 0 : 1);
                    places.forEach(place -> questions.ask(new Questions.Setting(place.target(), place.isa(), form.directive()), question));
                }
            });
        }
    }

    private void taken(Instruction instruction, Form form, Neighbours.Neighbour neighbour, Questions.Setting setting, Judge.Verdict verdict) {
        if (verdict instanceof Judge.Accepted && Spellings.find(whole, neighbour.line()) instanceof Spellings.Unknown unknown) {
            String cause = assembler + " takes what the spec lacks: " + unknown.reason().replaceFirst(" after \\..*|; did you mean .*", "");
            found(Disagreement.Kind.UNDEFINED, instruction, form, neighbour.words(), cause, neighbour.line(), setting);
        }
    }

    /** The modifiers, and the names of the optional operands and suffixes. */
    private static List<String> words(Choice choice) {
        Stream<String> options = choice.form().shapeSlots().stream()
                .filter(slot -> choice.value(slot) != Slot.ABSENT)
                .map(slot -> choice.form().slots().get(slot).name());
        return Stream.concat(choice.words(Slot::isInMnemonic).stream(), options).toList();
    }

    private void found(Disagreement.Kind kind, Instruction instruction, Form form, List<String> words, String cause, String line, Questions.Setting setting) {
        if (disagreements.stream().anyMatch(one -> one.kind() == kind && one.covers(instruction.name(), words, setting.target()))) {
            report.explained();
        } else {
            report.add(form.location(), cause, line, setting.target(), setting.isa());
        }
    }

    /** An explanation holds while the assembler treats its example as it says, and the spec does too. */
    private void example(Disagreement disagreement, Questions questions) {
        Disagreement.Example example = disagreement.example();
        List<Choice> shapes = Spellings.find(whole, example.line()) instanceof Spellings.Found found ? found.shapes() : List.of();
        boolean inSpec = switch (disagreement.kind()) {
            case UNDEFINED -> !shapes.isEmpty();
            case EARLIER -> !shapes.isEmpty() && shapes.stream().allMatch(shape -> shape.availability().allows(example.target(), example.isa()));
            case MANUAL_ONLY -> false;
            case REFUSED, RELIED_ON -> !shapes.isEmpty();
        };
        boolean shouldBe = disagreement.kind() == Disagreement.Kind.REFUSED || disagreement.kind() == Disagreement.Kind.RELIED_ON;
        if (inSpec != shouldBe) {
            report.add(disagreement.location(), "this explanation no longer applies: the spec " + (inSpec ? "has" : "lacks") + " its example");
        }
        if (!assembler.canTry(example.target(), example.isa())) {
            report.unchecked("explanations whose example needs another assembler", 1);
            return;
        }
        report.checked("explanations", 1);
        Judge judge = new Judge(assembler);
        questions.ask(new Questions.Setting(example.target(), example.isa(), ""), new Questions.Question(example.line(), (setting, parsed) -> {
            Judge.Verdict verdict = parsed instanceof Judge.Accepted && !disagreement.kind().assemblerTakes()
                    ? judge.assemble(List.of(Modules.kernel(example.line(), "")), example.target(), example.isa()).get(0)
                    : parsed;
            if (isChecked(verdict) && verdict instanceof Judge.Accepted != disagreement.kind().assemblerTakes()) {
                String now = verdict instanceof Judge.Refused refused ? " refuses its example: " + refused.message() : " takes its example";
                report.add(disagreement.location(), "this explanation no longer applies: " + assembler + now);
            }
        }));
    }
}
