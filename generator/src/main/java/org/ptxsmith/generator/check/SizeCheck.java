package org.ptxsmith.generator.check;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import org.ptxsmith.generator.model.Choice;
import org.ptxsmith.generator.model.Form;
import org.ptxsmith.generator.model.Instruction;
import org.ptxsmith.generator.model.Rule;
import org.ptxsmith.generator.model.Spec;
import org.ptxsmith.generator.spec.Errors;
import org.ptxsmith.generator.spec.Limits;
import org.ptxsmith.generator.spec.SpecException;

/** Refuses a spec with more variants than can be listed, before anything walks through them. */
public final class SizeCheck {
    /** Rules can pose a puzzle that no search solves in time. */
    private static final int MAX_STEPS = 200_000;

    private int steps;

    private SizeCheck() {}

    /**
     * Checks the size.
     *
     * @throws SpecException with all errors so far, if the spec is too large for the other checks
     */
    public static void check(Spec spec, Errors errors) {
        double total = 0;
        double most = 0;
        Optional<Form> largest = Optional.empty();
        boolean refused = false;
        for (Instruction instruction : spec.instructions()) {
            for (Form form : instruction.forms()) {
                Optional<Double> count = errors.attempt(() -> checked(form));
                refused |= count.isEmpty();
                total += count.orElse(0.0);
                if (count.orElse(0.0) > most) {
                    most = count.orElseThrow();
                    largest = Optional.of(form);
                }
            }
        }
        if (total > Limits.VARIANTS) {
            errors.add(
                    largest.orElseThrow().location(),
                    "a spec has at most " + Limits.show(Limits.VARIANTS)
                            + " variants, and this form has the most; give it fewer slots, or rules that narrow it");
        }
        if (refused || total > Limits.VARIANTS) {
            errors.throwIfAny();
        }
    }

    private static double checked(Form form) {
        double count = count(form);
        AtomicInteger seen = new AtomicInteger();
        if (count > Limits.OPERAND_COMBINATIONS
                && count <= Limits.VARIANTS
                && !Choice.any(form)
                        .visit(form.operandSlots(), _ -> seen.incrementAndGet() <= Limits.OPERAND_COMBINATIONS)) {
            throw new SpecException(form.location(), Limits.tooManyCombinations());
        }
        return count;
    }

    /** The form's variants, each once for each operand shape; or some number above the limit. */
    public static double count(Form form) {
        List<Rule> illegal = form.rules().stream()
                .filter(rule -> rule.outcome() instanceof Rule.Illegal)
                .toList();
        return new SizeCheck().count(Choice.any(form), illegal);
    }

    /** Splits on the clauses of rules, not on values. What no rule can touch any more is a plain product. */
    private double count(Choice open, List<Rule> illegal) {
        if (++steps > MAX_STEPS) {
            throw new SpecException(
                    open.form().location(), "the rules of this form are too tangled to count its variants; split it");
        }
        Choice choice = open.settled().orElse(null);
        if (choice == null) {
            return 0;
        }
        for (Rule rule : illegal) {
            Optional<Rule.Clause> undecided = undecided(rule, choice);
            if (undecided.isPresent()) {
                Rule.Clause clause = undecided.get();
                double outside = count(choice.with(clause.slot(), ~clause.values()), illegal);
                return outside > Limits.VARIANTS
                        ? outside
                        : outside + count(choice.with(clause.slot(), clause.values()), illegal);
            }
        }
        double product = 1;
        for (int slot = 0; slot < choice.form().slots().size(); slot++) {
            product *= Long.bitCount(choice.values(slot));
        }
        return product;
    }

    /** A clause that may or may not hold, if the whole rule still can. */
    private static Optional<Rule.Clause> undecided(Rule rule, Choice choice) {
        Optional<Rule.Clause> found = Optional.empty();
        for (Rule.Clause clause : rule.clauses()) {
            long values = choice.values(clause.slot());
            if ((values & clause.values()) == 0) {
                return Optional.empty();
            }
            if (found.isEmpty() && (values & ~clause.values()) != 0) {
                found = Optional.of(clause);
            }
        }
        return found;
    }
}
