package org.ptxsmith.generator.emit.cpp;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.ptxsmith.generator.emit.FormText;
import org.ptxsmith.generator.model.Form;
import org.ptxsmith.generator.model.Instruction;
import org.ptxsmith.generator.model.Operand;
import org.ptxsmith.generator.model.RegisterType;
import org.ptxsmith.generator.model.Slot;
import org.ptxsmith.generator.model.Vocabulary;
import org.ptxsmith.generator.model.Words;

/** The texts of an instruction's static_asserts, each once, numbered from 1. One that cannot arise is empty. */
final class Messages {
    private static final int FEW = 2;

    private final Instruction instruction;
    private final String name;
    private final List<String> texts = new ArrayList<>();
    private final IdentityHashMap<Operand, Map<Signature.Role, Integer>> ofOperands = new IdentityHashMap<>();

    /** Starts with the messages that every instruction has, in the order of {@code message} in table.cuh. */
    Messages(Instruction instruction, List<String> calls, Vocabulary vocabulary) {
        this.instruction = instruction;
        this.name = instruction.name();
        List<String> types = instruction.modifiers().stream()
                .filter(vocabulary.types()::containsKey)
                .toList();
        List<String> syntax = instruction.forms().stream()
                .map(form -> form.syntax().split(" ", -1)[0])
                .distinct()
                .toList();
        boolean oneType = instruction.forms().stream()
                .allMatch(form -> form.slotsWhere(Slot::isType).size() == 1);
        texts.add(name + " has no form with these modifiers; " + fewOf(syntax));
        texts.add(
                types.isEmpty()
                        ? name + " takes no type"
                        : oneType
                                ? name + " takes one type: " + Words.dotted(types)
                                        + (instruction.forms().size() > 1 ? ", as the other modifiers allow" : "")
                                : name + " has no form with these types, in this order, and these modifiers");
        texts.add(name + " does not take these arguments with these modifiers; " + fewOf(calls));
        boolean deducesFromPointer = instruction.forms().stream()
                .flatMap(form -> form.operands().stream())
                .anyMatch(operand -> operand instanceof Operand.Address address && address.pointee() != null);
        texts.add(
                deducesFromPointer
                        ? name + ": the pointer's type is not aligned to its size; if the address is, write the type"
                        : "");
    }

    private static String fewOf(List<String> choices) {
        return choices.size() <= FEW ? "it is " + Words.or(choices) : "the comment above the function lists them";
    }

    List<String> texts() {
        return texts;
    }

    int number(String text) {
        if (!texts.contains(text)) {
            texts.add(text);
        }
        return texts.indexOf(text) + 1;
    }

    /** For a slot that is left empty, or written twice. */
    int slot(Form form, int index) {
        Slot slot = form.slots().get(index);
        boolean several = slot.words().size() > 1;
        if (slot.isType()) {
            List<String> types = instruction.forms().stream()
                    .flatMap(other -> other.slots().stream())
                    .filter(other -> other.isType() && other.name().equals(slot.name()))
                    .flatMap(other -> other.words().stream())
                    .distinct()
                    .toList();
            return number(name + " cannot deduce ." + slot.name() + " from these arguments; write it: "
                    + Words.dotted(types));
        }
        if (index == 0 && slot.role() == Slot.Role.REQUIRED) {
            // Forms that start with a word of their own are alternatives, as those of .approx and of a rounding are.
            List<String> starts = instruction.forms().stream()
                    .flatMap(other -> other.slots().stream().limit(1))
                    .filter(first -> first.role() == Slot.Role.REQUIRED && !first.isType())
                    .flatMap(first -> first.words().stream())
                    .distinct()
                    .toList();
            return number(name + " needs " + (starts.size() > 1 ? "exactly one of " : "") + Words.dotted(starts));
        }
        boolean hasTwin = slot.order() != 0
                && form.slotsWhere(other -> other.order() == slot.order()).size() > 1;
        if (slot.role() == Slot.Role.REQUIRED && hasTwin) {
            return number(name + " lacks a modifier; it is " + form.syntax().split(" ", -1)[0] + ", where ."
                    + slot.name() + " is " + Words.dotted(slot.words()));
        }
        if (slot.role() == Slot.Role.REQUIRED) {
            return number(name + " needs " + (several ? "exactly one of " : "") + Words.dotted(slot.words()));
        }
        return several ? number(name + " takes at most one of " + Words.dotted(slot.words())) : 1;
    }

    /** For a result that the call expects back, though its variant has a vector; 0 if none has. */
    int returned(Operand.Register result) {
        return isScalar(result)
                ? 0
                : number(name + ": with these modifiers " + result.name()
                        + " is a vector, which is not returned; pass an array for it before the inputs");
    }

    private static boolean isScalar(Operand.Register register) {
        return register.count().distinct().equals(List.of(Operand.Register.SCALAR));
    }

    /** For an argument that does not fit. */
    int parameter(Signature.Parameter parameter) {
        Map<Signature.Role, Integer> known =
                ofOperands.computeIfAbsent(requireNonNull(parameter.operand()), _ -> new HashMap<>());
        return known.computeIfAbsent(parameter.role(), _ -> misfit(parameter));
    }

    private int misfit(Signature.Parameter parameter) {
        Operand operand = requireNonNull(parameter.operand());
        String start = name + ": " + operand.name() + " must be ";
        if (operand instanceof Operand.Address address) {
            return number(start + "a pointer" + (address.written() ? ", not to const," : "")
                    + " or a typed address of the state space");
        }
        if (parameter.role() == Signature.Role.SINK) {
            return number(name + " takes no sink for " + operand.name() + " with these modifiers");
        }
        if (operand instanceof Operand.Register register) {
            String selectors = register.decoration().describeSelectors();
            if (parameter.role() == Signature.Role.SELECTOR) {
                return number(name + ": the selector of " + operand.name() + " must be " + selectors);
            }
            if (register.holds() != null) {
                return number(
                        start + "an integer of the variant's type, a pointer, or a typed address of the state space");
            }
            List<RegisterType> types = register.type().distinct();
            String type =
                    register.type().slots().isEmpty() ? "." + types.getFirst().name() : "the variant's type";
            String holder = register.direction() == Operand.Direction.IN ? "of " : "a variable of ";
            return number(start
                    + holder
                    + type
                    + (isScalar(register) ? "" : ", and have the variant's length")
                    + (selectors.isEmpty() ? "" : "; its selectors are " + selectors));
        }
        return number(start + "imm<N>, where N is " + FormText.operand(operand).type());
    }
}
