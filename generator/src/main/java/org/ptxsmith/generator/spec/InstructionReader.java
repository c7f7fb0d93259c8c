package org.ptxsmith.generator.spec;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ptxsmith.generator.model.Availability;
import org.ptxsmith.generator.model.Effect;
import org.ptxsmith.generator.model.Form;
import org.ptxsmith.generator.model.Instruction;
import org.ptxsmith.generator.model.Operand;
import org.ptxsmith.generator.model.Piece;
import org.ptxsmith.generator.model.Rule;
import org.ptxsmith.generator.model.Simulated;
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
                "ties",
                "simulated",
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
        List<List<FormSource>> written = new ArrayList<>();
        for (Node node : nodes) {
            errors.attempt(() -> node.mapping(
                            "syntax",
                            "summary",
                            "manual",
                            "tag",
                            "directive",
                            "effect",
                            "simulated",
                            "slots",
                            "operands",
                            "rules",
                            "needs"))
                    .flatMap(form -> errors.attempt(() -> FormSource.all(root, form, name)))
                    .ifPresent(written::add);
        }
        // The alternatives come last, so that the forms that every language has are seen first.
        List<FormSource> sources = Stream.concat(
                        written.stream().map(all -> all.get(0)),
                        written.stream().flatMap(all -> all.stream().skip(1)))
                .toList();
        Map<FormSource, Availability> all = new LinkedHashMap<>();
        sources.forEach(source -> errors.attempt(() -> source.availability(new NeedsReader(vocabulary)))
                .ifPresent(availability -> all.put(source, availability)));
        List<Form> forms = new ArrayList<>();
        all.forEach((source, availability) -> errors.attempt(() -> form(source, availability, all))
                .flatMap(read -> read)
                .ifPresent(forms::add));
        if (written.size() < nodes.size() || forms.size() < sources.size()) {
            return Optional.empty();
        }
        reportUnused(
                root.section("slots"),
                "slot",
                slot -> sources.stream().anyMatch(source -> source.line().names(slot)));
        reportUnused(
                root.section("operands"),
                "operand",
                operand -> sources.stream().anyMatch(source -> source.line().namesOperand(operand)));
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
                root.flag("ties"),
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

    private Optional<Form> form(FormSource source, Availability availability, Map<FormSource, Availability> all) {
        Node.Mapping form = source.fields();
        SyntaxLine line = source.line();
        reportUnused(form.section("slots"), "slot", line::names);
        List<Slot> list = new ArrayList<>();
        List<List<Integer>> together = new ArrayList<>();
        for (SyntaxLine.Group group : line.groups()) {
            together.add(
                    IntStream.range(list.size(), list.size() + group.words().size())
                            .boxed()
                            .toList());
            group.words().forEach(word -> list.add(slot(source, word, group.optional(), all)));
        }
        OperandList operands = new OperandList(
                source,
                operand -> all.keySet().stream()
                        .anyMatch(other ->
                                other.fields().equals(form) && other.line().namesOperand(operand)));
        list.addAll(operands.slots());
        Slots slots = new Slots(List.copyOf(list));

        RuleReader reader = new RuleReader(name, slots, new NeedsReader(vocabulary));
        List<Rule> rules = new ArrayList<>();
        together.forEach(group -> rules.addAll(reader.together(group)));
        form.items("rules").forEach(rule -> errors.attempt(() -> rules.addAll(reader.read(rule))));
        errors.attempt(() -> rules.addAll(sharedRules.readFor(reader)));

        // A rule that is shared with an older form may ask for nothing that this one lacks.
        rules.removeIf(rule -> rule.outcome() instanceof Rule.Needs needs
                && needs.availability().and(availability).equals(availability));
        return operands.pieces(slots, new OperandReader(slots, vocabulary), errors)
                .map(pieces -> new Form(
                        source.syntax().text(),
                        form.text("summary"),
                        name,
                        form.find("tag")
                                .map(tag -> tag.text(Syntax.IDENTIFIER, "one word"))
                                .orElse(""),
                        manual(form),
                        symbols(pieces).anyMatch(symbol -> symbol.kind() == Operand.Symbol.Kind.SAMPLER)
                                ? Form.INDEPENDENT_TEXTURING
                                : directive(form),
                        slots.list(),
                        pieces,
                        Stream.concat(rules.stream().distinct(), noCpp(source, pieces, availability).stream())
                                .toList(),
                        availability,
                        effect(form).or(() -> effect(root)).orElse(Effect.MEMORY),
                        availability.isObsolete() ? Simulated.NONE : simulated(form, reader),
                        source.syntax().location()));
    }

    /** A form has its instruction's mark, unless it has a flag or a condition of its own. */
    private Simulated simulated(Node.Mapping form, RuleReader reader) {
        if (form.find("simulated").orElse(null) instanceof Node.Mapping condition) {
            return new Simulated(true, reader.condition(condition));
        }
        return (form.has("simulated") ? form : root).flag("simulated") ? Simulated.ALL : Simulated.NONE;
    }

    private static Stream<Operand.Symbol> symbols(List<Piece> pieces) {
        return pieces.stream()
                .flatMap(
                        piece -> piece.operand() instanceof Operand.Symbol symbol ? Stream.of(symbol) : Stream.empty());
    }

    /** The rule that keeps C++ from a form which it cannot express, whatever the spec says. */
    private Optional<Rule> noCpp(FormSource source, List<Piece> pieces, Availability availability) {
        Optional<String> message = availability.isObsolete()
                ? Optional.of(source.syntax().text().split(" ", 2)[0] + " has no C++ call: it needs "
                        + availability.describe())
                : symbols(pieces)
                        .findFirst()
                        .map(symbol -> symbol.kind().isVariable()
                                ? name + " with the operand " + symbol.name()
                                        + " has no C++ call: inline asm cannot name a variable"
                                : name + " has no C++ call: inline asm cannot name a label or a function");
        return message.map(text -> new Rule(List.of(), new Rule.NoCpp(text)));
    }

    private Slot slot(FormSource source, String word, boolean optional, Map<FormSource, Availability> all) {
        Optional<Node> listed = source.inherited("slots", word);
        List<String> words =
                listed.map(node -> Syntax.words(node, Syntax.MODIFIER)).orElse(List.of(word));
        Node at = listed.orElse(source.syntax());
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
        // No call can mean an obsolete form, so that has no say in what a caller may leave out.
        boolean implied = order != Vocabulary.TYPES
                && listed.isEmpty()
                && !optional
                && all.entrySet().stream()
                        .filter(other -> !other.getValue().isObsolete())
                        .map(Map.Entry::getKey)
                        .allMatch(other -> other.line().requires(word)
                                && other.inherited("slots", word).isEmpty());
        return new Slot(
                word, optional ? Slot.Role.OPTIONAL : implied ? Slot.Role.IMPLIED : Slot.Role.REQUIRED, words, order);
    }
}
