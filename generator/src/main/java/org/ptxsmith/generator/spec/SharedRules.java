package org.ptxsmith.generator.spec;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.ptxsmith.generator.model.Rule;
import org.ptxsmith.generator.model.Words;

/** The rules at the top of an instruction's file, with a record of what none of its forms could use. */
final class SharedRules {
    private final List<Node> rules;

    /** For each rule that has applied to a form, the words that all those forms lacked. */
    private final IdentityHashMap<Node, Set<Node>> neverFound = new IdentityHashMap<>();

    private final Set<String> slotsSeen = new TreeSet<>();

    SharedRules(List<Node> rules) {
        this.rules = rules;
    }

    List<Rule> readFor(RuleReader form, Errors errors) {
        form.slots().list().forEach(slot -> slotsSeen.add(slot.name()));
        List<Rule> rows = new ArrayList<>();
        rules.forEach(rule -> errors.attempt(() -> rows.addAll(read(rule, form))));
        return rows;
    }

    private List<Rule> read(Node rule, RuleReader form) {
        List<Node> names = RuleReader.slotNames(RuleReader.checkKeys(rule));
        if (!names.stream().allMatch(name -> form.slots().has(name.text()))) {
            return List.of();
        }
        Set<Node> lacking = new LinkedHashSet<>();
        List<Rule> rows = form.read(rule, (word, _) -> lacking.add(word));
        neverFound.computeIfAbsent(rule, _ -> lacking).retainAll(lacking);
        return rows;
    }

    void reportUnused(Errors errors) {
        for (Node rule : rules) {
            Set<Node> words = neverFound.get(rule);
            if (words == null) {
                errors.attempt(() -> RuleReader.checkKeys(rule)).ifPresent(fields -> reportUnfit(fields, errors));
            } else {
                words.forEach(word -> errors.add(word.location(), "no form has ." + word.text() + " in this slot"));
            }
        }
    }

    private void reportUnfit(Node.Mapping rule, Errors errors) {
        RuleReader.slotNames(rule).stream()
                .filter(name -> !slotsSeen.contains(Syntax.undotted(name.text())))
                .findFirst()
                .ifPresentOrElse(
                        name -> errors.add(
                                name.location(),
                                "no form has a slot " + name.text() + Words.hint(name.text(), slotsSeen)),
                        () -> errors.add(rule.location(), "no one form has all the slots that this rule names"));
    }
}
