package org.ptxsmith.runtime;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ptxsmith.runtime.table.Instruction;

/** What a kernel needs besides instructions: parameters, constants and memory. The generated {@code Ptx} extends it. */
public abstract class KernelBuilder {
    private static final Pattern IDENTIFIER = Pattern.compile("[A-Za-z][\\w$]*|[_$][\\w$]+");

    private final Body body = new Body();

    protected KernelBuilder() {}

    /** Runs the code on the builder, and returns the kernel that it made. */
    protected static <B extends KernelBuilder> Kernel build(String name, B builder, Consumer<B> code) {
        if (!IDENTIFIER.matcher(name).matches()) {
            throw new IllegalArgumentException("\"" + name + "\" is not a PTX identifier");
        }
        code.accept(builder);
        return builder.body().build(name);
    }

    /** Returns the control flow of this builder, whose device functions get theirs from {@code builders}. */
    protected final <B extends KernelBuilder> ControlFlow<B> flow(Supplier<B> builders) {
        return new ControlFlow<>(body, builders);
    }

    final Body body() {
        return body;
    }

    /** Starts a call of the instruction. */
    protected final Chain start(Instruction instruction) {
        return new Chain(body, instruction, List.of(), "", "", Map.of());
    }

    /** Adds a parameter, and returns its value. A {@link Pred} is passed as a byte, which is true unless it is 0. */
    public final <T extends Reg> T param(Type<T> type) {
        return read(type, "param", body.parameter(size(type)));
    }

    /** Adds a parameter that points to global memory. */
    public final Ptr<Global> pointerParam() {
        return new Ptr<>(
                Space.GLOBAL,
                body.compute(Long.SIZE, "cvta.to.global.u64", param(Type.U64).toString()),
                0);
    }

    /** Adds a parameter that holds an address within the state space, as a number of the space's width. */
    public final <S extends Space> Ptr<S> pointerParam(S space) {
        Reg address = space.bits() == Long.SIZE ? param(Type.U64) : param(Type.U32);
        return new Ptr<>(space, address.value(), 0);
    }

    /** Adds a parameter of so many bytes, such as a struct, and returns its address. */
    public final Ptr<Param> arrayParam(int bytes, int alignment) {
        checkSize(bytes, alignment);
        return new Ptr<>(Space.PARAM, new Value(body, body.arrayParameter(bytes, alignment)), 0);
    }

    /** Declares a variable in the shared, local, global, const or param space. The alignment is a power of two. */
    public final <S extends Space> Ptr<S> allocate(S space, int bytes, int alignment) {
        if (!List.of(Space.SHARED, Space.LOCAL, Space.GLOBAL, Space.CONST, Space.PARAM)
                .contains(space)) {
            throw new IllegalArgumentException(
                    "a kernel can declare shared, local, global, const or param memory, but not " + space);
        }
        checkSize(bytes, alignment);
        return new Ptr<>(space, body.variable(space.toString(), bytes, alignment), 0);
    }

    private static void checkSize(int bytes, int alignment) {
        if (bytes < 1 || alignment < 1 || Integer.bitCount(alignment) != 1) {
            throw new IllegalArgumentException("cannot allocate " + bytes + " bytes aligned to " + alignment);
        }
    }

    /** Declares a {@code .texref} variable of the module, which the host finds by its name. */
    public final Symbol.Texture texture(String name) {
        return new Symbol.Texture(opaque("texref", name));
    }

    /**
     * Declares a {@code .samplerref} variable. That puts the module in independent texturing mode, where each lookup
     * must name a sampler.
     */
    public final Symbol.Sampler sampler(String name) {
        return new Symbol.Sampler(opaque(Body.SAMPLER, name));
    }

    /** Declares a {@code .surfref} variable. */
    public final Symbol.Surface surface(String name) {
        return new Symbol.Surface(opaque("surfref", name));
    }

    private Value opaque(String type, String name) {
        // A name like those that the builder makes could be hidden by one of them.
        if (!name.matches("[A-Za-z]\\w*|_\\w+") || name.matches("param\\d+|(shared|local|global|const|param)_\\d+")) {
            throw new IllegalArgumentException("\"" + name + "\" cannot be the name of a ." + type + " variable");
        }
        return body.opaque(type, name);
    }

    /** Adds a directive to the kernel's heading, such as {@code .maxntid 128}. */
    public final void directive(String text) {
        if (!text.matches("\\.[a-z_]+[0-9, ]*")) {
            throw new IllegalArgumentException("\"" + text + "\" is not a directive with numbers");
        }
        body.directive(text);
    }

    /** Returns the thread's index in the grid, along x. */
    public final U32 globalIndex() {
        String terms = Stream.of("%ctaid.x", "%ntid.x", "%tid.x")
                .map(register -> body.compute(Integer.SIZE, "mov.u32", register).text())
                .collect(joining(", "));
        return Type.U32.wrap(body.compute(Integer.SIZE, "mad.lo.u32", terms));
    }

    /** Returns a constant. */
    public final U32 u32(int value) {
        return constant(Type.U32, value);
    }

    /** Returns a constant. */
    public final S32 s32(int value) {
        return constant(Type.S32, value);
    }

    /** Returns a constant. */
    public final U64 u64(long value) {
        return constant(Type.U64, value);
    }

    /** Returns a constant. */
    public final S64 s64(long value) {
        return constant(Type.S64, value);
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
    public final <T extends Reg> T constant(Type<T> type, long bits) {
        return Constants.of(body, type, bits);
    }

    /** Returns the register with a byte selector, as video instructions take it: {@code bytes(a, 3, 2, 1, 0)} is {@code a.b3210}. */
    public final <T extends Reg> T bytes(T register, int... indices) {
        return decorated(register, register.value().minus(), Value.selector('b', indices));
    }

    /** Returns the register with a half-word selector: {@code halves(a, 1, 0)} is {@code a.h10}. */
    public final <T extends Reg> T halves(T register, int... indices) {
        return decorated(register, register.value().minus(), Value.selector('h', indices));
    }

    /** Returns the register with a minus sign, for an operand that PTX writes as {@code {-}a}. */
    public final <T extends Reg> T negated(T register) {
        return decorated(register, !register.value().minus(), register.value().selector());
    }

    @SuppressWarnings("unchecked") // A register's type makes registers of its own class.
    private static <T extends Reg> T decorated(T register, boolean minus, String selector) {
        return (T) register.type()
                .wrap(new Value(register.value().body(), register.value().text(), minus, selector));
    }

    /** Returns the address as a number, for an instruction that takes it without brackets. */
    public final <T extends Reg> T address(Ptr<?> pointer, Type<T> type) {
        int bits = checkWidth(pointer.space(), type);
        return type.wrap(body.compute(bits, "add.u" + bits, pointer.register(body) + ", " + pointer.offset()));
    }

    /** Returns the address in the space that the number stands for. */
    public final <S extends Space> Ptr<S> pointer(S space, Reg address) {
        checkWidth(space, address.type());
        return new Ptr<>(space, new Value(body, address.value().in(body, "the address")), 0);
    }

    private static int checkWidth(Space space, Type<?> type) {
        if (space.bits() != type.bits()) {
            throw new IllegalArgumentException(
                    "a " + space + " address has " + space.bits() + " bits, so it is not a " + type);
        }
        return space.bits();
    }

    /** Returns {@code _}, for an element of a vector that a store is to skip. */
    public final <T extends Reg> T sink(Type<T> type) {
        return type.wrap(new Value(body, Value.SINK));
    }

    /** Returns a vector of new registers that hold 0, such as an accumulator. */
    public final <T extends Reg> Vec<T> zeros(Type<T> type, int count) {
        return new Vec<>(Stream.generate(() -> constant(type, 0)).limit(count).toList());
    }

    /** Reads a value of any type with a plain load. */
    public final <T extends Reg> T load(Ptr<Global> from, Type<T> type) {
        return read(type, "global", from.in(body, "the address"));
    }

    /** Reads consecutive values of any type, with a plain load for each. */
    public final <T extends Reg> Vec<T> load(Ptr<Global> from, Type<T> type, int count) {
        return new Vec<>(IntStream.range(0, count)
                .mapToObj(i -> load(from.plus(i * size(type)), type))
                .toList());
    }

    /** Writes a value of any type with a plain store. A {@link Pred} is written as a byte. */
    public final void store(Ptr<Global> to, Reg value) {
        String register = value.value().in(body, "the value");
        if (value instanceof Pred) {
            register = body.compute(Short.SIZE, "selp.b16", "1, 0, " + register).text();
        }
        body.add(body.guard() + "st.global.b" + size(value.type()) * Byte.SIZE + " [" + to.in(body, "the address")
                + "], " + register + ";");
        Constants.requireWidth(body, value.type());
    }

    /** Writes consecutive values, with a plain store for each. */
    public final void store(Ptr<Global> to, Vec<?> values) {
        for (int i = 0; i < values.size(); i++) {
            store(to.plus(i * size(values.get(i).type())), values.get(i));
        }
    }

    private <T extends Reg> T read(Type<T> type, String space, String address) {
        String load = (space.equals("param") ? "" : body.guard()) + "ld." + space + ".b" + size(type) * Byte.SIZE;
        if (type.bits() == 1) {
            return type.wrap(body.compute(
                    1,
                    "setp.ne.b16",
                    body.compute(Short.SIZE, load, "[" + address + "]").text() + ", 0"));
        }
        Constants.requireWidth(body, type);
        return type.wrap(body.compute(type.bits(), load, "[" + address + "]"));
    }

    private static int size(Type<?> type) {
        return Math.ceilDiv(type.bits(), Byte.SIZE);
    }
}
