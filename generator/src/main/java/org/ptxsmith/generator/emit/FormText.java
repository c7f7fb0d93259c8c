package org.ptxsmith.generator.emit;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.ptxsmith.generator.model.Choice;
import org.ptxsmith.generator.model.Form;
import org.ptxsmith.generator.model.Lookup;
import org.ptxsmith.generator.model.Operand;
import org.ptxsmith.generator.model.Ranges;
import org.ptxsmith.generator.model.RegisterType;
import org.ptxsmith.generator.model.Rule;
import org.ptxsmith.generator.model.RuleText;
import org.ptxsmith.generator.model.Slot;
import org.ptxsmith.generator.model.StateSpace;
import org.ptxsmith.generator.model.Words;

/** A form in words, for comments, Javadoc and the reference. Each part is worked out when it is asked for. */
public record FormText(Form form) {
    /** A slot and its words. */
    public record Entry(String name, String text) {}

    /** An operand: {@code use} says "in", "out" and the like, and {@code type} what it holds. */
    public record OperandText(String name, String use, String type, String note) {}

    private static final int LONG_LIST = 16;

    public String syntax() {
        return form.syntax();
    }

    public String summary() {
        return form.summary();
    }

    public List<Entry> slots() {
        List<Entry> slots = new ArrayList<>();
        for (Slot slot : form.slots()) {
            if (!slot.words().equals(List.of(slot.name()))) {
                slots.add(new Entry(slot.name(), dotted(slot.words())));
            }
        }
        return slots;
    }

    public List<OperandText> operands() {
        return form.operands().stream().map(operand -> operand(form, operand)).toList();
    }

    public List<String> rules() {
        Set<String> rules = new LinkedHashSet<>();
        for (Rule rule : form.rules()) {
            switch (rule.outcome()) {
                case Rule.Illegal(String message) -> rules.add(message);
                case Rule.NoCpp(String message) -> rules.add(message);
                case Rule.Needs _ -> {}
            }
        }
        return List.copyOf(rules);
    }

    public String needs() {
        return Choice.any(form).reach().describe();
    }

    /** What some of its variants need besides. */
    public List<String> furtherNeeds() {
        RuleText words = new RuleText(form.slots());
        List<String> further = new ArrayList<>();
        for (Rule rule : form.rules()) {
            if (rule.outcome() instanceof Rule.Needs needs) {
                String needed = needs.availability().and(form.availability()).describe();
                further.add((words.condition(rule.clauses()) + ": " + needed).strip());
            }
        }
        return further;
    }

    private static String dotted(List<String> words) {
        return "." + String.join(" .", words);
    }

    private static OperandText operand(Form form, Operand operand) {
        OperandText text = operand(operand);
        String sinks = operand instanceof Operand.Register register ? SinkText.of(form, register) : "";
        return new OperandText(text.name(), text.use(), text.type() + sinks, text.note());
    }

    public static OperandText operand(Operand operand) {
        String name = operand.name();
        return switch (operand) {
            case Operand.Register register -> {
                String use = register.direction().name().toLowerCase(Locale.ROOT);
                String types = Words.dotted(register.type().distinct().stream()
                        .map(RegisterType::name)
                        .toList());
                List<Integer> counts =
                        register.count().distinct().stream().sorted().toList();
                String selectors = register.decoration().selectors().isEmpty()
                        ? ""
                        : ", with the selectors " + register.decoration().describeSelectors();
                yield new OperandText(
                        name,
                        use,
                        counted(register.isImplicit() ? "0 or 1" : types, counts) + selectors,
                        operand.note());
            }
            case Operand.Symbol symbol -> {
                Lookup<StateSpace> space = symbol.space();
                String kind = symbol.kind().name().toLowerCase(Locale.ROOT);
                yield new OperandText(
                        name, "symbol", space == null ? kind : spaces(space) + " " + kind, operand.note());
            }
            case Operand.Address address -> new OperandText(name, "address", spaces(address.space()), operand.note());
            case Operand.Immediate immediate -> {
                String allowed = immediate.values().distinct().stream()
                        .map(Ranges::toString)
                        .collect(joining("; or, with other modifiers, "));
                yield new OperandText(name, "immediate", allowed, operand.note());
            }
        };
    }

    private static String spaces(Lookup<StateSpace> spaces) {
        return Words.or(spaces.distinct().stream()
                .map(space -> space.name().replace('_', ' '))
                .toList());
    }

    private static String counted(String types, List<Integer> counts) {
        List<String> lengths = counts.stream()
                .filter(count -> count != Operand.Register.SCALAR)
                .map(String::valueOf)
                .toList();
        if (lengths.isEmpty()) {
            return types;
        }
        String length =
                lengths.size() > LONG_LIST ? lengths.getFirst() + " to " + lengths.getLast() : Words.or(lengths);
        return (lengths.size() < counts.size() ? "a scalar, or " : "") + "a vector of " + length + ", of " + types;
    }
}
