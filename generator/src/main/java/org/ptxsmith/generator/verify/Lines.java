package org.ptxsmith.generator.verify;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.ptxsmith.generator.model.Choice;
import org.ptxsmith.generator.model.Decoration;
import org.ptxsmith.generator.model.Operand;
import org.ptxsmith.generator.model.Ranges;
import org.ptxsmith.generator.model.RegisterType;

/** Writes a variant as a line of PTX. Its registers are typed, and named after their types: {@code %u32_0}. */
final class Lines {
    private final Choice choice;
    private final Function<Operand.Register, Optional<RegisterType>> type;
    private final ToIntFunction<Operand.Register> count;
    private int next;

    /** The functions give each operand's type and count, which for a neighbour may be other than the form's. */
    Lines(
            Choice choice,
            Function<Operand.Register, Optional<RegisterType>> type,
            ToIntFunction<Operand.Register> count) {
        this.choice = choice;
        this.type = type;
        this.count = count;
    }

    private static Lines of(Choice choice) {
        return new Lines(
                choice,
                register -> register.type().find(choice),
                register -> register.count().get(choice));
    }

    static String plain(Choice choice) {
        return of(choice).write(choice.mnemonic());
    }

    /** The line with each operand in turn at each of its edges: the ends of its immediates, its selectors, its sign, and the offset and the spaces of a variable. */
    static List<String> edges(Choice choice) {
        List<String> lines = new ArrayList<>();
        for (Operand operand : choice.operands()) {
            List<UnaryOperator<String>> edges = new ArrayList<>();
            if (operand instanceof Operand.Immediate immediate) {
                immediate.values().get(choice).ranges().stream()
                        .flatMap(range -> Stream.of(range.low(), range.high()))
                        .distinct()
                        .forEach(value -> edges.add(_ -> Long.toString(value)));
            } else if (operand instanceof Operand.Symbol symbol && symbol.kind() == Operand.Symbol.Kind.VARIABLE) {
                edges.add(text -> text + "+8");
                if (symbol.space() == null) {
                    Modules.SPACES.forEach(space -> edges.add(_ -> Modules.variableIn(space)));
                }
            } else if (operand instanceof Operand.Register register) {
                Decoration decoration = register.decoration();
                decoration
                        .selectorEnds()
                        .forEach(selector -> edges.add(text -> text.replaceFirst("(\\..*)?$", "." + selector)));
                if (!decoration.sign().isEmpty()) {
                    edges.add(text -> decoration.sign() + text);
                }
            }
            edges.forEach(edge -> lines.add(changed(choice, operand, edge)));
        }
        return lines;
    }

    /** The lines with a sink for the operand; for a vector, with one for its first element, and for all the others. */
    static List<String> sinks(Choice choice, Operand operand) {
        return Stream.<UnaryOperator<String>>of(
                        text -> text.replaceFirst("%\\w+", "_"), text -> text.replaceAll("(?<!\\{)%\\w+", "_"))
                .map(edge -> changed(choice, operand, edge))
                .distinct()
                .toList();
    }

    private static String changed(Choice choice, Operand operand, UnaryOperator<String> change) {
        Lines writer = of(choice);
        return line(
                choice.mnemonic(),
                choice.operandText(
                        other -> other.equals(operand) ? change.apply(writer.spell(other)) : writer.spell(other)));
    }

    String write(String mnemonic) {
        return line(mnemonic, operands());
    }

    String operands() {
        next = 0;
        return choice.operandText(this::spell);
    }

    static String line(String mnemonic, String operands) {
        return mnemonic + (operands.isEmpty() ? "" : " " + operands) + ";";
    }

    private String spell(Operand operand) {
        return switch (operand) {
            case Operand.Register register -> registers(register);
            case Operand.Symbol symbol -> symbol(symbol);
            case Operand.Immediate immediate ->
                Long.toString(immediate.values().find(choice).map(Ranges::first).orElse(0L));
            case Operand.Address address -> {
                boolean wide = address.space()
                        .find(choice)
                        .map(space -> space.carrier().constraint().equals("l"))
                        .orElse(true);
                yield choice.namesVariable(address) ? Modules.VARIABLE : register(wide ? "b64" : "b32");
            }
        };
    }

    private String registers(Operand.Register register) {
        String declared = type.apply(register).map(Lines::declared).orElse("b32");
        int length = count.applyAsInt(register);
        return length == Operand.Register.SCALAR
                ? register(declared) + register.decoration().plainest()
                : Stream.generate(() -> register(declared)).limit(length).collect(joining(", ", "{", "}"));
    }

    private String symbol(Operand.Symbol symbol) {
        String arity = (choice.has(Operand.Symbol.Kind.RESULTS) ? "1" : "0")
                + (choice.has(Operand.Symbol.Kind.ARGUMENTS) ? "1" : "0");
        return switch (symbol.kind()) {
            case LABEL -> "label";
            case LABELS -> "labels";
            case FUNCTION -> "f" + arity;
            case FUNCTIONS -> "targets" + arity;
            case PROTOTYPE -> "prototype" + arity;
            case RESULTS, ARGUMENTS -> "(" + register("b32") + ")";
            case VARIABLE ->
                Modules.variableIn(Optional.ofNullable(symbol.space())
                        .flatMap(space -> space.find(choice))
                        .flatMap(space -> space.words().stream().findFirst())
                        .orElse(Modules.SPACES.getFirst()));
            case TEXTURE -> "a_texture";
            case SAMPLER -> "a_sampler";
            case SURFACE -> "a_surface";
        };
    }

    private String register(String declared) {
        return "%" + declared + "_" + next++;
    }

    private static String declared(RegisterType type) {
        return type.kind().isRaw() ? "b" + type.bits() : type.name();
    }
}
