package org.ptxsmith.generator.spec;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.ptxsmith.generator.model.Rule;
import org.ptxsmith.generator.model.RuleText;
import org.ptxsmith.generator.model.Slot;
import org.ptxsmith.generator.model.Words;

/** Compiles the rules of one form into rows of its table. */
final class RuleReader {
    private static final List<String> KINDS = List.of("require", "never", "together", "same", "needs", "no_cpp");

    private final String instruction;
    private final Slots slots;
    private final NeedsReader needs;

    RuleReader(String instruction, Slots slots, NeedsReader needs) {
        this.instruction = instruction;
        this.slots = slots;
        this.needs = needs;
    }

    Slots slots() {
        return slots;
    }

    /** Reads a rule of the form itself, which must have every word that the rule names. */
    List<Rule> read(Node rule) {
        return read(rule, RuleReader::refuse);
    }

    /** Reads a condition outside a rule. */
    List<Rule.Clause> condition(Node.Mapping condition) {
        return List.copyOf(clauses(condition, RuleReader::refuse));
    }

    private static void refuse(Node word, Slot slot) {
        throw word.error("the slot " + slot.name() + " has no ." + word.text() + Node.hint(word.text(), slot.words()));
    }

    /** Reads a rule, and tells {@code lacking} of each word that its slot lacks. */
    List<Rule> read(Node node, BiConsumer<Node, Slot> lacking) {
        Node.Mapping rule = checkKeys(node);
        List<Rule.Clause> when = clauses(rule.section("when"), lacking);
        List<List<Rule.Clause>> forbidden = new ArrayList<>();
        for (Rule.Clause required : clauses(rule.section("require"), lacking)) {
            forbidden.add(List.of(not(required)));
        }
        if (rule.has("never")) {
            forbidden.add(clauses(rule.section("never"), lacking));
        }
        forbidden.addAll(apart(indices(rule.items("together"))));
        forbidden.addAll(unequal(indices(rule.items("same"))));

        List<Rule> rows = new ArrayList<>();
        for (List<Rule.Clause> clauses : forbidden) {
            row(Stream.concat(when.stream(), clauses.stream()).toList(), rule.text("why"))
                    .ifPresent(rows::add);
        }
        if (when.stream().allMatch(clause -> clause.values() != 0)) {
            if (rule.has("needs")) {
                rows.add(new Rule(when, new Rule.Needs(needs.of(rule))));
            }
            if (rule.has("no_cpp")) {
                String subject = (instruction + " " + new RuleText(slots.list()).condition(when)).strip();
                rows.add(new Rule(when, new Rule.NoCpp(subject + " has no C++ call: " + rule.text("no_cpp"))));
            }
        }
        return rows;
    }

    static Node.Mapping checkKeys(Node node) {
        Node.Mapping rule = node.mapping("when", "require", "never", "together", "same", "needs", "no_cpp", "why");
        if (KINDS.stream().noneMatch(rule::has)) {
            throw rule.error("the rule says nothing; it needs " + Words.or(KINDS));
        }
        if (slotNames(rule).isEmpty() && !rule.has("no_cpp")) {
            throw rule.error("the rule names no slot");
        }
        return rule;
    }

    /** Each place where the rule names a slot. */
    static List<Node> slotNames(Node.Mapping rule) {
        List<Node> names = new ArrayList<>();
        for (String key : List.of("when", "require", "never")) {
            rule.section(key).entries().forEach(entry -> names.add(entry.key()));
        }
        names.addAll(rule.items("together"));
        names.addAll(rule.items("same"));
        return names;
    }

    /** The rows that keep the slots all present or all absent. */
    List<Rule> together(List<Integer> group) {
        return apart(group).stream()
                .flatMap(clauses -> row(clauses, "").stream())
                .toList();
    }

    private List<Integer> indices(List<Node> names) {
        return names.stream().map(name -> slots.index(name.text(), name)).toList();
    }

    private List<List<Rule.Clause>> apart(List<Integer> group) {
        List<List<Rule.Clause>> pairs = new ArrayList<>();
        for (int i = 0; group.size() > 1 && i < group.size(); i++) {
            int next = group.get((i + 1) % group.size());
            pairs.add(List.of(present(group.get(i)), not(present(next))));
        }
        return pairs;
    }

    private List<List<Rule.Clause>> unequal(List<Integer> group) {
        List<List<Rule.Clause>> pairs = new ArrayList<>();
        for (int i = 1; i < group.size(); i++) {
            Slot first = slots.get(group.getFirst());
            Slot other = slots.get(group.get(i));
            for (String word : first.words()) {
                long same = other.present() & Slot.bit(other.valueOf(word));
                pairs.add(List.of(
                        new Rule.Clause(group.getFirst(), Slot.bit(first.valueOf(word))),
                        not(new Rule.Clause(group.get(i), same))));
            }
            pairs.add(List.of(not(present(group.getFirst())), present(group.get(i))));
        }
        return pairs;
    }

    private Rule.Clause present(int slot) {
        return new Rule.Clause(slot, slots.get(slot).present());
    }

    private Rule.Clause not(Rule.Clause clause) {
        return new Rule.Clause(clause.slot(), slots.get(clause.slot()).values() & ~clause.values());
    }

    /** A row that forbids the clauses together, unless they can never hold. */
    private Optional<Rule> row(List<Rule.Clause> clauses, String why) {
        Map<Integer, Long> bySlot = new LinkedHashMap<>();
        clauses.forEach(clause -> bySlot.merge(clause.slot(), clause.values(), (a, b) -> a & b));
        if (bySlot.containsValue(0L)) {
            return Optional.empty();
        }
        List<Rule.Clause> merged = new ArrayList<>();
        bySlot.forEach((slot, values) -> merged.add(new Rule.Clause(slot, values)));
        // A clause that always holds has no place in the table.
        List<Rule.Clause> telling =
                merged.stream().filter(clause -> not(clause).values() != 0).toList();
        List<Rule.Clause> kept = telling.isEmpty() ? merged : telling;
        String message = why.isEmpty()
                ? new RuleText(slots.list()).illegal(instruction, worthSaying(merged))
                : instruction + ": " + why;
        return Optional.of(new Rule(List.copyOf(kept), new Rule.Illegal(message)));
    }

    /** The clauses worth saying: one that holds for every value of an optional slot has no words. */
    private List<Rule.Clause> worthSaying(List<Rule.Clause> clauses) {
        List<Rule.Clause> said = clauses.stream()
                .filter(clause ->
                        not(clause).values() != 0 || !slots.get(clause.slot()).isOptional())
                .toList();
        return said.isEmpty() ? clauses : said;
    }

    private List<Rule.Clause> clauses(Node.Mapping condition, BiConsumer<Node, Slot> lacking) {
        List<Rule.Clause> clauses = new ArrayList<>();
        for (Node.Entry entry : condition.entries()) {
            int slot = slots.index(entry.name(), entry.key());
            clauses.add(new Rule.Clause(slot, values(entry.value(), slots.get(slot), lacking)));
        }
        return clauses;
    }

    private static long values(Node node, Slot slot, BiConsumer<Node, Slot> lacking) {
        if (node instanceof Node.Mapping) {
            return slot.values() & ~values(node.mapping("not").get("not"), slot, lacking);
        }
        long values = 0;
        for (Node item : node.items()) {
            for (String word : Syntax.words(item, Syntax.MODIFIER)) {
                if (word.equals("absent") || word.equals("present")) {
                    values |= word.equals("absent") ? Slot.bit(Slot.ABSENT) : slot.present();
                } else if (slot.valueOf(word) == Slot.ABSENT) {
                    lacking.accept(new Node.Scalar(word, item.location()), slot);
                } else {
                    values |= Slot.bit(slot.valueOf(word));
                }
            }
        }
        return values & slot.values();
    }
}
