package org.ptxsmith.generator.spec;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;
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

/** Reads one instruction's file. */
final class InstructionReader {
    private final Node.Mapping root;
    private final Vocabulary vocabulary;
    private final Errors errors;
    private final String name;
    private final SharedRules sharedRules;
    private final Effect sharedEffect;

    /** Each word that a table of an operand names, and whether the slot of some form has it. */
    private final Map<Node, Boolean> tableWords = new HashMap<>();

    InstructionReader(Node.Mapping root, Vocabulary vocabulary) {
        this.root = undotSlots(root);
        this.vocabulary = vocabulary;
        this.errors = root.errors();
        this.name = root.get("instruction").text(Syntax.INSTRUCTION, "a name such as shfl.sync");
        this.sharedRules = new SharedRules(root.items("rules"));
        this.sharedEffect = effect(root).orElse(Effect.MEMORY);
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

    private static Node.Mapping undotSlots(Node.Mapping owner) {
        return owner.read("slots", _ -> owner.with("slots", Syntax.undottedKeys(owner.section("slots"))))
                .orElse(owner);
    }

    /** The instruction with those of its forms that have no error. Empty if there is none. */
    Optional<Instruction> read(String group) {
        String summary = root.require("summary", Node::sentence).orElse("");
        String manual = manual(root);
        boolean costly = root.flag("costly");
        boolean ties = root.flag("ties");
        boolean branches = root.read("guard", node -> node.oneOf("guard", Map.of("predicate", false, "branch", true)))
                .orElse(false);
        List<Form> forms = forms();
        return forms.isEmpty()
                ? Optional.empty()
                : Optional.of(new Instruction(
                        name,
                        group,
                        summary,
                        manual,
                        costly,
                        branches,
                        ties,
                        false,
                        List.of(),
                        forms,
                        root.get("instruction").location()));
    }

    private List<Form> forms() {
        List<Node> nodes = root.get("forms").items();
        if (nodes.isEmpty()) {
            throw root.get("forms").error(name + " has no forms");
        }
        List<List<FormSource>> written = new ArrayList<>();
        for (Node node : nodes) {
            errors.attempt(() -> FormSource.all(root, undotSlots(checkFormKeys(node)), name))
                    .ifPresent(written::add);
        }
        // The alternatives come last, so that the forms that every language has are seen first.
        List<FormSource> sources = Stream.concat(
                        written.stream().map(all -> all.getFirst()),
                        written.stream().flatMap(all -> all.stream().skip(1)))
                .toList();
        NeedsReader needs = new NeedsReader(vocabulary);
        IdentityHashMap<FormSource, Availability> available = new IdentityHashMap<>();
        sources.forEach(source -> faultless(() -> Optional.of(source.availability(needs)))
                .ifPresent(availability -> available.put(source, availability)));
        Availability everywhere = Availability.everywhere(vocabulary.targets());
        List<FormSource> callable = sources.stream()
                .filter(source -> !available.getOrDefault(source, everywhere).isObsolete())
                .toList();
        List<Form> forms = new ArrayList<>();
        for (FormSource source : sources) {
            faultless(() -> form(source, available.getOrDefault(source, everywhere), sources, callable))
                    .filter(_ -> available.containsKey(source))
                    .ifPresent(forms::add);
        }
        if (written.size() == nodes.size()) {
            reportUnused(sources, forms.size() == sources.size());
        }
        return List.copyOf(forms);
    }

    private static Node.Mapping checkFormKeys(Node form) {
        return form.mapping(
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
                "needs");
    }

    /** Empty if the step had an error: reading goes on after one, but later checks would only find its echoes. */
    private <T> Optional<T> faultless(Supplier<Optional<T>> step) {
        int before = errors.count();
        return errors.attempt(step).flatMap(read -> read).filter(_ -> errors.count() == before);
    }

    private void reportUnused(List<FormSource> sources, boolean allRead) {
        reportUnused(
                root.section("slots"),
                "slot",
                slot -> sources.stream().anyMatch(source -> source.line().names(slot)));
        reportUnused(
                root.section("operands"),
                "operand",
                operand -> sources.stream().anyMatch(source -> source.line().namesOperand(operand)));
        if (allRead) {
            sharedRules.reportUnused(errors);
            tableWords.forEach((word, found) -> {
                if (!found) {
                    errors.add(word.location(), "no form has ." + word.text() + " in the slot of this table");
                }
            });
        }
    }

    static String manual(Node.Mapping owner) {
        return owner.read("manual", node -> node.text(Syntax.ANCHOR, "an anchor of the manual"))
                .orElse("");
    }

    static String directive(Node.Mapping owner) {
        return owner.read("directive", node -> node.text(Syntax.DIRECTIVE, "a directive such as .maxntid 128"))
                .orElse("");
    }

    static Optional<Effect> effect(Node.Mapping owner) {
        return owner.read("effect", node -> node.oneOf("effect", Effect.class));
    }

    private void reportUnused(Node.Mapping section, String what, Predicate<String> used) {
        section.entries().stream()
                .filter(entry -> !used.test(entry.name()))
                .forEach(entry -> errors.add(
                        entry.key().location(), "the " + what + " " + entry.name() + " is not in the syntax"));
    }

    private Optional<Form> form(
            FormSource source, Availability availability, List<FormSource> all, List<FormSource> callable) {
        Node.Mapping form = source.fields();
        SyntaxLine line = source.line();
        reportUnused(form.section("slots"), "slot", line::names);
        Effect effect = effect(form).orElse(sharedEffect);
        String tag = form.read("tag", node -> node.text(Syntax.IDENTIFIER, "one word"))
                .orElse("");
        String summary = form.text("summary");
        String manual = manual(form);
        String directive = directive(form);
        SlotReader slotReader = new SlotReader(source, callable, vocabulary);
        List<Slot> list = new ArrayList<>();
        List<List<Integer>> together = new ArrayList<>();
        for (SyntaxLine.Group group : line.groups()) {
            together.add(
                    IntStream.range(list.size(), list.size() + group.words().size())
                            .boxed()
                            .toList());
            group.words().forEach(word -> list.add(slotReader.read(word, group.optional())));
        }
        OperandList operands = new OperandList(
                source,
                operand -> all.stream()
                        .anyMatch(other -> other.fields().location().equals(form.location())
                                && other.line().namesOperand(operand)));
        list.addAll(operands.slots());
        Slots slots = new Slots(List.copyOf(list), tableWords);

        RuleReader reader = new RuleReader(name, slots, new NeedsReader(vocabulary));
        List<Rule> rules = new ArrayList<>();
        together.forEach(group -> rules.addAll(reader.together(group)));
        form.items("rules").forEach(rule -> errors.attempt(() -> rules.addAll(reader.read(rule))));
        rules.addAll(sharedRules.readFor(reader, errors));

        // A rule that is shared with an older form may ask for nothing that this one lacks.
        rules.removeIf(rule -> rule.outcome() instanceof Rule.Needs needs
                && needs.availability().and(availability).equals(availability));
        return operands.pieces(slots, new OperandReader(slots, vocabulary), errors)
                .map(pieces -> new Form(
                        source.syntax().text(),
                        summary,
                        name,
                        tag,
                        manual,
                        symbols(pieces).anyMatch(symbol -> symbol.kind() == Operand.Symbol.Kind.SAMPLER)
                                ? Form.INDEPENDENT_TEXTURING
                                : directive,
                        slots.list(),
                        pieces,
                        Stream.concat(rules.stream().distinct(), noCpp(source, pieces, availability).stream())
                                .toList(),
                        availability,
                        effect,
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
}
