package org.ptxsmith.generator.emit.cudaptx;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.ptxsmith.generator.emit.cpp.CppNames;
import org.ptxsmith.generator.model.Choice;
import org.ptxsmith.generator.model.CudaPtx;
import org.ptxsmith.generator.model.Operand;
import org.ptxsmith.generator.model.RegisterType;
import org.ptxsmith.generator.model.Slot;
import org.ptxsmith.generator.model.StateSpace;
import org.ptxsmith.generator.model.Vocabulary;

/** The C++ of one overload: cuda::ptx's declaration, over a call of our own function. */
final class Forwarder {
    /** A pack that stays empty. A call that depends on no template parameter would be resolved on inclusion. */
    private static final String DELAY = "None";

    private final Overload overload;
    private final CudaPtx.Call call;
    private final Match match;
    private final Vocabulary vocabulary;

    Forwarder(Overload overload, Vocabulary vocabulary) {
        this.overload = overload;
        this.call = overload.call();
        this.match = overload.first();
        this.vocabulary = vocabulary;
    }

    static String dot(String word) {
        return "dot::" + CppNames.identifier(word);
    }

    static String dots(List<String> words) {
        return words.stream().map(Forwarder::dot).collect(joining(", "));
    }

    /** A 64-bit integer is the one of {@code <cstdint>}, which need not be our own. */
    static String cpp(RegisterType type) {
        boolean isInteger =
                type.kind() != RegisterType.Kind.FLOAT && !type.kind().isRaw();
        if (isInteger && type.bits() == Long.SIZE) {
            return type.kind() == RegisterType.Kind.SIGNED ? "compat::s64" : "compat::u64";
        }
        return String.valueOf(type.cpp());
    }

    /** Types come first, as callers write those. Then come the numbers, the tags, and what limits them all. */
    String templateHead() {
        List<String> declared = new ArrayList<>();
        List<String> limits = new ArrayList<>();
        for (String type : genericTypes()) {
            declared.add("class " + type);
            if (call.variables().containsKey(type)) {
                limits.add("compat::if_type<" + type + ", " + dots(overload.choices(type)) + "> = 0");
            } else {
                size(type).ifPresent(size -> limits.add("compat::if_size<" + type + ", " + size + "> = 0"));
            }
        }
        for (CudaPtx.Parameter parameter : call.parameters()) {
            if (parameter instanceof CudaPtx.Array array && CudaPtx.isGeneric(array.length())) {
                declared.add("int " + array.length());
            } else if (parameter instanceof CudaPtx.Constant) {
                declared.add("int " + constant(parameter));
            } else if (parameter instanceof CudaPtx.OpenTag open) {
                declared.add("dot_" + open.tag().kind() + " " + constant(open));
                if (open.limited()) {
                    limits.add("compat::if_among<" + modifier(open.name()) + ", " + dots(overload.choices(open.name()))
                            + "> = 0");
                }
            }
        }
        declared.addAll(limits);
        if (needsDelay()) {
            declared.add("dot... " + DELAY);
        }
        return declared.stream().distinct().collect(joining(", ", "template <", ">"));
    }

    String declaration(String function) {
        return "PTXSMITH_FUNCTION " + type(call.result()) + " " + function
                + call.parameters().stream().map(this::declare).collect(joining(", ", "(", ")"));
    }

    /** The statements, with the text that stands for the modifiers of the function's name. */
    List<String> body(String namespace, String nameWords) {
        String invocation = "::" + namespace + "::"
                + CppNames.identifier(overload.instruction().callName()) + modifiers(nameWords) + arguments();
        Operand.Register result = match.result();
        if (result != null && result.isVector(match.choice())) {
            return List.of(
                    cpp(result.type().get(match.choice())) + " result["
                            + result.count().get(match.choice()) + "];",
                    invocation + ";",
                    returned("result"));
        }
        List<CudaPtx.Parameter> references = call.parameters().stream()
                .filter(CudaPtx.Reference.class::isInstance)
                .toList();
        if (references.isEmpty()) {
            return List.of(result == null ? invocation + ";" : returned(invocation + field(result)));
        }
        List<String> statements = new ArrayList<>(List.of("const auto result = " + invocation + ";"));
        references.forEach(
                reference -> statements.add(name(reference) + " = result" + field(match.operand(reference)) + ";"));
        if (result != null) {
            statements.add(returned("result" + field(result)));
        }
        return List.copyOf(statements);
    }

    private String field(Operand result) {
        return match.scalarResults().size() > 1 ? "." + CppNames.operand(result) : "";
    }

    /** Our own result may have taken the type of an argument, which must not convert by its numeric value. */
    private String returned(String value) {
        boolean copied = !genericTypes().isEmpty();
        return "return " + (copied ? "compat::as<" + type(call.result()) + ">(" + value + ")" : value) + ";";
    }

    private boolean needsDelay() {
        return call.variables().isEmpty()
                && call.parameters().stream()
                        .noneMatch(parameter -> parameter instanceof CudaPtx.Constant
                                || (parameter instanceof CudaPtx.Typed typed
                                        && !(typed instanceof CudaPtx.Pointer)
                                        && CudaPtx.isGeneric(typed.type())));
    }

    private Set<String> genericTypes() {
        Set<String> types = new LinkedHashSet<>(List.of(call.result()));
        typed().forEach(parameter -> types.add(parameter.type()));
        types.removeIf(type -> !CudaPtx.isGeneric(type));
        return types;
    }

    private Stream<CudaPtx.Typed> typed() {
        return call.parameters().stream()
                .filter(CudaPtx.Typed.class::isInstance)
                .map(CudaPtx.Typed.class::cast);
    }

    /** The size that a type must have to fill its operand. A mere pointee has none. */
    private Optional<Integer> size(String type) {
        Operand.Register result = match.result();
        if (result != null && type.equals(call.result())) {
            return Optional.of(bytes(result, true));
        }
        return typed().filter(parameter -> parameter.type().equals(type) && !(parameter instanceof CudaPtx.Pointer))
                .findFirst()
                .map(parameter ->
                        bytes((Operand.Register) match.operand(parameter), !(parameter instanceof CudaPtx.Array)));
    }

    private int bytes(Operand.Register register, boolean whole) {
        int count = whole ? Math.max(1, register.count().get(match.choice())) : 1;
        return count * register.type().get(match.choice()).bytes();
    }

    private String type(String type) {
        return CudaPtx.isGeneric(type) || type.equals(CudaPtx.VOID) ? type : cpp(vocabulary.type(type));
    }

    private static String name(CudaPtx.Parameter parameter) {
        return CppNames.identifier(parameter.name());
    }

    private static String constant(CudaPtx.Parameter parameter) {
        return CppNames.typeParameter(parameter.name());
    }

    private String declare(CudaPtx.Parameter parameter) {
        return switch (parameter) {
            case CudaPtx.FixedTag tag -> tag.name() + "_t";
            case CudaPtx.OpenTag open -> open.tag().kind() + "_t<" + constant(open) + ">";
            case CudaPtx.Constant _ -> "n32_t<" + constant(parameter) + ">";
            case CudaPtx.Value value -> converting(value) + " " + name(value);
            case CudaPtx.Reference reference -> converting(reference) + "& " + name(reference);
            case CudaPtx.Pointer pointer ->
                (pointer.isConst() ? "const " : "") + converting(pointer) + "* " + name(pointer);
            case CudaPtx.Array array ->
                (array.isConst() ? "const " : "") + type(array.type()) + " (&" + name(array) + ")[" + array.length()
                        + "]";
        };
    }

    /** Once a pointer has given a type, later arguments convert to it, as they do with an overload for each type. */
    private String converting(CudaPtx.Typed parameter) {
        boolean given = typed().takeWhile(earlier -> !earlier.equals(parameter))
                .anyMatch(earlier ->
                        earlier instanceof CudaPtx.Pointer && earlier.type().equals(parameter.type()));
        return given && CudaPtx.isGeneric(parameter.type())
                ? "compat::just<" + parameter.type() + ">"
                : type(parameter.type());
    }

    private String modifiers(String nameWords) {
        List<String> implied = match.choice().words(slot -> slot.role() == Slot.Role.IMPLIED && slot.order() == 0);
        Stream<String> own = overload.modifiers().stream()
                .filter(word -> !implied.contains(word))
                .map(word -> word.startsWith("$") ? modifier(word.substring(1)) : dot(word));
        return Stream.concat(own, Stream.of(needsDelay() ? DELAY + "..." : "", nameWords))
                .filter(text -> !text.isEmpty())
                .collect(joining(", ", "<", ">"))
                .replace("<>", "");
    }

    private String modifier(String variable) {
        for (CudaPtx.Parameter parameter : call.parameters()) {
            if (parameter instanceof CudaPtx.OpenTag && parameter.name().equals(variable)) {
                return "dot(" + constant(parameter) + ")";
            }
            if (parameter instanceof CudaPtx.Array array && array.length().equals(variable)) {
                return byLength(array);
            }
        }
        return byType(variable);
    }

    /** The template's head has limited the type, so the list is needed again only where it has both kinds. */
    private String byType(String type) {
        List<String> words = overload.choices(type);
        long untyped = words.stream()
                .map(vocabulary.types()::get)
                .filter(known -> known != null && known.kind() == RegisterType.Kind.BITS)
                .count();
        if (untyped == 0) {
            return "compat::exact<" + type + ">";
        }
        return untyped == words.size()
                ? "compat::sized<sizeof(" + type + ")>"
                : "compat::type<" + type + ", " + dots(words) + ">";
    }

    /** A length that no variant has gets the last word, which our own function then refuses. */
    private String byLength(CudaPtx.Array array) {
        List<String> words = overload.choices(array.length());
        StringBuilder text = new StringBuilder();
        for (String word : words.subList(0, words.size() - 1)) {
            Match one = overload.with(array.length(), word).orElseThrow();
            int count = ((Operand.Register) one.operand(array)).count().get(one.choice());
            text.append(array.length() + " == " + count + " ? " + dot(word) + " : ");
        }
        return text + dot(words.getLast());
    }

    private String arguments() {
        Choice choice = match.choice();
        List<String> arguments = new ArrayList<>(match.sinks() ? List.of("sink") : List.of());
        match.scalarResults().forEach(result -> choice.request(result).ifPresent(arguments::add));
        Operand.Register result = match.result();
        if (result != null && result.isVector(choice)) {
            arguments.add("result");
        }
        call.parameters().stream()
                .filter(parameter ->
                        match.operands().containsKey(parameter) && !(parameter instanceof CudaPtx.Reference))
                .forEach(parameter -> arguments.add(argument(parameter, match.operand(parameter))));
        return "(" + String.join(", ", arguments) + ")";
    }

    private String argument(CudaPtx.Parameter parameter, Operand operand) {
        String name = name(parameter);
        if (operand instanceof Operand.Address address) {
            if (parameter instanceof CudaPtx.Value) {
                return address.space().get(match.choice()).cpp() + "{" + name + "}";
            }
            return address.pointee() == null ? name : "compat::untyped(" + name + ")";
        }
        if (parameter instanceof CudaPtx.Pointer) {
            StateSpace space = Match.namedSpace(match.choice(), vocabulary).orElseThrow();
            String register = cpp(((Operand.Register) operand).type().get(match.choice()));
            return "static_cast<" + register + ">(" + space.convert() + "(" + name + "))";
        }
        return parameter instanceof CudaPtx.Constant ? "imm<" + constant(parameter) + ">" : name;
    }
}
