package org.ptxsmith.generator.emit;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.ptxsmith.generator.model.Availability;
import org.ptxsmith.generator.model.Choice;
import org.ptxsmith.generator.model.Form;
import org.ptxsmith.generator.model.Operand;
import org.ptxsmith.generator.model.Rule;
import org.ptxsmith.generator.model.RuleText;
import org.ptxsmith.generator.model.Sinks;

/** Says where an operand may be a sink. */
final class SinkText {
    private SinkText() {}

    /** "; _ may stand for it with .all", or an empty string. */
    static String of(Form form, Operand.Register register) {
        Sinks sinks = register.decoration().sinks();
        if (sinks == null) {
            return "";
        }
        boolean vector = register.count().distinct().stream().anyMatch(count -> count != Operand.Register.SCALAR);
        String conditions = conditions(Choice.any(form), sinks.variants().slots(), sinks).stream()
                .map(clauses -> (" " + new RuleText(form.slots()).condition(clauses)).stripTrailing())
                .collect(joining(", or"));
        Availability needs = sinks.needs().and(form.availability());
        return "; _ may stand for " + (vector ? "some elements" : "it") + conditions
                + (needs.equals(form.availability()) ? "" : ", given " + needs.describe());
    }

    /** The ways to fill the slots that allow a sink. Values of a slot that have the same ways after them go together. */
    private static List<List<Rule.Clause>> conditions(Choice choice, List<Integer> slots, Sinks sinks) {
        if (slots.isEmpty()) {
            return sinks.variants().find(choice).orElse(false) ? List.of(List.of()) : List.of();
        }
        int slot = slots.getFirst();
        Map<List<List<Rule.Clause>>, Long> valuesByRest = new LinkedHashMap<>();
        for (Choice one : choice.over(List.of(slot))) {
            valuesByRest.merge(
                    conditions(one, slots.subList(1, slots.size()), sinks), one.values(slot), (a, b) -> a | b);
        }
        List<List<Rule.Clause>> conditions = new ArrayList<>();
        valuesByRest.forEach((rests, values) -> rests.forEach(rest -> conditions.add(
                valuesByRest.size() == 1
                        ? rest
                        : Stream.concat(Stream.of(new Rule.Clause(slot, values)), rest.stream())
                                .toList())));
        return conditions;
    }
}
