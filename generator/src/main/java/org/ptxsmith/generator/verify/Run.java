package org.ptxsmith.generator.verify;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentSkipListSet;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ptxsmith.generator.model.Availability;
import org.ptxsmith.generator.model.Choice;
import org.ptxsmith.generator.model.Disagreement;
import org.ptxsmith.generator.model.Form;
import org.ptxsmith.generator.model.Instruction;
import org.ptxsmith.generator.model.Spec;

/** What the checks of one assembler share. */
final class Run {
    private final Spec spec;
    private final Assembler assembler;
    private final Questions questions;
    private final Consumer<String> progress;
    private final Report report = new Report();
    private final List<Disagreement> disagreements;
    private final Map<Availability, Plan> plans = new HashMap<>();
    private final Set<String> knownWords = new ConcurrentSkipListSet<>();
    private @Nullable Boolean independentTexturing;

    Run(Spec spec, Assembler assembler, Questions questions, Consumer<String> progress) {
        this.spec = spec;
        this.assembler = assembler;
        this.questions = questions;
        this.progress = progress;
        this.disagreements = spec.disagreements().stream()
                .filter(one -> one.assemblers().contains(assembler.isa()))
                .toList();
        Plan.Probe place = plan(Availability.everywhere(spec.vocabulary().targets()))
                .newest()
                .getFirst();
        // The words are tried on a real instruction, since an unknown one is read in another way.
        Choice host = Choice.any(spec.instructions().getFirst().forms().getFirst())
                .first()
                .orElseThrow();
        spec.instructions().stream()
                .flatMap(instruction -> instruction.modifiers().stream())
                .distinct()
                .forEach(word -> questions.ask(
                        new Questions.Setting(place.target(), place.isa(), ""),
                        new Questions.Question(
                                Lines.plain(host).replaceFirst("[ ;]", "." + word + "$0"), (_, verdict) -> {
                                    if (!(verdict instanceof Judge.Refused refused
                                            && refused.message().contains("Parsing error"))) {
                                        knownWords.add(word);
                                    }
                                })));
        questions.finish();
    }

    Spec spec() {
        return spec;
    }

    Assembler assembler() {
        return assembler;
    }

    Questions questions() {
        return questions;
    }

    Consumer<String> progress() {
        return progress;
    }

    Report report() {
        return report;
    }

    /** Those that are about this assembler. */
    List<Disagreement> disagreements() {
        return disagreements;
    }

    /** The modifiers of the spec that are no syntax error to this assembler. Each of the others would end a run. */
    Set<String> knownWords() {
        return knownWords;
    }

    /** Whether the assembler takes a module with a sampler. One that writes the module's heading itself does not. */
    boolean hasIndependentTexturing() {
        if (independentTexturing == null) {
            Plan.Probe place = plan(Availability.everywhere(spec.vocabulary().targets()))
                    .newest()
                    .getFirst();
            independentTexturing = assembler
                    .run(Modules.assembled(List.of(""), Form.INDEPENDENT_TEXTURING), place.target(), place.isa(), false)
                    .succeeded();
        }
        return independentTexturing;
    }

    Plan plan(Availability availability) {
        return plans.computeIfAbsent(availability, _ -> Plan.of(availability, spec.vocabulary(), assembler));
    }

    /** Counts the verdict as unchecked if it is. */
    boolean isChecked(Judge.Verdict verdict) {
        if (verdict instanceof Judge.Unchecked unchecked) {
            report.unchecked("questions, since it says: " + unchecked.reason(), 1);
        }
        return !(verdict instanceof Judge.Unchecked);
    }

    /** Reports what the assembler does, unless the spec explains it. */
    void found(
            Disagreement.Kind kind,
            Instruction instruction,
            Form form,
            List<String> words,
            String what,
            String line,
            Questions.Setting setting) {
        List<String> named = Stream.concat(words.stream(), Stream.of(line.split("[ ;]", 2)[0]))
                .toList();
        if (disagreements.stream()
                .anyMatch(one -> one.kind() == kind && one.covers(instruction, named, setting.target()))) {
            report.explained();
        } else {
            report.add(form.location(), assembler + " " + what, line, setting.target(), setting.isa());
        }
    }
}
