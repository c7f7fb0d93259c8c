package org.ptxsmith.generator.emit.java;

import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import org.ptxsmith.generator.model.Choice;
import org.ptxsmith.generator.model.Lookup;
import org.ptxsmith.generator.model.Operand;
import org.ptxsmith.generator.model.RegisterType;
import org.ptxsmith.generator.model.Slot;
import org.ptxsmith.generator.model.StateSpace;

/** The call that ends a chain, for the variants of one form that have the same Java types. */
final class Ending {
    private static final Set<RegisterType.Kind> INTEGERS =
            Set.of(RegisterType.Kind.BITS, RegisterType.Kind.SIGNED, RegisterType.Kind.UNSIGNED);

    /** The types of a parameter or a result, apart from the state space of an address. */
    record Typed(TypeName type, @Nullable RegisterType register, boolean vector) {
        boolean isInteger() {
            return register == null ? type.isPrimitive() : !vector && INTEGERS.contains(register.kind());
        }

        boolean includes(Typed other) {
            return other.register != null && !other.vector && type.equals(RuntimeTypes.ofWidth(other.register.bits()));
        }
    }

    private final Choice variants;
    private final Choice choice;
    private final List<String> types;
    private final List<Operand.Register> results = new ArrayList<>();
    private final List<Operand> parameters = new ArrayList<>();
    private final Map<String, Typed> typed = new HashMap<>();
    private @Nullable String erasure;
    private @Nullable String signature;

    /** The types and the shape of the variants are decided, and {@code choice} is one of them. */
    Ending(Choice variants, Choice choice) {
        this.variants = variants;
        this.choice = choice;
        this.types = choice.words(Slot::isType);
        for (Operand operand : choice.operands()) {
            if (operand instanceof Operand.Register register && isResult(register)) {
                results.add(register);
            } else {
                parameters.add(operand);
            }
        }
    }

    Choice variants() {
        return variants;
    }

    Choice choice() {
        return choice;
    }

    List<String> types() {
        return types;
    }

    /** The last type, or {@code emit}. */
    String method() {
        return types.isEmpty() ? "emit" : JavaNames.member(types.getLast());
    }

    List<Step> typeSteps() {
        List<Step> steps = new ArrayList<>();
        for (int i = 0; i < types.size() - 1; i++) {
            steps.add(new Step(Step.Kind.TYPE, types.get(i)));
        }
        return steps;
    }

    /** The other steps that lead here, given the modifiers that are steps. They may come in any order. */
    NavigableSet<Step> freeSteps(Set<String> deciding) {
        NavigableSet<Step> steps = new TreeSet<>();
        for (String word : choice.words(slot -> !slot.isType())) {
            if (deciding.contains(word)) {
                steps.add(new Step(Step.Kind.MODIFIER, word));
            }
        }
        if (!choice.form().tag().isEmpty()) {
            steps.add(new Step(Step.Kind.TAG, choice.form().tag()));
        }
        for (Operand.Register result : results()) {
            choice.request(result).ifPresent(word -> steps.add(new Step(Step.Kind.RESULT, word)));
        }
        return steps;
    }

    List<Operand.Register> results() {
        return results;
    }

    List<Operand> parameters() {
        return parameters;
    }

    private static boolean isResult(Operand.Register register) {
        return register.direction() == Operand.Direction.OUT;
    }

    /** The input whose Java type the first result keeps: both are raw bits of the instruction's own type. */
    @Nullable
    Operand carried() {
        if (results.isEmpty()) {
            return null;
        }
        Operand.Register result = results.getFirst();
        if (result.type().get(choice).kind() != RegisterType.Kind.BITS
                || result.type().slots().isEmpty()
                || result.isVector(choice)) {
            return null;
        }
        for (Operand parameter : parameters) {
            if (parameter instanceof Operand.Register input
                    && input.type().equals(result.type())
                    && !input.isVector(choice)) {
                return input;
            }
        }
        return null;
    }

    Typed typed(Operand operand) {
        Typed known = typed.get(operand.name());
        if (known == null) {
            known = typeOf(operand);
            typed.put(operand.name(), known);
        }
        return known;
    }

    private Typed typeOf(Operand operand) {
        return switch (operand) {
            case Operand.Register register -> typeOfRegister(register);
            case Operand.Address _ -> new Typed(RuntimeTypes.PTR, null, false);
            case Operand.Symbol symbol -> {
                TypeName type = symbol.kind() == Operand.Symbol.Kind.VARIABLE
                        ? RuntimeTypes.ANY_PTR
                        : RuntimeTypes.of(symbol.kind());
                yield new Typed(type, null, false);
            }
            case Operand.Immediate immediate -> {
                boolean small = immediate.values().distinct().stream()
                        .flatMap(values -> values.ranges().stream())
                        .allMatch(range -> range.low() >= Integer.MIN_VALUE && range.high() <= Integer.MAX_VALUE);
                yield new Typed(small ? TypeName.INT : TypeName.LONG, null, false);
            }
        };
    }

    private Typed typeOfRegister(Operand.Register register) {
        RegisterType type = register.type().get(choice);
        boolean anyOfWidth = type.kind() == RegisterType.Kind.BITS && !isResult(register);
        TypeName element = register.decoration().sign().equals("!")
                ? RuntimeTypes.CONDITION
                : anyOfWidth ? RuntimeTypes.ofWidth(type.bits()) : RuntimeTypes.of(type);
        if (!register.isVector(choice)) {
            return new Typed(element, type, false);
        }
        return new Typed(RuntimeTypes.vector(element, anyOfWidth), type, true);
    }

    /** What Java's overloading sees. */
    String erasure() {
        if (erasure == null) {
            erasure = erasure(typesOf(parameters));
        }
        return erasure;
    }

    String erasure(List<TypeName> parameterTypes) {
        StringBuilder text = new StringBuilder(method());
        for (TypeName type : parameterTypes) {
            text.append(' ').append(erased(type));
        }
        return text.toString();
    }

    /** Whether one list of arguments could suit both, since a {@code .b} operand takes any register of its width. */
    boolean overlaps(Ending other) {
        return overlaps(other, parameters.size());
    }

    /** Whether both take a plain integer last, which then does not say whether it is an immediate, or what results. */
    boolean sharesNumber(Ending other) {
        int last = parameters.size() - 1;
        if (last < 0) {
            return false;
        }
        Typed ours = typed(parameters.get(last));
        Typed theirs = other.typed(other.parameters.get(last));
        return ours.isInteger()
                && theirs.isInteger()
                && (ours.type().isPrimitive() != theirs.type().isPrimitive()
                        || !typesOf(results).equals(other.typesOf(other.results)))
                && overlaps(other, last);
    }

    private boolean overlaps(Ending other, int count) {
        for (int i = 0; i < count; i++) {
            Typed ours = typed(parameters.get(i));
            Typed theirs = other.typed(other.parameters.get(i));
            if (!erased(ours.type()).equals(erased(theirs.type()))
                    && !ours.includes(theirs)
                    && !theirs.includes(ours)) {
                return false;
            }
        }
        return true;
    }

    private static TypeName erased(TypeName type) {
        return type instanceof ParameterizedTypeName generic ? generic.rawType() : type;
    }

    /** Endings with one erasure can share a method if this is equal too. */
    String signature() {
        if (signature == null) {
            StringBuilder text = new StringBuilder(method());
            for (Operand parameter : parameters) {
                text.append(' ').append(typed(parameter).type());
            }
            for (Operand result : results) {
                text.append(" ->").append(typed(result).type()).append(results.size() < 2 ? "" : ":" + result.name());
            }
            signature = text.toString();
        }
        return signature;
    }

    private List<TypeName> typesOf(List<? extends Operand> operands) {
        List<TypeName> found = new ArrayList<>();
        for (Operand operand : operands) {
            found.add(typed(operand).type());
        }
        return found;
    }

    /** For each parameter of endings that share a method, the spaces that it may be in; none unless it is an address. */
    static List<Set<StateSpace>> spaces(List<Ending> group) {
        List<Set<StateSpace>> spaces = new ArrayList<>();
        for (int position = 0; position < group.getFirst().parameters.size(); position++) {
            spaces.add(new HashSet<>());
            for (Ending ending : group) {
                ending.addSpaces(position, spaces.get(position));
            }
        }
        return spaces;
    }

    private void addSpaces(int position, Set<StateSpace> spaces) {
        Operand parameter = parameters().get(position);
        Lookup<StateSpace> space = parameter instanceof Operand.Address address
                ? address.space()
                : parameter instanceof Operand.Symbol symbol ? symbol.space() : null;
        if (space != null) {
            variants.over(space.slots()).forEach(variant -> spaces.add(space.get(variant)));
        }
    }
}
