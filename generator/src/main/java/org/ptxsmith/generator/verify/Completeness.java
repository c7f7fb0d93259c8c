package org.ptxsmith.generator.verify;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import org.ptxsmith.generator.model.Choice;
import org.ptxsmith.generator.model.Disagreement;
import org.ptxsmith.generator.model.Form;
import org.ptxsmith.generator.model.Instruction;
import org.ptxsmith.generator.query.Samples;
import org.ptxsmith.generator.query.Spellings;

/**
 * Looks for spellings that the assembler takes and the spec lacks, among the neighbours of each form's samples.
 *
 * <p>The assembler crashes on many lines that lack something it expects, and finding each such line takes several runs.
 * So the search goes in stages, and does not repeat a change that crashed it for the same form.
 */
final class Completeness {
    /** A form, its samples, and the changes to it that have crashed the assembler. */
    private record Subject(
            Instruction instruction, Form form, List<Choice> bases, List<String> kin, Set<Neighbours.Change> crashed) {}

    private final Run run;
    private final List<Subject> subjects = new ArrayList<>();

    /** For each word, those that share a slot with it anywhere in the spec. */
    private final Map<String, Set<String>> peers = new HashMap<>();

    Completeness(Run run, List<Instruction> instructions) {
        this.run = run;
        run.spec().instructions().stream()
                .flatMap(instruction -> instruction.forms().stream())
                .flatMap(form -> form.slots().stream())
                .forEach(slot -> slot.words()
                        .forEach(word -> peers.computeIfAbsent(word, _ -> new HashSet<>())
                                .addAll(slot.words())));
        Map<String, List<Instruction>> byOpcode = run.spec().byOpcode();
        for (Instruction instruction : instructions) {
            List<String> kin = requireNonNull(byOpcode.get(instruction.opcode())).stream()
                    .flatMap(other -> other.modifiers().stream())
                    .distinct()
                    .filter(run.knownWords()::contains)
                    .toList();
            for (Form form : instruction.isRegister() ? List.<Form>of() : instruction.forms()) {
                List<Choice> bases = Samples.covering(form).stream()
                        .filter(base -> !places(base).isEmpty())
                        .toList();
                if (!bases.isEmpty()) {
                    subjects.add(new Subject(instruction, form, bases, kin, ConcurrentHashMap.newKeySet()));
                }
            }
        }
    }

    /** With {@code all}, the first sample of each form is tried with every known word, and the others with the opcode's. */
    void check(boolean all) {
        Function<Subject, Collection<String>> candidates = subject -> all ? run.knownWords() : subject.kin();
        firstSamples("dropped modifiers", candidates, change -> change.word().isEmpty());
        firstSamples("added modifiers", candidates, change -> change.slot() < 0);
        firstSamples(
                "swapped modifiers",
                candidates,
                change -> change.slot() >= 0 && !change.word().isEmpty());
        stage("more neighbours", subject -> {
            Set<String> seen = new HashSet<>();
            ask(subject, subject.bases().getFirst(), candidates.apply(subject), 1, Integer.MAX_VALUE, _ -> true, seen);
            subject.bases().stream()
                    .skip(1)
                    .forEach(base ->
                            ask(subject, base, all ? subject.kin() : List.of(), 0, Integer.MAX_VALUE, _ -> true, seen));
        });
    }

    private void firstSamples(
            String name, Function<Subject, Collection<String>> candidates, Predicate<Neighbours.Change> wanted) {
        stage(
                name,
                subject -> ask(
                        subject, subject.bases().getFirst(), candidates.apply(subject), 0, 1, wanted, new HashSet<>()));
    }

    private void stage(String name, Consumer<Subject> ask) {
        for (Subject subject : subjects) {
            run.progress().accept(name + ": " + subject.instruction().name());
            ask.accept(subject);
        }
        run.questions().finish();
    }

    /** A target of each family, since each has modifiers that the others lack. */
    private List<Plan.Probe> places(Choice base) {
        Set<String> families = new HashSet<>();
        return run.plan(base.availability()).newest().stream()
                .filter(probe -> families.isEmpty() || probe.target().suffix().equals("a"))
                .filter(probe ->
                        families.add(Objects.requireNonNullElse(probe.target().family(), "")))
                .toList();
    }

    private void ask(
            Subject subject,
            Choice base,
            Collection<String> candidates,
            int firstPlace,
            int placeCount,
            Predicate<Neighbours.Change> wanted,
            Set<String> seen) {
        List<Plan.Probe> places =
                places(base).stream().skip(firstPlace).limit(placeCount).toList();
        new Neighbours(base, run.spec().vocabulary()).forEach(candidates, neighbour -> {
            if (!wanted.test(neighbour.change()) || !seen.add(neighbour.line())) {
                return;
            }
            if (wouldCrash(subject, neighbour.change())) {
                run.report().unchecked("neighbours with a change on which it had crashed", firstPlace == 0 ? 1 : 0);
                return;
            }
            run.report().checked("neighbours", firstPlace == 0 ? 1 : 0);
            Questions.Question question = new Questions.Question(
                    neighbour.line(), (setting, verdict) -> answer(subject, neighbour, setting, verdict));
            places.forEach(place -> run.questions()
                    .ask(
                            new Questions.Setting(
                                    place.target(), place.isa(), subject.form().directive()),
                            question));
        });
    }

    /**
     * If it cannot do without a word, it cannot do with one of another kind in its place either. And where crashes are
     * slow to find, a word that crashed it when added is not put in the place of one of another kind.
     */
    private boolean wouldCrash(Subject subject, Neighbours.Change change) {
        Set<Neighbours.Change> crashed = subject.crashed();
        if (change.slot() < 0 || crashed.contains(change)) {
            return crashed.contains(change);
        }
        boolean alike = crashed.contains(new Neighbours.Change(change.slot(), ""))
                || (!run.assembler().reportsBeforeCrash()
                        && crashed.contains(new Neighbours.Change(-1, change.word())));
        String replaced = subject.form().slots().get(change.slot()).word(1);
        return alike && !peers.getOrDefault(replaced, Set.of()).contains(change.word());
    }

    private void answer(
            Subject subject, Neighbours.Neighbour neighbour, Questions.Setting setting, Judge.Verdict verdict) {
        if (verdict.equals(Judge.CRASHED)) {
            subject.crashed().add(neighbour.change());
        } else if (run.isChecked(verdict)
                && verdict instanceof Judge.Accepted
                && Spellings.find(run.spec(), neighbour.line()) instanceof Spellings.Unknown unknown) {
            String cause =
                    "takes what the spec lacks: " + unknown.reason().replaceFirst(" after \\..*|; did you mean .*", "");
            run.found(
                    Disagreement.Kind.UNDEFINED,
                    subject.instruction(),
                    subject.form(),
                    neighbour.words(),
                    cause,
                    neighbour.line(),
                    setting);
        }
    }
}
