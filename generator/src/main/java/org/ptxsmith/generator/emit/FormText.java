package org.ptxsmith.generator.emit;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.ptxsmith.generator.model.Availability;
import org.ptxsmith.generator.model.Choice;
import org.ptxsmith.generator.model.Form;
import org.ptxsmith.generator.model.Operand;
import org.ptxsmith.generator.model.Ranges;
import org.ptxsmith.generator.model.RegisterType;
import org.ptxsmith.generator.model.Rule;
import org.ptxsmith.generator.model.RuleText;
import org.ptxsmith.generator.model.Sinks;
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
                reach(form).describe(),
                furtherNeeds);
    }

    /** Where the form has any variant. That is less than it states if rules limit all of them. */
    private static Availability reach(Form form) {
        List<Integer> limiting = form.rules().stream()
                .filter(rule -> rule.outcome() instanceof Rule.Needs)
                .flatMap(rule -> rule.clauses().stream().map(Rule.Clause::slot))
                .distinct()
                .toList();
        List<Availability> found = new ArrayList<>();
        boolean limited = Choice.any(form).visit(limiting, choice -> {
            found.add(choice.availability());
            return !found.get(found.size() - 1).equals(form.availability());
        });
        return limited ? found.stream().distinct().reduce(Availability::or).orElseThrow() : form.availability();
    }

    private static String dotted(List<String> words) {
        return "." + String.join(" .", words);
    }

    private static OperandText operand(Form form, Operand operand) {
        OperandText text = operand(operand);
        Sinks sinks = operand instanceof Operand.Register register
                ? register.decoration().sinks()
                : null;
        return sinks == null
                ? text
                : new OperandText(text.name(), text.use(), text.type() + sinks(form, operand, sinks), text.note());
    }

    /** "; _ may stand for it with .all". */
    private static String sinks(Form form, Operand operand, Sinks sinks) {
        List<Choice> allowed = Choice.any(form).over(sinks.variants().slots()).stream()
                .filter(choice -> choice.withSink(operand).isPresent())
                .toList();
        // Variants that differ only in the last slot of the table are said together.
        Map<List<Rule.Clause>, Long> rows = new LinkedHashMap<>();
        List<Integer> slots = sinks.variants().slots();
        for (Choice choice : slots.isEmpty() ? List.<Choice>of() : allowed) {
            List<Rule.Clause> first = slots.subList(0, slots.size() - 1).stream()
                    .map(slot -> new Rule.Clause(slot, choice.values(slot)))
                    .toList();
            rows.merge(first, choice.values(slots.get(slots.size() - 1)), (a, b) -> a | b);
        }
        String conditions = rows.entrySet().stream()
                .map(row -> Stream.concat(
                                row.getKey().stream(),
                                Stream.of(new Rule.Clause(slots.get(slots.size() - 1), row.getValue())))
                        .toList())
                .map(clauses -> " " + new RuleText(form.slots()).condition(clauses))
                .collect(joining(", or"));
        Availability needs = sinks.needs().and(form.availability());
        return "; _ may stand for "
                + (allowed.stream()
                                .anyMatch(choice -> ((Operand.Register) operand)
                                        .isVector(choice.first().orElseThrow()))
                        ? "some elements"
                        : "it")
                + conditions
                + (needs.equals(form.availability()) ? "" : ", given " + needs.describe());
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
            return new OperandText(name, "symbol", symbol.kind().name().toLowerCase(Locale.ROOT), operand.note());
        }
        if (operand instanceof Operand.Address address) {
            List<String> spaces = address.space().distinct().stream()
                    .map(space -> space.name().replace('_', ' '))
                    .toList();
            return new OperandText(name, "address", Words.or(spaces), operand.note());
        }
        List<Ranges> values = ((Operand.Immediate) operand).values().distinct();
        String allowed = values.stream().map(Ranges::toString).collect(joining("; or, with other modifiers, "));
        return new OperandText(name, "immediate", allowed, operand.note());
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
