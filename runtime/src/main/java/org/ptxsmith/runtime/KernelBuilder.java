package org.ptxsmith.runtime;

import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.ptxsmith.runtime.code.Operand;
import org.ptxsmith.runtime.table.Instruction;

/**
 * What a kernel needs besides instructions: its heading and its device functions here, and values, memory and control
 * flow in the classes above. The generated {@code Ptx} extends it. One thread uses a builder at a time.
 */
public abstract class KernelBuilder extends FlowBuilder {
    protected KernelBuilder(Body body) {
        super(body);
    }

    /** Starts the entry of a kernel. */
    protected static Body entry(String name) {
        return new Body(new Unit(name), name);
    }

    /** Runs the code on the builder of an entry, and returns the kernel that it made. */
    protected static <B extends KernelBuilder> Kernel build(B builder, Consumer<B> code) {
        code.accept(builder);
        Body body = ((KernelBuilder) builder).body;
        return body.unit.finish(body.finish(List.of(), List.of()));
    }

    /** Starts a call of the instruction. */
    protected final Chain start(Instruction instruction) {
        return new Chain(body, instruction, "", "", "", Map.of());
    }

    /** Returns the kernel's launch bounds and cluster directives: {@code k.heading().threads(128).cluster(2)}. */
    public final Heading heading() {
        return body.entryUnit("launch bounds").heading;
    }

    /** Calls a device function, and returns its results. */
    public final List<Reg> call(PtxFunction function, List<? extends Reg> arguments) {
        return Calls.call(this, function, arguments);
    }

    /** Calls a device function. */
    public final <A extends Reg, R extends Reg> R call(PtxFunction.Of1<A, R> function, A a) {
        return call(function, List.of(a)).getFirst().as(function.result);
    }

    /** Calls a device function. */
    public final <A extends Reg, B extends Reg, R extends Reg> R call(PtxFunction.Of2<A, B, R> function, A a, B b) {
        return call(function, List.of(a, b)).getFirst().as(function.result);
    }

    /** Calls a device function. */
    public final <A extends Reg, B extends Reg, C extends Reg, R extends Reg> R call(
            PtxFunction.Of3<A, B, C, R> function, A a, B b, C c) {
        return call(function, List.of(a, b, c)).getFirst().as(function.result);
    }

    /** Calls a device function. */
    public final <A extends Reg, B extends Reg, C extends Reg, D extends Reg, R extends Reg> R call(
            PtxFunction.Of4<A, B, C, D, R> function, A a, B b, C c, D d) {
        return call(function, List.of(a, b, c, d)).getFirst().as(function.result);
    }

    /** Returns the function's name in this kernel, for the chains of {@code call} and {@code mov}. */
    public final Symbol.Function symbol(PtxFunction function) {
        return new Symbol.Function(body.constant(body.unit.function(function)), signature(function));
    }

    /** Returns a list of the functions that an indirect call may reach. */
    public final Symbol.Functions callTargets(PtxFunction... functions) {
        if (functions.length == 0) {
            throw new IllegalArgumentException("a list of call targets needs at least one function");
        }
        List<Operand.Function> names =
                Stream.of(functions).map(body.unit::function).toList();
        return new Symbol.Functions(
                body.declare(new Operand.Functions(body.nextListName(), names)),
                Stream.of(functions).map(KernelBuilder::signature).toList());
    }

    /** Returns the signature of the functions that an indirect call may reach. */
    public final Symbol.Prototype prototype(List<Type<?>> inputs, List<Type<?>> results) {
        Symbol.Signature signature = Symbol.Signature.of(results, inputs);
        return new Symbol.Prototype(
                body.declare(
                        new Operand.Prototype(body.nextListName(), signature.resultBits(), signature.parameterBits())),
                signature);
    }

    private static Symbol.Signature signature(PtxFunction function) {
        return Symbol.Signature.of(function.results(), function.inputs());
    }

    /** Returns a variable as what a chain of {@code call} writes. A narrow result arrives in 32 bits. */
    public final Symbol.Results results(Var<? extends Reg> variable) {
        return new Symbol.Results(list(variable.registers(body).stream()));
    }

    /** Returns the list of registers that a chain of {@code call} passes. */
    public final Symbol.Arguments arguments(Reg... registers) {
        return new Symbol.Arguments(list(Stream.of(registers).map(register -> Calls.widened(body, stored(register)))));
    }

    private Value list(Stream<Operand.Register> registers) {
        return body.value(new Operand.RegisterList(registers.toList()));
    }
}
