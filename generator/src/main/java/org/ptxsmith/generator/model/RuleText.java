package org.ptxsmith.generator.model;

import java.util.Collections;
import java.util.List;
import java.util.StringJoiner;

/** Says a rule's clauses in words. */
public final class RuleText {
    private final List<Slot> slots;

    public RuleText(List<Slot> slots) {
        this.slots = slots;
    }

    /** "ld with .acquire needs .cta or .gpu": the last clause is the one that the others forbid. */
    public String illegal(String instruction, List<Rule.Clause> clauses) {
        Rule.Clause last = clauses.getLast();
        String subject = (instruction + " " + condition(clauses.subList(0, clauses.size() - 1))).strip();
        Slot slot = slots.get(last.slot());
        Rule.Clause allowed = new Rule.Clause(last.slot(), slot.present() & ~last.values());
        if (allowsAbsence(last)) {
            return subject + " needs " + named(last);
        }
        // Of the words that are allowed and those that are not, the shorter list reads better.
        if (allowed.values() == 0 || Long.bitCount(allowed.values()) >= Long.bitCount(last.values())) {
            return subject + " does not take " + named(last);
        }
        return subject + (slot.isOptional() ? " takes no ." + slot.name() + " but " : " needs ") + named(allowed);
    }

    /** "with .v4 and without .volatile". */
    public String condition(List<Rule.Clause> clauses) {
        StringJoiner text = new StringJoiner(" and ");
        for (Rule.Clause clause : clauses) {
            text.add((allowsAbsence(clause) ? "without " : "with ") + named(clause));
        }
        return text.toString();
    }

    /** "bfind needs .u32 or .s32". */
    public String missing(String instruction, int slot) {
        return illegal(instruction, List.of(new Rule.Clause(slot, Slot.bit(Slot.ABSENT))));
    }

    private static boolean allowsAbsence(Rule.Clause clause) {
        return (clause.values() & Slot.bit(Slot.ABSENT)) != 0;
    }

    /** The words of the clause or, if it holds for an absent slot, the words for which it does not. */
    private String named(Rule.Clause clause) {
        Slot slot = slots.get(clause.slot());
        if (slot.role() == Slot.Role.OPERAND) {
            return "the operand " + slot.name();
        }
        List<String> words = slot.words(allowsAbsence(clause) ? ~clause.values() : clause.values());
        int owners = 0;
        for (Slot other : slots) {
            owners += Collections.disjoint(other.words(), words) ? 0 : 1;
        }
        return Words.dotted(words) + (owners > 1 && !slot.words().contains(slot.name()) ? " as " + slot.name() : "");
    }
}
