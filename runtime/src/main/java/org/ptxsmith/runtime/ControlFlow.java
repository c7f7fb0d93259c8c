package org.ptxsmith.runtime;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Labels, guards and device functions: what branches and calls take as operands. A builder's {@code flow()} gives it. */
public final class ControlFlow<B extends KernelBuilder> {
    /** The code of a device function. It gets a builder of its own and its parameters, and returns its results. */
    @FunctionalInterface
    public interface Code<B> {
        List<? extends Reg> build(B builder, List<Reg> parameters);
    }

    private final Body body;
    private final Supplier<B> builders;

    ControlFlow(Body body, Supplier<B> builders) {
        this.body = body;
        this.builders = builders;
    }

    /** Returns a new label. It must be placed once before the kernel is built. */
    public Symbol.Label label() {
        return new Symbol.Label(body.label());
    }

    /** Puts the label before the next instruction. */
    public void place(Symbol.Label label) {
        body.place(label.value().in(body, "the label"));
    }

    /** Returns a list of labels, for an indexed branch. */
    public Symbol.Labels labels(Symbol.Label... labels) {
        return new Symbol.Labels(
                body.declare(".branchtargets " + names(Stream.of(labels).map(Symbol::value), "a label")));
    }

    /**
     * Puts {@code @p} before each instruction that the code adds with a chain, {@code load} or {@code store}. Where the condition is false, their
     * results are undefined.
     */
    public void when(Condition condition, Runnable code) {
        String guard = condition instanceof Condition.Not not
                ? "@!" + not.predicate().value().in(body, "the guard")
                : "@" + ((Pred) condition).value().in(body, "the guard");
        body.guarded(guard + " ", code);
    }

    /** Defines a device function with parameters of these types, which are 32 or 64 bits wide as its results are. */
    public Symbol.Function function(List<Type<?>> parameterTypes, Code<B> code) {
        B builder = builders.get();
        Body inner = builder.body();
        List<Reg> parameters = parameterTypes.stream()
                .<Reg>map(type -> type.wrap(inner.register(type.bits())))
                .toList();
        List<? extends Reg> results = code.build(builder, parameters);
        for (int i = 0; i < parameters.size(); i++) {
            inner.addFirst(
                    "mov.b" + parameters.get(i).type().bits() + " " + parameters.get(i) + ", argument" + i + ";");
        }
        for (int i = 0; i < results.size(); i++) {
            inner.add("mov.b" + results.get(i).type().bits() + " result" + i + ", "
                    + results.get(i).value().in(inner, "a result") + ";");
        }
        String outputs = formals(results.stream().<Type<?>>map(Reg::type).toList(), i -> "result" + i);
        return new Symbol.Function(body.define(inner, outputs, formals(parameterTypes, i -> "argument" + i)));
    }

    /** Returns the address of a function, for an indirect call. */
    public U64 address(Symbol.Function function) {
        return Type.U64.wrap(body.compute(Long.SIZE, "mov.u64", function.value().in(body, "the function")));
    }

    /** Returns a list of the functions that an indirect call may reach. */
    public Symbol.Functions functions(Symbol.Function... functions) {
        return new Symbol.Functions(
                body.declare(".calltargets " + names(Stream.of(functions).map(Symbol::value), "a function")));
    }

    /** Returns the signature of the functions that an indirect call may reach. */
    public Symbol.Prototype prototype(List<Type<?>> resultTypes, List<Type<?>> parameterTypes) {
        return new Symbol.Prototype(body.declare(
                ".callprototype " + formals(resultTypes, i -> "_") + "_ " + formals(parameterTypes, i -> "_")));
    }

    /** Returns the list of registers that a call writes, in place. */
    public Symbol.Results results(Reg... registers) {
        return new Symbol.Results(list(registers));
    }

    /** Returns the list of registers that a call passes. */
    public Symbol.Arguments arguments(Reg... registers) {
        return new Symbol.Arguments(list(registers));
    }

    private Value list(Reg... registers) {
        return new Value(body, "(" + names(Stream.of(registers).map(Reg::value), "a register") + ")");
    }

    private String names(Stream<Value> values, String what) {
        return values.map(value -> value.in(body, what)).collect(joining(", "));
    }

    private static String formals(List<Type<?>> types, IntFunction<String> name) {
        for (Type<?> type : types) {
            if (type.bits() != Integer.SIZE && type.bits() != Long.SIZE) {
                throw new IllegalArgumentException("a function passes 32 or 64 bits in a register, so not a " + type);
            }
        }
        return types.isEmpty()
                ? ""
                : IntStream.range(0, types.size())
                        .mapToObj(i -> ".reg .b" + types.get(i).bits() + " " + name.apply(i))
                        .collect(joining(", ", "(", ") "));
    }
}
