package org.ptxsmith.runtime.table;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A call set against one shape of one form. */
final class Trial {
    private static final int COUNTING = 0;
    private static final int COMPLETING = 1;
    private static final int RULES_WITH_OTHER_ARGUMENTS = 2;
    private static final int RULES = 3;
    private static final int FITTING = 4;

    /** How far a trial got, and why no further. */
    record Miss(int stage, String reason) {
        boolean isAboutArguments() {
            return stage == COUNTING;
        }
    }

    private final String instruction;
    private final Form form;
    private final Shape shape;
    private final int[] chosen;
    private final List<Formal> operands = new ArrayList<>();

    /** The operands that the caller passes. */
    private final List<Formal> inputs = new ArrayList<>();

    Trial(String instruction, Form form, Shape shape, int[] chosen) {
        this.instruction = instruction;
        this.form = form;
        this.shape = shape;
        this.chosen = chosen;
        for (int index : shape.operands()) {
            Formal operand = form.operands().get(index);
            operands.add(operand);
            if (!operand.isResult()) {
                inputs.add(operand);
            }
        }
    }

    /** Null if the call is a legal variant in this shape. */
    @Nullable
    Miss check(Call call) {
        List<Argument> arguments = call.arguments();
        if (!takeShape()
                || inputs.size() != arguments.size()
                || operands.size() - inputs.size() != call.resultCount()) {
            return otherArguments();
        }
        Slot missing = complete(arguments);
        if (missing != null) {
            return new Miss(COMPLETING, instruction + " needs " + missing.choices());
        }
        boolean resembles = true;
        for (int i = 0; i < inputs.size(); i++) {
            resembles &= inputs.get(i).resembles(arguments.get(i), chosen);
        }
        Rule.Illegal broken = brokenRule();
        if (broken != null) {
            return new Miss(resembles ? RULES : RULES_WITH_OTHER_ARGUMENTS, broken.message());
        }
        return resembles ? misfit(call) : otherArguments();
    }

    /** The names of the inputs, if the call's modifiers are legal in this shape and only its arguments are not. */
    Optional<String> wanted(Call call) {
        boolean legal = takeShape()
                && operands.size() - inputs.size() == call.resultCount()
                && complete(call.arguments()) == null
                && brokenRule() == null;
        return legal
                ? Optional.of(inputs.stream().map(Formal::name).collect(joining(", ", "(", ")")))
                : Optional.empty();
    }

    private Rule.@Nullable Illegal brokenRule() {
        for (Rule rule : form.rules()) {
            if (rule instanceof Rule.Illegal illegal && rule.holds(chosen)) {
                return illegal;
            }
        }
        return null;
    }

    Match match() {
        return new Match(instruction, form, shape, operands, chosen);
    }

    private Miss otherArguments() {
        return new Miss(COUNTING, instruction + " does not take these arguments with these modifiers");
    }

    /** Marks the shape's optional operands as present. False if its suffixes are not the written ones. */
    private boolean takeShape() {
        int first = chosen.length - shape.values().size();
        for (int i = first; i < chosen.length; i++) {
            int value = shape.values().get(i - first);
            if (form.slots().get(i).role() == Slot.Role.SUFFIX && chosen[i] != value) {
                return false;
            }
            chosen[i] = value;
        }
        return true;
    }

    /** Fills the slots that a caller may leave out, and returns one that is still empty but must not be. */
    private @Nullable Slot complete(List<Argument> arguments) {
        for (int i = 0; i < Math.min(inputs.size(), arguments.size()); i++) {
            if (inputs.get(i) instanceof Formal.Address address && arguments.get(i) instanceof Argument.Address given) {
                address.supplySpace(given, chosen);
            }
        }
        for (int i = 0; i < chosen.length; i++) {
            Slot slot = form.slots().get(i);
            if (slot.role() == Slot.Role.IMPLIED) {
                chosen[i] = 1;
            } else if (slot.role() == Slot.Role.REQUIRED && chosen[i] == 0) {
                return slot;
            }
        }
        return null;
    }

    private @Nullable Miss misfit(Call call) {
        int next = 0;
        for (Formal operand : operands) {
            Optional<String> reason = operand instanceof Formal.Register register && register.isResult()
                    ? register.misfit(false, call.resultSelector())
                    : operand.misfit(call.arguments().get(next++), chosen);
            if (reason.isPresent()) {
                return new Miss(FITTING, match().variant().mnemonic() + ": " + operand.name() + " " + reason.get());
            }
        }
        return null;
    }
}
