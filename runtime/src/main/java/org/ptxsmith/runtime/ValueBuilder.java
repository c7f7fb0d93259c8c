package org.ptxsmith.runtime;

import java.util.List;
import org.ptxsmith.runtime.code.Operand;

/** The part of a {@link KernelBuilder} that makes constants and variables, and decorates operands. */
public abstract class ValueBuilder {
    final Body body;

    ValueBuilder(Body body) {
        this.body = body;
    }

    /** Returns the thread's index in the grid, along x. */
    public final U32 globalIndex() {
        return Type.U32.wrap(body.value(body.plain.compute(
                Integer.SIZE, "mad.lo.u32 d, a, b, c", special("%ctaid.x"), special("%ntid.x"), special("%tid.x"))));
    }

    /** Returns how many threads the grid has along x, which is the step of a loop over all of them. */
    public final U32 globalSize() {
        return Type.U32.wrap(body.value(
                body.plain.compute(Integer.SIZE, "mul.lo.u32 d, a, b", special("%nctaid.x"), special("%ntid.x"))));
    }

    private Operand special(String name) {
        return body.plain.compute(Integer.SIZE, "mov.u32 d, a", new Operand.Special(name));
    }

    /** Returns a constant. */
    public final U32 u32(int value) {
        return fromBits(Type.U32, value);
    }

    /** Returns a constant. */
    public final S32 s32(int value) {
        return fromBits(Type.S32, value);
    }

    /** Returns a constant. */
    public final U64 u64(long value) {
        return fromBits(Type.U64, value);
    }

    /** Returns a constant. */
    public final S64 s64(long value) {
        return fromBits(Type.S64, value);
    }

    /** Returns a constant. */
    public final F32 f32(float value) {
        return Constants.of(body, Type.F32, value);
    }

    /** Returns a constant. */
    public final F64 f64(double value) {
        return Constants.of(body, Type.F64, value);
    }

    /** Returns a constant. */
    public final Pred pred(boolean value) {
        return Constants.of(body, Type.PRED, value);
    }

    /**
     * Returns a new register of any type with these bits.
     *
     * @throws IllegalArgumentException if they do not fit, as a signed or an unsigned number
     */
    public final <T extends Reg> T fromBits(Type<T> type, long bits) {
        return Constants.of(body, type, bits);
    }

    /** Returns a vector of new registers that hold 0, such as an accumulator. */
    public final <T extends Reg> Vec<T> zeros(Type<T> type, int count) {
        return Vec.generate(count, _ -> fromBits(type, 0));
    }

    /** Returns a new variable that holds the value. */
    public final <T extends Reg> Var<T> variable(T initial) {
        return new Var<>(body, initial, value -> List.of(stored(value)), parts -> like(initial, parts.getFirst()));
    }

    /** Returns a new variable that holds the vector. */
    public final <T extends Reg> Var<Vec<T>> variable(Vec<T> initial) {
        return new Var<>(
                body,
                initial,
                vector -> vector.registers().stream().map(this::stored).toList(),
                parts -> Vec.generate(parts.size(), i -> like(initial.get(i), parts.get(i))));
    }

    /** Returns a new variable that holds the address. */
    public final <S extends Space> Var<Ptr<S>> variable(Ptr<S> initial) {
        return new Var<>(
                body,
                initial,
                pointer -> List.of(pointer.inRegister(body)),
                parts -> new Ptr<>(initial.space(), parts.getFirst(), 0));
    }

    final Operand.Register stored(Reg value) {
        return value.value().register(body, "the value");
    }

    /** Returns the register with a byte selector, as video instructions take it: {@code bytes(a, 3, 2, 1, 0)} is {@code a.b3210}. */
    public final <T extends Reg> T bytes(T register, int... indices) {
        return decorated(register, register.value().isNegated(), Value.selector('b', indices));
    }

    /** Returns the register with a half-word selector: {@code halves(a, 1, 0)} is {@code a.h10}. */
    public final <T extends Reg> T halves(T register, int... indices) {
        return decorated(register, register.value().isNegated(), Value.selector('h', indices));
    }

    /** Returns the register with a minus sign, for an operand that PTX writes as {@code {-}a}. */
    public final <T extends Reg> T negated(T register) {
        return decorated(
                register, !register.value().isNegated(), register.value().selector());
    }

    private static <T extends Reg> T decorated(T register, boolean minus, String selector) {
        return like(register, register.value().decorated(minus, selector));
    }

    @SuppressWarnings("unchecked") // A register's type makes registers of its own class.
    static <T extends Reg> T like(T register, Value value) {
        return (T) register.type().wrap(value);
    }

    /** Returns {@code _}, for an element of a vector that a store is to skip. */
    public final <T extends Reg> T sink(Type<T> type) {
        return type.wrap(body.constant(new Operand.Sink()));
    }
}
