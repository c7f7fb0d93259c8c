package org.ptxsmith.generator.emit;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.ptxsmith.generator.model.Choice;
import org.ptxsmith.generator.model.Form;
import org.ptxsmith.generator.model.Lookup;
import org.ptxsmith.generator.model.Operand;
import org.ptxsmith.generator.model.Ranges;
import org.ptxsmith.generator.model.RegisterType;
import org.ptxsmith.generator.model.Rule;
import org.ptxsmith.generator.model.RuleText;
import org.ptxsmith.generator.model.StateSpace;
import org.ptxsmith.generator.model.Words;

/** A form in words, for comments, Javadoc and the reference. */
public record FormText(
        String syntax,
        String summary,
        List<Entry> slots,
        List<OperandText> operands,
        List<String> rules,
        String needs,
        List<String> furtherNeeds) {
    /** A slot and its words. */
    public record Entry(String name, String text) {}

    /** An operand: {@code use} says "in", "out" and the like, and {@code type} what it holds. */
    public record OperandText(String name, String use, String type, String note) {}

    private static final int LONG_LIST = 16;

    public static FormText of(Form form) {
        RuleText words = new RuleText(form.slots());
        List<String> rules = new ArrayList<>();
        List<String> furtherNeeds = new ArrayList<>();
        for (Rule rule : form.rules()) {
            if (rule.outcome() instanceof Rule.Illegal illegal) {
                rules.add(illegal.message());
            } else if (rule.outcome() instanceof Rule.NoCpp noCpp) {
                rules.add(noCpp.message());
            } else if (rule.outcome() instanceof Rule.Needs needs) {
                String needed = needs.availability().and(form.availability()).describe();
                furtherNeeds.add((words.condition(rule.clauses()) + ": " + needed).strip());
            }
        }
        List<Entry> slots = form.slots().stream()
                .filter(slot -> !slot.words().equals(List.of(slot.name())))
                .map(slot -> new Entry(slot.name(), dotted(slot.words())))
                .toList();
        return new FormText(
                form.syntax(),
                form.summary(),
                slots,
                form.operands().stream().map(operand -> operand(form, operand)).toList(),
                rules.stream().distinct().toList(),
                Choice.any(form).reach().describe(),
                furtherNeeds);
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
        if (operand instanceof Operand.Register register) {
            String use = register.direction().name().toLowerCase(Locale.ROOT);
            String types = Words.dotted(
                    register.type().distinct().stream().map(RegisterType::name).toList());
            List<Integer> counts = register.count().distinct().stream().sorted().toList();
            String selectors = register.decoration().selectors().isEmpty()
                    ? ""
                    : ", with the selectors " + register.decoration().describeSelectors();
            return new OperandText(
                    name, use, counted(register.isImplicit() ? "0 or 1" : types, counts) + selectors, operand.note());
        }
        if (operand instanceof Operand.Symbol symbol) {
            Lookup<StateSpace> space = symbol.space();
            String kind = symbol.kind().name().toLowerCase(Locale.ROOT);
            return new OperandText(name, "symbol", space == null ? kind : spaces(space) + " " + kind, operand.note());
        }
        if (operand instanceof Operand.Address address) {
            return new OperandText(name, "address", spaces(address.space()), operand.note());
        }
        List<Ranges> values = ((Operand.Immediate) operand).values().distinct();
        String allowed = values.stream().map(Ranges::toString).collect(joining("; or, with other modifiers, "));
        return new OperandText(name, "immediate", allowed, operand.note());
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
        String length = lengths.size() > LONG_LIST
                ? lengths.get(0) + " to " + lengths.get(lengths.size() - 1)
                : Words.or(lengths);
        return (lengths.size() < counts.size() ? "a scalar, or " : "") + "a vector of " + length + ", of " + types;
    }
}
