package org.ptxsmith.generator.spec;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ptxsmith.generator.model.Decoration;
import org.ptxsmith.generator.model.Lookup;
import org.ptxsmith.generator.model.Operand;
import org.ptxsmith.generator.model.Ranges;
import org.ptxsmith.generator.model.RegisterType;
import org.ptxsmith.generator.model.Sinks;
import org.ptxsmith.generator.model.Slot;
import org.ptxsmith.generator.model.StateSpace;
import org.ptxsmith.generator.model.Vocabulary;
import org.ptxsmith.generator.model.Words;

/** Reads the operands of one form. */
record OperandReader(Slots slots, Vocabulary vocabulary) {
    private static final List<String> KINDS = List.of("in", "out", "inout", "imm", "address", "symbol");
    private static final Pattern REFERENCE = Pattern.compile("\\$(" + Syntax.WORD + ")(?:\\.(\\w+))?");
    private static final Pattern RANGE =
            Pattern.compile("(-?\\d{1,10})(?:\\.\\.(-?\\d{1,10})(?: by ([1-9]\\d{0,8}))?)?");
    private static final Pattern SELECTOR = Pattern.compile("\\.?[bh](\\d|\\(\\d\\.\\.\\d\\)){1,4}");
    private static final int MAX_COUNT = 256;

    Operand read(String name, Node node, String sign, boolean needsSelector) {
        Node.Mapping all = keys(
                node,
                "in out inout imm address symbol count wider untyped holds selectors sink sink_needs space of written");
        List<String> kinds = new ArrayList<>(KINDS);
        kinds.retainAll(all.byKey().keySet());
        if (kinds.size() != 1) {
            throw node.error("an operand has exactly one of " + Words.or(KINDS));
        }
        String kind = kinds.getFirst();
        if (kind.equals("symbol")) {
            Operand.Symbol.Kind symbol = all.get(kind).oneOf("symbol", Operand.Symbol.Kind.class);
            Node.Mapping fields = keys(all, symbol == Operand.Symbol.Kind.VARIABLE ? "symbol space" : kind);
            return new Operand.Symbol(
                    name,
                    fields.text("note"),
                    symbol,
                    fields.find("space")
                            .map(space -> space(space).tabulate(slots, space))
                            .orElse(null));
        }
        if (kind.equals("imm")) {
            Node.Mapping fields = keys(all, kind);
            return new Operand.Immediate(name, fields.text("note"), lookup(fields.get(kind), OperandReader::ranges));
        }
        if (kind.equals("address")) {
            Node.Mapping fields = keys(all, kind + " of written");
            return new Operand.Address(
                    name,
                    fields.text("note"),
                    space(fields.get(kind)).tabulate(slots, node),
                    fields.find("of").map(type -> lookup(type, this::type)).orElse(null),
                    fields.flag("written"));
        }
        Node.Mapping fields = keys(all, kind + " count wider untyped holds selectors sink sink_needs");
        if (fields.has("holds") && Stream.of("count", "selectors", "sink").anyMatch(fields::has)) {
            throw node.error("an operand that holds an address has no count, selectors or sink");
        }
        if (needsSelector && !(fields.has("selectors") && kind.equals("out"))) {
            throw node.error(
                    "the syntax says that " + name + " must have a selector, so it must be a result with selectors");
        }
        return new Operand.Register(
                name,
                fields.text("note"),
                Operand.Direction.valueOf(kind.toUpperCase(Locale.ROOT)),
                lookup(fields.get(kind), this::type),
                fields.find("count")
                        .map(count -> lookup(count, this::count))
                        .orElse(Lookup.of(Operand.Register.SCALAR)),
                fields.flag("wider"),
                fields.flag("untyped"),
                fields.find("holds").map(space -> lookup(space, this::space)).orElse(null),
                new Decoration(
                        sign,
                        fields.items("selectors").stream()
                                .map(OperandReader::selector)
                                .toList(),
                        needsSelector,
                        sinks(fields)));
    }

    /** Checks that an operand has only these keys, which are separated by spaces, and those that any may have. */
    private static Node.Mapping keys(Node node, String keys) {
        return node.mapping((keys + " note needs or").split(" ", -1));
    }

    private @Nullable Sinks sinks(Node.Mapping fields) {
        Lookup<Boolean> variants = fields.find("sink")
                .map(table -> lookup(table, leaf -> Formula.constant(leaf.flag())))
                .orElse(Lookup.of(false));
        if (!variants.distinct().contains(true)) {
            if (fields.has("sink_needs")) {
                throw fields.get("sink_needs").error("the operand has sink_needs, but allows no sink");
            }
            return null;
        }
        if (fields.has("inout") || (fields.has("in") && !fields.has("count"))) {
            throw fields.get("sink").error("a sink can stand for a result, or for elements of a vector that is read");
        }
        return new Sinks(variants, new NeedsReader(vocabulary).of(fields, "sink_needs"));
    }

    /** Reads an operand that the syntax line does not name. */
    Operand implicit(Node.Entry entry) {
        Operand operand = read(entry.key().text(Syntax.IDENTIFIER, "the name of an operand"), entry.value(), "", false);
        if (!(operand instanceof Operand.Register register && register.isImplicit())) {
            throw entry.key().error("the operand " + entry.name() + " is not in the syntax");
        }
        return operand;
    }

    private <T> Lookup<T> lookup(Node node, Function<Node, Formula<T>> leaf) {
        return Formula.read(node, slots, leaf).tabulate(slots, node);
    }

    private Formula<RegisterType> type(Node node) {
        Matcher reference = REFERENCE.matcher(node.text());
        if (!reference.matches()) {
            RegisterType type = node.undotted().oneOf("type", vocabulary.types());
            if (!type.isRegister()) {
                throw node.error("no register has the type " + type.name() + "; did you mean " + type.packed() + "?");
            }
            return Formula.constant(type);
        }
        int index = slots.index(reference.group(1), node);
        Slot slot = slots.get(index);
        if (!slot.isType()) {
            String word = slot.word(1);
            throw node.error("unknown type " + word + " in the slot " + slot.name()
                    + Words.hint(word, vocabulary.types().keySet()));
        }
        if (reference.group(2) != null && !reference.group(2).equals("packed")) {
            throw node.error("a type has no ." + reference.group(2) + "; did you mean .packed?");
        }
        boolean packed = reference.group(2) != null;
        return Formula.of(
                index,
                value -> word(slot, value)
                        .map(vocabulary::type)
                        .map(type -> packed ? vocabulary.type(type.packed()) : type)
                        .filter(RegisterType::isRegister));
    }

    private Formula<StateSpace> space(Node node) {
        Matcher reference = REFERENCE.matcher(node.text());
        if (!reference.matches()) {
            return Formula.constant(vocabulary
                    .spaceOf(Syntax.undotted(node.text()))
                    .orElseGet(() -> node.undotted().oneOf("state space", vocabulary.spaces())));
        }
        int index = slots.index(reference.group(1), node);
        Slot slot = slots.get(index);
        if (!slot.isSpace()) {
            throw node.error("the slot " + slot.name() + " does not hold state spaces");
        }
        return Formula.of(
                index,
                value -> value == Slot.ABSENT
                        ? Optional.ofNullable(vocabulary.spaces().get(StateSpace.GENERIC))
                        : vocabulary.spaceOf(slot.word(value)));
    }

    /** A product such as {@code $shape.n * $dtype.bits / 64}. A factor from an absent slot makes it 0: a scalar. */
    private Formula<Integer> count(Node node) {
        if (node.text().equals("scalar")) {
            return Formula.constant(Operand.Register.SCALAR);
        }
        Formula<Integer> product = Formula.constant(1);
        for (String step : ("*" + node.text().replace(" ", "")).split("(?=[*/])", -1)) {
            Formula<Integer> factor = factor(step.substring(1), node);
            product = step.startsWith("*")
                    ? product.combine(factor, (a, b) -> Optional.of((int) Math.min(Integer.MAX_VALUE, (long) a * b)))
                    : product.combine(factor, (a, b) -> b != 0 && a % b == 0 ? Optional.of(a / b) : Optional.empty());
        }
        return product.combine(
                Formula.constant(MAX_COUNT), (count, max) -> Optional.of(count).filter(n -> n <= max));
    }

    private Formula<Integer> factor(String text, Node node) {
        if (Syntax.NUMBER.matcher(text).matches()) {
            return Formula.constant(Integer.parseInt(text));
        }
        Matcher reference = REFERENCE.matcher(text);
        if (!reference.matches()) {
            throw node.error("expected a number or $slot in the count, not \"" + text + "\"");
        }
        int index = slots.index(reference.group(1), node);
        Slot slot = slots.get(index);
        String letter = Objects.requireNonNullElse(reference.group(2), "");
        Pattern number = Pattern.compile(letter + "(\\d{1,9})");
        return Formula.of(index, value -> {
            if (value == Slot.ABSENT) {
                return Optional.of(Operand.Register.SCALAR);
            }
            if (letter.equals("bits") && slot.isType()) {
                return Optional.of(vocabulary.type(slot.word(value)).bits());
            }
            return number.matcher(slot.word(value))
                    .results()
                    .findFirst()
                    .map(found -> Integer.parseInt(found.group(1)));
        });
    }

    /** {@code h(0..3)1} gives {@code hh0311}. */
    private static String selector(Node node) {
        return Syntax.undotted(node.text(SELECTOR, "a selector such as b0 or h(0..3)(0..3)"))
                .replaceAll("(?<![(.])\\w", "$0$0")
                .replaceAll("[().]", "");
    }

    private static Formula<Ranges> ranges(Node node) {
        List<Ranges.Range> ranges = new ArrayList<>();
        for (Node item : node.items()) {
            Matcher range = RANGE.matcher(item.text());
            if (!range.matches()) {
                throw item.error("expected a number or a range such as 0..7, not \"" + item.text() + "\"");
            }
            long low = Long.parseLong(range.group(1));
            long high = range.group(2) == null ? low : Long.parseLong(range.group(2));
            if (high < low) {
                throw item.error("the range " + item.text() + " is empty");
            }
            if (range.group(3) == null) {
                ranges.add(new Ranges.Range(low, high));
            } else if ((high - low) / Long.parseLong(range.group(3)) > MAX_COUNT) {
                throw item.error("a range with a step has at most " + MAX_COUNT + " values");
            } else {
                LongStream.iterate(low, value -> value <= high, value -> value + Long.parseLong(range.group(3)))
                        .forEach(value -> ranges.add(new Ranges.Range(value, value)));
            }
        }
        if (ranges.isEmpty()) {
            throw node.error("the immediate has no values");
        }
        return Formula.constant(new Ranges(ranges));
    }

    private static Optional<String> word(Slot slot, int value) {
        return value == Slot.ABSENT ? Optional.empty() : Optional.of(slot.word(value));
    }
}
