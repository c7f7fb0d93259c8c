package org.ptxsmith.generator.emit.java;

import org.ptxsmith.generator.model.Lookup;
import static java.util.stream.Collectors.toSet;

import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.WildcardTypeName;
import java.util.List;
import java.util.NavigableSet;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ptxsmith.generator.model.Choice;
import org.ptxsmith.generator.model.Operand;
import org.ptxsmith.generator.model.RegisterType;
import org.ptxsmith.generator.model.Slot;
import org.ptxsmith.generator.model.StateSpace;

/**
 * The call that ends a chain, for the variants of one form that have the same Java types.
 *
 * @param variants those variants; their types and their shape are decided
 * @param choice one of them
 */
record Ending(Choice variants, Choice choice) {
    /** The types of a parameter or a result, apart from the state space of an address. */
    record Typed(TypeName type, @Nullable RegisterType register, boolean vector) {
        boolean includes(Typed other) {
            return other.register != null && !other.vector && type.equals(RuntimeTypes.ofWidth(other.register.bits()));
        }
    }

    List<String> types() {
        return choice.words(Slot::isType);
    }

    /** The last type, or {@code emit}. */
    String method() {
        List<String> types = types();
        return types.isEmpty() ? "emit" : JavaNames.member(types.get(types.size() - 1));
    }

    List<Step> typeSteps() {
        List<String> types = types();
        return types.stream()
                .limit(Math.max(0, types.size() - 1))
                .map(type -> new Step(Step.Kind.TYPE, type))
                .toList();
    }

    /** The other steps that lead here, given the modifiers that are steps. They may come in any order. */
    NavigableSet<Step> freeSteps(Set<String> deciding) {
        NavigableSet<Step> steps = new TreeSet<>();
        choice.words(slot -> !slot.isType()).stream()
                .filter(deciding::contains)
                .forEach(word -> steps.add(new Step(Step.Kind.MODIFIER, word)));
        if (!choice.form().tag().isEmpty()) {
            steps.add(new Step(Step.Kind.TAG, choice.form().tag()));
        }
        for (Operand.Register result : results()) {
            if (choice.isOptional(result)) {
                boolean isPredicate = result.type().get(choice).kind() == RegisterType.Kind.PREDICATE;
                steps.add(new Step(Step.Kind.RESULT, isPredicate ? "with_pred" : "with_value"));
            }
        }
        return steps;
    }

    List<Operand.Register> results() {
        return choice.operands().stream()
                .filter(Ending::isResult)
                .map(Operand.Register.class::cast)
                .toList();
    }

    List<Operand> parameters() {
        return choice.operands().stream().filter(operand -> !isResult(operand)).toList();
    }

    private static boolean isResult(Operand operand) {
        return operand instanceof Operand.Register register && register.direction() == Operand.Direction.OUT;
    }

    Typed typed(Operand operand) {
        if (operand instanceof Operand.Address) {
            return new Typed(RuntimeTypes.PTR, null, false);
        }
        if (operand instanceof Operand.Symbol symbol) {
            TypeName type = symbol.kind() == Operand.Symbol.Kind.VARIABLE
                    ? ParameterizedTypeName.get(RuntimeTypes.PTR, WildcardTypeName.subtypeOf(Object.class))
                    : RuntimeTypes.of(symbol.kind());
            return new Typed(type, null, false);
        }
        if (operand instanceof Operand.Immediate immediate) {
            boolean small = immediate.values().distinct().stream()
                    .flatMap(values -> values.ranges().stream())
                    .allMatch(range -> range.low() >= Integer.MIN_VALUE && range.high() <= Integer.MAX_VALUE);
            return new Typed(small ? TypeName.INT : TypeName.LONG, null, false);
        }
        Operand.Register register = (Operand.Register) operand;
        RegisterType type = register.type().get(choice);
        boolean anyOfWidth = type.kind() == RegisterType.Kind.BITS && !isResult(register);
        TypeName element = register.decoration().sign().equals("!")
                ? RuntimeTypes.CONDITION
                : anyOfWidth ? RuntimeTypes.ofWidth(type.bits()) : RuntimeTypes.of(type);
        if (!register.isVector(choice)) {
            return new Typed(element, type, false);
        }
        return new Typed(
                ParameterizedTypeName.get(RuntimeTypes.VEC, anyOfWidth ? WildcardTypeName.subtypeOf(element) : element),
                type,
                true);
    }

    /** What Java's overloading sees. */
    String erasure() {
        return erasure(
                parameters().stream().map(parameter -> typed(parameter).type()).toList());
    }

    String erasure(List<TypeName> parameterTypes) {
        return method() + parameterTypes.stream().map(Ending::erased).toList();
    }

    /** Whether one list of arguments could suit both, since a {@code .b} operand takes any register of its width. */
    boolean overlaps(Ending other) {
        return IntStream.range(0, parameters().size()).allMatch(i -> {
            Typed ours = typed(parameters().get(i));
            Typed theirs = other.typed(other.parameters().get(i));
            return erased(ours.type()).equals(erased(theirs.type())) || ours.includes(theirs) || theirs.includes(ours);
        });
    }

    private static TypeName erased(TypeName type) {
        return type instanceof ParameterizedTypeName generic ? generic.rawType() : type;
    }

    /** Endings with one erasure can share a method if this is equal too. */
    List<Object> signature() {
        List<Operand.Register> results = results();
        return List.of(
                parameters().stream().map(parameter -> typed(parameter).type()).toList(),
                results.stream().map(result -> typed(result).type()).toList(),
                results.size() < 2
                        ? List.of()
                        : results.stream().map(Operand::name).toList());
    }

    /** For each parameter of endings that share a method, the spaces that it may be in; none unless it is an address. */
    static List<Set<StateSpace>> spaces(List<Ending> group) {
        return IntStream.range(0, group.get(0).parameters().size())
                .mapToObj(position -> group.stream()
                        .flatMap(ending -> ending.spaces(position))
                        .collect(toSet()))
                .toList();
    }

    private Stream<StateSpace> spaces(int position) {
        Operand parameter = parameters().get(position);
        Lookup<StateSpace> space = parameter instanceof Operand.Address address
                ? address.space()
                : parameter instanceof Operand.Symbol symbol ? symbol.space() : null;
        return space == null ? Stream.empty() : variants.over(space.slots()).stream().map(space::get);
    }
}
