package org.ptxsmith.generator.spec;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ptxsmith.generator.model.Effect;
import org.ptxsmith.generator.model.Form;
import org.ptxsmith.generator.model.Instruction;
import org.ptxsmith.generator.model.Operand;
import org.ptxsmith.generator.model.Piece;
import org.ptxsmith.generator.model.Rule;
import org.ptxsmith.generator.model.Slot;
import org.ptxsmith.generator.model.Vocabulary;
import org.ptxsmith.generator.model.Words;

/** Reads one instruction's file. */
final class InstructionReader {
    private final Node.Mapping root;
    private final Vocabulary vocabulary;
    private final Errors errors;
    private final String name;
    private final SharedRules sharedRules;

    InstructionReader(Node.Mapping root, Vocabulary vocabulary, Errors errors) {
        this.root = root;
        this.vocabulary = vocabulary;
        this.errors = errors;
        this.name = root.get("instruction").text(Syntax.INSTRUCTION, "a name such as shfl.sync");
        this.sharedRules = new SharedRules(root.items("rules"));
    }

    static Node.Mapping checkKeys(Node root) {
        return root.mapping(
                "instruction",
                "summary",
                "manual",
                "effect",
                "costly",
                "guard",
                "slots",
                "operands",
                "rules",
                "needs",
                "forms");
    }

    /** Empty if a form has an error, which is then reported. */
    Optional<Instruction> read(String group) {
        List<Node> nodes = root.get("forms").items();
        if (nodes.isEmpty()) {
            throw root.get("forms").error(name + " has no forms");
        }
        Map<Node.Mapping, SyntaxLine> lines = new LinkedHashMap<>();
        for (Node node : nodes) {
            errors.attempt(() -> node.mapping(
                            "syntax",
                            "summary",
                            "manual",
                            "tag",
                            "directive",
                            "effect",
                            "slots",
                            "operands",
                            "rules",
                            "needs"))
                    .ifPresent(form -> errors.attempt(() -> SyntaxLine.parse(form.get("syntax"), name))
                            .ifPresent(line -> lines.put(form, line)));
        }
        List<Form> forms = new ArrayList<>();
        lines.forEach((form, line) -> errors.attempt(() -> form(form, line, lines))
                .flatMap(read -> read)
                .ifPresent(forms::add));
        if (forms.size() < nodes.size()) {
            return Optional.empty();
        }
        reportUnused(
                root.section("slots"), "slot", slot -> lines.values().stream().anyMatch(line -> line.names(slot)));
        reportUnused(
                root.section("operands"),
                "operand",
                operand -> lines.values().stream().anyMatch(line -> line.namesOperand(operand)));
        sharedRules.reportUnused(errors);
        return Optional.of(new Instruction(
                name,
                group,
                root.get("summary").text(),
                manual(root),
                root.flag("costly"),
                root.find("guard")
                        .map(node -> node.oneOf("guard", Map.of("predicate", false, "branch", true)))
                        .orElse(false),
                false,
                List.of(),
                List.copyOf(forms),
                root.get("instruction").location()));
    }

    static String manual(Node.Mapping owner) {
        return owner.find("manual")
                .map(node -> node.text(Syntax.ANCHOR, "an anchor of the manual"))
                .orElse("");
    }

    static String directive(Node.Mapping owner) {
        return owner.find("directive")
                .map(node -> node.text(Syntax.DIRECTIVE, "a directive such as .maxntid 128"))
                .orElse("");
    }

    static Optional<Effect> effect(Node.Mapping owner) {
        return owner.find("effect").map(node -> node.oneOf("effect", Effect.class));
    }

    private void reportUnused(Node.Mapping section, String what, Predicate<String> used) {
        section.entries().stream()
                .filter(entry -> !used.test(entry.name()))
                .forEach(entry -> errors.add(
                        entry.key().location(), "the " + what + " " + entry.name() + " is not in the syntax"));
    }

    /** The form's own entry of that name, or else the instruction's. */
    private Optional<Node> inherited(Node.Mapping form, String section, String key) {
        return form.section(section).find(key).or(() -> root.section(section).find(key));
    }

    private Optional<Form> form(Node.Mapping form, SyntaxLine line, Map<Node.Mapping, SyntaxLine> all) {
        reportUnused(form.section("slots"), "slot", line::names);
        List<Slot> list = new ArrayList<>();
        List<List<Integer>> together = new ArrayList<>();
        for (SyntaxLine.Group group : line.groups()) {
            together.add(
                    IntStream.range(list.size(), list.size() + group.words().size())
                            .boxed()
                            .toList());
            group.words().forEach(word -> list.add(slot(form, word, group.optional(), all)));
        }
        OperandList operands = new OperandList(form, line, operand -> inherited(form, "operands", operand));
        list.addAll(operands.slots());
        Slots slots = new Slots(List.copyOf(list));

        RuleReader reader = new RuleReader(name, slots, new NeedsReader(vocabulary));
        List<Rule> rules = new ArrayList<>();
        together.forEach(group -> rules.addAll(reader.together(group)));
        form.items("rules").forEach(rule -> errors.attempt(() -> rules.addAll(reader.read(rule))));
        errors.attempt(() -> rules.addAll(sharedRules.readFor(reader)));

        NeedsReader needs = new NeedsReader(vocabulary);
        return operands.pieces(slots, new OperandReader(slots, vocabulary), errors)
                .map(pieces -> new Form(
                        form.text("syntax"),
                        form.text("summary"),
                        name,
                        form.find("tag")
                                .map(tag -> tag.text(Syntax.IDENTIFIER, "one word"))
                                .orElse(""),
                        manual(form),
                        directive(form),
                        slots.list(),
                        pieces,
                        Stream.concat(rules.stream().distinct(), symbolRule(pieces))
                                .toList(),
                        needs.of(root).and(needs.of(form)),
                        effect(form).or(() -> effect(root)).orElse(Effect.MEMORY),
                        form.get("syntax").location()));
    }

    private Stream<Rule> symbolRule(List<Piece> pieces) {
        return pieces.stream()
                .filter(piece -> piece.operand() instanceof Operand.Symbol)
                .limit(1)
                .map(piece -> new Rule(
                        List.of(),
                        new Rule.NoCpp(name + " has no C++ call: inline asm cannot name a label or a function")));
    }

    private Slot slot(Node.Mapping form, String word, boolean optional, Map<Node.Mapping, SyntaxLine> all) {
        Optional<Node> listed = inherited(form, "slots", word);
        List<String> words =
                listed.map(node -> Syntax.words(node, Syntax.MODIFIER)).orElse(List.of(word));
        Node at = listed.orElse(form.get("syntax"));
        if (words.isEmpty() || words.size() > Slot.MAX_WORDS) {
            throw at.error("a slot holds 1 to " + Slot.MAX_WORDS + " words, and " + word + " has " + words.size());
        }
        int order = words.stream()
                .mapToInt(vocabulary::orderOf)
                .filter(found -> found != 0)
                .min()
                .orElse(0);
        for (String other : words) {
            if (vocabulary.orderOf(other) != order) {
                throw at.error(
                        order == Vocabulary.TYPES
                                ? "unknown type " + other
                                        + Words.hint(other, vocabulary.types().keySet())
                                : "the slot " + word + " mixes " + other + " with state spaces or other ordered words");
            }
        }
        boolean implied = order != Vocabulary.TYPES
                && all.entrySet().stream()
                        .allMatch(other -> other.getValue().requires(word)
                                && inherited(other.getKey(), "slots", word).isEmpty());
        return new Slot(
                word, optional ? Slot.Role.OPTIONAL : implied ? Slot.Role.IMPLIED : Slot.Role.REQUIRED, words, order);
    }
}
