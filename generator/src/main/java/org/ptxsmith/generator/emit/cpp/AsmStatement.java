package org.ptxsmith.generator.emit.cpp;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ptxsmith.generator.model.Carrier;
import org.ptxsmith.generator.model.Choice;
import org.ptxsmith.generator.model.Effect;
import org.ptxsmith.generator.model.Operand;
import org.ptxsmith.generator.model.RegisterType;
import org.ptxsmith.generator.model.Vocabulary;

/** Writes the asm statement of a signature. Both styles use it: they differ only in their {@link Style}. */
final class AsmStatement {
    /** How a style names things in C++. */
    interface Style {
        /** What the operand is called. */
        default String name(Operand operand) {
            return CppNames.operand(operand);
        }

        /** How many elements carry a vector, spare ones included. */
        int room(Operand operand);

        /** The pieces that open and close the comment around spare elements, by the element that they come before. */
        default Map<Integer, String> gaps(Operand operand) {
            return Map.of();
        }

        /** One of the registers that carry an operand. */
        String register(Operand operand, int index);

        /** The constant for an immediate; null for one that is spliced in as text. */
        @Nullable
        String immediate(Operand.Immediate operand);

        /** A register's text with its sign and selector; {@code splice} gives the text that stands for a piece. */
        String decorated(Operand.Register register, String text, UnaryOperator<String> splice);

        /** Whether the mnemonic is spliced in, and not written out. */
        boolean splicesName();

        /** The piece with the last immediates, if they are spliced in after the operands. */
        Optional<String> lastImmediates();

        /** Whether the style has macros for this vector, which starts at {@code %0}. */
        boolean hasMacros(LongVector vector);
    }

    private static final String NAME = "\0name\0";
    private static final String SPLICED = "\0spliced\0";
    private static final String LIST = "\0list\0";
    private static final Pattern PIECE = Pattern.compile("\0piece(\\d+)\0");
    private static final Pattern NAMED_REGISTER = Pattern.compile("%(?=[A-Za-z])");
    static final String GUARD = "ptx_when";
    static final String WITH_PIECES = "PTXSMITH_TEXTS";

    private final Signature signature;
    private final Choice choice;
    private final Style style;
    private final Vocabulary vocabulary;

    private final List<String> outputs = new ArrayList<>();
    private final List<String> inputs = new ArrayList<>();
    private final List<String> before = new ArrayList<>();
    private final List<String> after = new ArrayList<>();
    private final Map<String, String> spelled = new HashMap<>();

    /** The pieces of text that are spliced in after the mnemonic. They are the last operands, so their numbers come late. */
    private final List<String> pieces = new ArrayList<>();

    private String listMacro = "";
    private int next;

    private AsmStatement(Signature signature, Style style, Vocabulary vocabulary) {
        this.signature = signature;
        this.choice = signature.choice();
        this.style = style;
        this.vocabulary = vocabulary;
    }

    static String write(Signature signature, Style style, Vocabulary vocabulary) {
        return new AsmStatement(signature, style, vocabulary).write();
    }

    private String write() {
        // Inline asm numbers the outputs first.
        List<Operand> operands = new ArrayList<>(choice.operands());
        operands.sort(Comparator.comparing(operand -> !isWritten(operand)));
        operands.forEach(this::bind);

        String text = lines();
        if (style.splicesName()) {
            text = (pieces.isEmpty() ? "PTXSMITH_TEXT(" : WITH_PIECES + "(") + text
                    + pieces.stream().map(piece -> ", " + piece).collect(joining()) + ")";
            inputs.add("PTXSMITH_NAME");
            pieces.forEach(piece -> inputs.add("PTXSMITH_PIECE(" + piece + ")"));
        }
        Effect effect = choice.form().effect();
        List<String> sections = new ArrayList<>(List.of(text, String.join(", ", outputs), String.join(", ", inputs)));
        if (effect == Effect.MEMORY) {
            sections.add("\"memory\"");
        } else if (inputs.isEmpty()) {
            sections.remove(2);
        }
        return (effect == Effect.PURE ? "asm(" : "asm volatile(")
                + String.join(" : ", sections).replace(":  :", "::").replace(":  :", "::") + ");";
    }

    /** The statement's text, as C++ string literals. */
    private String lines() {
        String guard = "";
        if (signature.guarded()) {
            Carrier.Scratch predicate = predicate();
            before.add(0, predicate.declare(GUARD));
            before.add(1, predicate.fill(GUARD, List.of("%" + next++)));
            inputs.add("\"r\"(when.holds)");
            // A spliced name brings its guard along.
            guard = style.splicesName() ? "" : "@" + GUARD + " ";
        }
        String operands = NAMED_REGISTER
                .matcher(choice.operandText(operand -> requireNonNull(spelled.get(operand.name()))))
                .replaceAll("%%")
                .replace(", " + SPLICED, "");
        String instruction = guard + NAME + (operands.isEmpty() ? "" : " " + operands)
                + style.lastImmediates().map(this::splice).orElse("") + ";";
        String text = before.isEmpty() && after.isEmpty()
                ? instruction
                : Stream.of(List.of("{"), before, List.of(instruction), after, List.of("}"))
                        .flatMap(List::stream)
                        .collect(joining("\n\t"));
        return "\""
                + CppNames.literal(PIECE.matcher(text)
                                .replaceAll(piece -> "%" + (next + Integer.parseInt(piece.group(1)))))
                        .replace(NAME, style.splicesName() ? "%" + next : choice.mnemonic())
                        .replace(LIST, "\" " + listMacro + " \"")
                + "\"";
    }

    private String splice(String piece) {
        pieces.add(piece);
        return "\0piece" + pieces.size() + "\0";
    }

    private Carrier.Scratch predicate() {
        return vocabulary.types().values().stream()
                .filter(type -> type.kind() == RegisterType.Kind.PREDICATE)
                .map(type -> requireNonNull(requireNonNull(type.carrier()).scratch()))
                .findFirst()
                .orElseThrow();
    }

    private static boolean isWritten(Operand operand) {
        return operand instanceof Operand.Register register && register.direction() != Operand.Direction.IN;
    }

    private void bind(Operand operand) {
        if (operand instanceof Operand.Immediate immediate) {
            String constant = style.immediate(immediate);
            spelled.put(operand.name(), constant == null ? SPLICED : "%" + next++);
            if (constant != null) {
                inputs.add("\"n\"(" + constant + ")");
            }
            return;
        }
        if (signature.has(Signature.Role.SINK, operand)) {
            spelled.put(operand.name(), "_");
            return;
        }
        Carrier carrier = CppTypes.carrier(operand, choice, vocabulary);
        boolean written = isWritten(operand);
        boolean read = !written || signature.keeps((Operand.Register) operand);
        String constraint = "\"" + (written ? read ? "+" : "=" : "") + carrier.constraint() + "\"";
        List<String> bound = written ? outputs : inputs;
        int count = style.room(operand);
        Map<Integer, String> gaps = style.gaps(operand);

        LongVector macros = new LongVector(style.name(operand), constraint.replace("\"", ""), count, gaps.isEmpty());
        boolean hasMacros =
                next == 0 && carrier.scratch() == null && count >= LongVector.SHORTEST && style.hasMacros(macros);
        if (hasMacros) {
            bound.add(macros.operands());
        }
        if (hasMacros && macros.hasText()) {
            listMacro = macros.text();
            spelled.put(operand.name(), "{" + LIST + "}");
            next += count;
            return;
        }
        List<String> elements = new ArrayList<>();
        for (int element = 0; element < Math.max(count, 1); element++) {
            List<String> parts = new ArrayList<>();
            for (int part = 0; part < carrier.parts(); part++) {
                if (!hasMacros) {
                    bound.add(constraint + "(" + style.register(operand, element * carrier.parts() + part) + ")");
                }
                parts.add("%" + next++);
            }
            String name = "ptx_" + style.name(operand) + (count == 0 ? "" : element);
            Carrier.Scratch scratch = carrier.scratch();
            String gap = gaps.containsKey(element) ? splice(gaps.get(element)) : "";
            elements.add(
                    gap + (scratch == null ? parts.getFirst() : throughScratch(scratch, name, parts, read, written)));
        }
        String list = signature.has(Signature.Role.SUNK, operand)
                ? withSinks(operand, elements)
                : String.join(", ", elements);
        String text = count == 0 ? list : "{" + list + "}";
        spelled.put(
                operand.name(),
                operand instanceof Operand.Register register ? style.decorated(register, text, this::splice) : text);
    }

    /** Spliced text cannot name an operand, so the elements are copied to registers that it can name. */
    private String withSinks(Operand operand, List<String> elements) {
        String type = ".b" + ((Operand.Register) operand).type().get(choice).bits();
        before.add(".reg " + type + " ptx_element<" + elements.size() + ">;");
        for (int i = 0; i < elements.size(); i++) {
            before.add("mov" + type + " ptx_element" + i + ", " + elements.get(i) + ";");
        }
        return splice("spelled<elements, Call, " + signature.position(operand) + ">");
    }

    private String throughScratch(
            Carrier.Scratch scratch, String name, List<String> parts, boolean read, boolean written) {
        if (read || scratch.isNamedAfter()) {
            before.add(scratch.declare(name));
        }
        if (read) {
            before.add(scratch.fill(name, parts));
        }
        if (written) {
            after.add(scratch.empty(name, parts));
        }
        return name;
    }
}
