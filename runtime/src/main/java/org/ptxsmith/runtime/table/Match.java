package org.ptxsmith.runtime.table;

import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A call set against one shape of one form. Once {@link Instruction#match} returns it, it is a legal variant. */
public final class Match {
    private static final Pattern PLACEHOLDER = Pattern.compile("\\$(m|\\d+)");

    private final String instruction;
    private final Form form;
    private final Shape shape;
    private final int[] chosen;

    Match(String instruction, Form form, Shape shape, int[] chosen) {
        this.instruction = instruction;
        this.form = form;
        this.shape = shape;
        this.chosen = chosen;
    }

    /** The operands in PTX order, results included. */
    public List<Operand> operands() {
        return shape.operands().stream().map(form.operands()::get).toList();
    }

    /** The operands that the caller passes. */
    List<Operand> inputs() {
        return operands().stream()
                .filter(operand -> !(operand instanceof Operand.Register register && register.isResult()))
                .toList();
    }

    /** Marks the shape's optional operands as present. False if its suffixes are not the written ones. */
    boolean takeShape() {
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
    Optional<Slot> complete(List<Argument> arguments) {
        List<Operand> inputs = inputs();
        for (int i = 0; i < inputs.size(); i++) {
            if (inputs.get(i) instanceof Operand.Address address
                    && arguments.get(i) instanceof Argument.Address given) {
                address.supplySpace(given, chosen);
            }
        }
        for (int i = 0; i < chosen.length; i++) {
            Slot slot = form.slots().get(i);
            if (slot.role() == Slot.Role.IMPLIED) {
                chosen[i] = 1;
            } else if (slot.role() == Slot.Role.REQUIRED && chosen[i] == 0) {
                return Optional.of(slot);
            }
        }
        return Optional.empty();
    }

    boolean resembles(List<Argument> arguments) {
        List<Operand> inputs = inputs();
        return IntStream.range(0, inputs.size()).allMatch(i -> inputs.get(i).resembles(arguments.get(i), chosen));
    }

    Optional<String> brokenRule() {
        return holding(Rule.Illegal.class).map(Rule.Illegal::message).findFirst();
    }

    Optional<String> misfit(Call call) {
        Iterator<Argument> arguments = call.arguments().iterator();
        for (Operand operand : operands()) {
            Optional<String> reason = operand instanceof Operand.Register register && register.isResult()
                    ? register.misfit(false, call.resultSelector())
                    : operand.misfit(arguments.next(), chosen);
            if (reason.isPresent()) {
                return Optional.of(mnemonic() + ": " + operand.name() + " " + reason.get());
            }
        }
        return Optional.empty();
    }

    public List<Needs> needs() {
        return holding(Rule.Limited.class).map(Rule.Limited::needs).toList();
    }

    private <T extends Rule> Stream<T> holding(Class<T> kind) {
        return form.rules().stream()
                .filter(rule -> kind.isInstance(rule) && rule.holds(chosen))
                .map(kind::cast);
    }

    public int bits(Operand.Register register) {
        return register.bits().get(chosen);
    }

    public int count(Operand.Register register) {
        return register.count().get(chosen);
    }

    public boolean takesSink(Operand.Register register) {
        return register.takesSink().get(chosen);
    }

    public String mnemonic() {
        StringBuilder text = new StringBuilder(form.opcode());
        for (int i = 0; i < chosen.length; i++) {
            if (chosen[i] != 0 && form.slots().get(i).isInMnemonic()) {
                text.append('.').append(form.slots().get(i).words().get(chosen[i] - 1));
            }
        }
        return text.toString();
    }

    /** How messages call it: the mnemonic, or the name of the special register that it reads. */
    public String spelling() {
        return form.opcode().equals(instruction) ? mnemonic() : instruction;
    }

    /** The lines of PTX, given the instruction's guard and the text of each operand. */
    public List<String> lines(String guard, List<String> operands) {
        return PLACEHOLDER
                .matcher(shape.text())
                .replaceAll(found -> Matcher.quoteReplacement(
                        found.group(1).equals("m")
                                ? guard + mnemonic()
                                : operands.get(Integer.parseInt(found.group(1)))))
                .lines()
                .toList();
    }
}
