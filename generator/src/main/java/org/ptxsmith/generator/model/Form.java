package org.ptxsmith.generator.model;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * One syntax line of an instruction.
 *
 * @param opcode the start of the mnemonic, before the first slot
 * @param tag a word by which a Java chain picks this form, or an empty string
 * @param manual the anchor of the manual's section, if it is not the instruction's; or an empty string
 * @param directive what a kernel must declare to use the form, or an empty string
 * @param pieces the operand list; implicit operands stand at its end
 */
public record Form(
        String syntax,
        String summary,
        String opcode,
        String tag,
        String manual,
        String directive,
        List<Slot> slots,
        List<Piece> pieces,
        List<Rule> rules,
        Availability availability,
        Effect effect,
        Simulated simulated,
        Location location) {
    /** The directive of a form that names a sampler. It belongs to the module, not to the kernel. */
    public static final String INDEPENDENT_TEXTURING = ".target texmode_independent";

    public List<Operand> operands() {
        List<Operand> operands = new ArrayList<>();
        for (Piece piece : pieces) {
            if (piece.operand() != null) {
                operands.add(piece.operand());
            }
        }
        return operands;
    }

    /** The link to NVIDIA's section, if it is not the instruction's; or an empty string. */
    public String manualUrl() {
        return Instruction.manualUrl(manual);
    }

    /** The indices of the slots that pass the test. */
    public List<Integer> slotsWhere(Predicate<Slot> test) {
        List<Integer> indices = new ArrayList<>();
        for (int i = 0; i < slots.size(); i++) {
            if (test.test(slots.get(i))) {
                indices.add(i);
            }
        }
        return indices;
    }

    /** The slots whose choices make the variants. */
    public List<Integer> mnemonicSlots() {
        return slotsWhere(Slot::isInMnemonic);
    }

    /** The slots whose choices make the operand shapes. */
    public List<Integer> shapeSlots() {
        return slotsWhere(slot -> !slot.isInMnemonic());
    }

    /** The slots that the operand list depends on, in order. */
    public List<Integer> operandSlots() {
        BitSet deciding = new BitSet();
        for (Operand operand : operands()) {
            for (Lookup<?> lookup : operand.lookups()) {
                for (int slot : lookup.slots()) {
                    deciding.set(slot);
                }
            }
        }
        List<Integer> indices = new ArrayList<>();
        for (int i = 0; i < slots.size(); i++) {
            if (deciding.get(i) || !slots.get(i).isInMnemonic()) {
                indices.add(i);
            }
        }
        return indices;
    }

    /** Every word that a caller can write. */
    public List<String> modifiers() {
        Set<String> words = new LinkedHashSet<>();
        for (Slot slot : slots) {
            if (slot.role() != Slot.Role.OPERAND) {
                words.addAll(slot.words());
            }
        }
        return List.copyOf(words);
    }

    /** Whether a call can be put under a predicate: it is a memory instruction with an address or a handle. */
    public boolean takesGuard() {
        return effect == Effect.MEMORY && hasBrackets();
    }

    /** Whether each C++ call has this modifier, as the one word of its slot. */
    boolean alwaysHasInCpp(String word) {
        for (int i = 0; i < slots().size(); i++) {
            if (slots().get(i).words().equals(List.of(word))) {
                List<Rule.Clause> absent = List.of(new Rule.Clause(i, Slot.bit(Slot.ABSENT)));
                return !slots().get(i).isOptional()
                        || rules().stream()
                                .anyMatch(rule -> rule.outcome() instanceof Rule.NoCpp
                                        && rule.clauses().equals(absent));
            }
        }
        return false;
    }

    /** Whether an address or a handle stands in brackets. */
    public boolean hasBrackets() {
        for (Piece piece : pieces) {
            if (piece.text().contains("[")) {
                return true;
            }
        }
        return false;
    }

    /** This form without the variants that the target or the ISA version lacks. Null stands for any. */
    public Form on(@Nullable Target target, @Nullable IsaVersion isa) {
        if (target == null && isa == null) {
            return this;
        }
        return mapRules(rule -> rule.outcome() instanceof Rule.Needs needs
                        && !needs.availability().and(availability).allows(target, isa)
                ? new Rule(rule.clauses(), new Rule.Illegal("not on the chosen target or ISA version"))
                : rule);
    }

    /** This form, with each rule passed through the function. */
    public Form mapRules(UnaryOperator<Rule> change) {
        List<Rule> changed = rules.stream().map(change).toList();
        return new Form(
                syntax,
                summary,
                opcode,
                tag,
                manual,
                directive,
                slots,
                pieces,
                changed,
                availability,
                effect,
                simulated,
                location);
    }
}
