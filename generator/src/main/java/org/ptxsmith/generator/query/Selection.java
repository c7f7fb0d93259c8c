package org.ptxsmith.generator.query;

import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.ptxsmith.generator.model.Availability;
import org.ptxsmith.generator.model.Choice;
import org.ptxsmith.generator.model.Form;
import org.ptxsmith.generator.model.Instruction;
import org.ptxsmith.generator.model.IsaVersion;
import org.ptxsmith.generator.model.Overlap;
import org.ptxsmith.generator.model.Spec;
import org.ptxsmith.generator.model.Target;
import org.ptxsmith.generator.model.Words;

/** The part of a spec that the filters {@code only}, {@code target} and {@code isa} choose. */
public final class Selection {
    private final Spec spec;
    private final List<Glob> globs;
    private final @Nullable Target target;
    private final @Nullable IsaVersion isa;

    private Selection(Spec spec, List<Glob> globs, @Nullable Target target, @Nullable IsaVersion isa) {
        this.spec = spec;
        this.globs = globs;
        this.target = target;
        this.isa = isa;
    }

    /**
     * Reads the filters as users type them.
     *
     * @throws UsageException if one is unknown or matches nothing
     */
    public static Selection of(Spec spec, List<String> only, @Nullable String target, @Nullable String isa) {
        List<Glob> globs =
                only.stream().map(text -> new Glob(text.strip(), spec)).toList();
        Selection all = new Selection(
                spec, globs, target == null ? null : target(spec, target), isa == null ? null : version(spec, isa));
        String where = (target == null ? "" : " on " + all.target) + (isa == null ? "" : " in PTX ISA " + isa);
        if (all.target != null
                && all.isa != null
                && all.isa.isBefore(all.target.life().from())) {
            throw new UsageException(all.target + " came with PTX ISA "
                    + all.target.life().from() + ", so " + all.isa + " has nothing for it");
        }
        for (Glob glob : globs) {
            if (new Selection(spec, List.of(glob), all.target, all.isa).isEmpty()) {
                List<String> names =
                        spec.instructions().stream().map(Instruction::name).toList();
                String hint = names.contains(glob.text()) ? "" : Words.hint(glob.text(), names);
                if (glob.text().chars().anyMatch(Character::isWhitespace)) {
                    hint = "; a list is written with commas";
                }
                throw new UsageException("nothing matches " + glob.text() + where + hint);
            }
        }
        if (all.isEmpty()) {
            throw new UsageException("the spec has no instruction" + where);
        }
        return all;
    }

    /** Reads a target as users type it. */
    public static Target target(Spec spec, String name) {
        List<String> names =
                spec.vocabulary().targets().stream().map(Target::name).toList();
        return spec.vocabulary()
                .target(name.replaceFirst("^compute_", ""))
                .orElseThrow(() -> new UsageException("unknown target " + name + Words.hint(name, names)));
    }

    /** Reads an ISA version as users type it. */
    public static IsaVersion version(Spec spec, String text) {
        NavigableMap<IsaVersion, String> known = spec.vocabulary().toolkits();
        return IsaVersion.parse(text)
                .filter(known::containsKey)
                .orElseThrow(() -> new UsageException("unknown PTX ISA version " + text + "; they run from "
                        + known.firstKey() + " to " + known.lastKey()));
    }

    private boolean isEmpty() {
        return spec.instructions().stream()
                .noneMatch(instruction -> instruction.forms().stream().anyMatch(form -> chooses(instruction, form)));
    }

    /** The spec with only the forms that have a chosen variant. */
    public Spec forms() {
        List<Instruction> kept = spec.instructions().stream()
                .map(instruction -> instruction.withForms(instruction.forms().stream()
                        .filter(form -> chooses(instruction, form))
                        .toList()))
                .filter(instruction -> !instruction.forms().isEmpty())
                .toList();
        return spec.with(kept);
    }

    private boolean chooses(Instruction instruction, Form form) {
        return !visit(instruction, form, _ -> false);
    }

    /**
     * Visits the chosen variants of one form, until the visitor returns false.
     *
     * @return whether it visited all
     */
    public boolean visit(Instruction instruction, Form form, Predicate<Choice> visitor) {
        boolean whole = globs.isEmpty() || globs.stream().anyMatch(glob -> glob.names(instruction));
        List<Glob> partial = globs.stream()
                .filter(glob -> glob.mayMatchVariantsOf(instruction))
                .toList();
        if ((!whole && partial.isEmpty()) || !allows(form.availability())) {
            return true;
        }
        return Choice.any(form.on(target, isa)).visit(form.mnemonicSlots(), variant -> {
            boolean chosen = whole || partial.stream().anyMatch(glob -> glob.matches(instruction, variant));
            return !chosen || visitor.test(variant);
        });
    }

    /** Gives each chosen spelling once, also where several forms share it. */
    public void forEachSpelling(Consumer<String> action) {
        for (Instruction instruction : spec.instructions()) {
            List<Form> earlier = new ArrayList<>();
            for (Form form : instruction.forms()) {
                List<Form> rivals = earlier.stream()
                        .filter(other -> Overlap.within(form, other).isPresent())
                        .toList();
                visit(instruction, form, variant -> {
                    if (rivals.stream()
                            .noneMatch(rival -> Overlap.counterpart(variant, rival, spec.vocabulary())
                                    .isPresent())) {
                        action.accept(instruction.spelling(variant));
                    }
                    return true;
                });
                if (allows(form.availability())) {
                    earlier.add(form.on(target, isa));
                }
            }
        }
    }

    private boolean allows(Availability availability) {
        return availability.allows(target, isa);
    }
}
