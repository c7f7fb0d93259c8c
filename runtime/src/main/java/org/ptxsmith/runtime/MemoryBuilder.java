package org.ptxsmith.runtime;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.ptxsmith.runtime.code.Operand;

/** The part of a {@link KernelBuilder} that declares parameters and memory, and reads and writes them. */
public abstract class MemoryBuilder extends ValueBuilder {
    /** What the instructions need of the parameter. */
    private static final int TENSOR_MAP_ALIGNMENT = 64;

    /** Enough for a vector load of any four elements of 32 bits. */
    private static final int ARRAY_ALIGNMENT = 16;

    MemoryBuilder(Body body) {
        super(body);
    }

    /** Adds a parameter, and returns its value. A {@link Pred} is passed as a byte, which is true unless it is 0. */
    public final <T extends Reg> T param(Type<T> type) {
        return param(null, type);
    }

    /** The same, with a name for the PTX and for messages. */
    public final <T extends Reg> T param(@Nullable String name, Type<T> type) {
        return load(parameter(name, Parameter.Kind.VALUE, type, type.bytes(), type.bytes()), type);
    }

    /** Adds a parameter that points to global memory. */
    public final Ptr<Global> pointerParam() {
        return globalPointer(null);
    }

    /** The same, with a name for the PTX and for messages. */
    public final Ptr<Global> pointerParam(String name) {
        return globalPointer(name);
    }

    /** Adds a parameter that holds an address within the state space, as a number of the space's width. */
    public final <S extends Space> Ptr<S> pointerParam(S space) {
        if (space.equals(Space.GENERIC) || space.equals(Space.GLOBAL)) {
            return new Ptr<>(space, pointerValue(null), 0);
        }
        return pointer(space, space.bits() == Long.SIZE ? param(Type.U64) : param(Type.U32));
    }

    private Ptr<Global> globalPointer(@Nullable String name) {
        Operand generic = pointerValue(name).operand();
        return new Ptr<>(
                Space.GLOBAL, body.value(body.plain.compute(Long.SIZE, "cvta.to.global.u64 p, a", generic)), 0);
    }

    private Value pointerValue(@Nullable String name) {
        return load(parameter(name, Parameter.Kind.POINTER, Type.U64, Long.BYTES, Long.BYTES), Type.U64)
                .value();
    }

    /** Adds a parameter of so many bytes, such as a struct, and returns its address. */
    public final Ptr<Param> arrayParam(int bytes, int alignment) {
        return arrayParam(null, bytes, alignment);
    }

    /** The same, with a name for the PTX and for messages. */
    public final Ptr<Param> arrayParam(@Nullable String name, int bytes, int alignment) {
        return parameter(name, Parameter.Kind.BYTES, null, bytes, alignment);
    }

    /** Adds a tensor map as a grid constant, and returns the generic address that the tensor copies take. */
    public final Ptr<Generic> tensorMapParam() {
        return tensorMapParam(null);
    }

    /** The same, with a name for the PTX and for messages. */
    public final Ptr<Generic> tensorMapParam(@Nullable String name) {
        return parameter(name, Parameter.Kind.TENSOR_MAP, null, TensorMap.BYTES, TENSOR_MAP_ALIGNMENT)
                .generic();
    }

    private Ptr<Param> parameter(
            @Nullable String name, Parameter.Kind kind, @Nullable Type<?> type, int bytes, int alignment) {
        Operand variable = body.entryUnit("kernel parameters").parameter(name, kind, type, bytes, alignment);
        return new Ptr<>(Space.PARAM, body.constant(variable), 0);
    }

    /** Declares an array in shared memory, aligned to 16 bytes. */
    public final Ptr<Shared> sharedArray(Type<?> type, int count) {
        return allocate(Space.SHARED, Math.multiplyExact(type.bytes(), count), ARRAY_ALIGNMENT);
    }

    /** Declares an array in the thread's local memory, aligned to 16 bytes. */
    public final Ptr<Local> localArray(Type<?> type, int count) {
        return allocate(Space.LOCAL, Math.multiplyExact(type.bytes(), count), ARRAY_ALIGNMENT);
    }

    /** Declares a variable in the shared, local, global, const or param space. The alignment is a power of two. */
    public final <S extends Space> Ptr<S> allocate(S space, int bytes, int alignment) {
        if (space.word().isEmpty() || space.equals(Space.SHARED_CLUSTER)) {
            throw new IllegalArgumentException(
                    "a kernel can declare shared, local, global, const or param memory, but not " + space);
        }
        return new Ptr<>(space, body.declare(body.unit.variable(space, bytes, alignment, List.of())), 0);
    }

    /**
     * Declares the shared memory whose size the launch gives. It may be larger than the 48 KB that the shared variables
     * can have. A kernel has one such piece.
     *
     * @param leastBytes what every launch must give, and gives unless it is told more
     */
    public final Ptr<Shared> dynamicShared(int leastBytes, int alignment) {
        Operand variable = body.entryUnit("dynamic shared memory").dynamicShared(leastBytes, alignment);
        return new Ptr<>(Space.SHARED, body.constant(variable), 0);
    }

    /** Declares an array in constant memory with these values, aligned to 16 bytes. */
    public final Ptr<Const> constArray(byte[] values) {
        List<Byte> bytes = new ArrayList<>(values.length);
        for (byte value : values) {
            bytes.add(value);
        }
        return new Ptr<>(
                Space.CONST, body.declare(body.unit.variable(Space.CONST, values.length, ARRAY_ALIGNMENT, bytes)), 0);
    }

    /** Declares an array in constant memory with these values, aligned to 16 bytes. */
    public final Ptr<Const> constArray(short[] values) {
        return constArray(
                values.length, Short.BYTES, bytes -> bytes.asShortBuffer().put(values));
    }

    /** Declares an array in constant memory with these values, aligned to 16 bytes. */
    public final Ptr<Const> constArray(int[] values) {
        return constArray(
                values.length, Integer.BYTES, bytes -> bytes.asIntBuffer().put(values));
    }

    /** Declares an array in constant memory with these values, aligned to 16 bytes. */
    public final Ptr<Const> constArray(long[] values) {
        return constArray(
                values.length, Long.BYTES, bytes -> bytes.asLongBuffer().put(values));
    }

    /** Declares an array in constant memory with these values, aligned to 16 bytes. */
    public final Ptr<Const> constArray(float[] values) {
        return constArray(
                values.length, Float.BYTES, bytes -> bytes.asFloatBuffer().put(values));
    }

    /** Declares an array in constant memory with these values, aligned to 16 bytes. */
    public final Ptr<Const> constArray(double[] values) {
        return constArray(
                values.length, Double.BYTES, bytes -> bytes.asDoubleBuffer().put(values));
    }

    private Ptr<Const> constArray(int count, int elementBytes, Consumer<ByteBuffer> fill) {
        byte[] bytes = new byte[Math.multiplyExact(count, elementBytes)];
        fill.accept(ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN));
        return constArray(bytes);
    }

    /** Declares a {@code .texref} variable of the module. A {@link Device} has no call that binds one. */
    public final Symbol.Texture texture(String name) {
        return new Symbol.Texture(body.constant(body.unit.opaque(name, "texref")));
    }

    /**
     * Declares a {@code .samplerref} variable. That puts the module in independent texturing mode, where each lookup
     * must name a sampler.
     */
    public final Symbol.Sampler sampler(String name) {
        body.unit.checkOpen();
        body.unit.requirements.addTexturing(Requirements.INDEPENDENT, "the sampler " + name);
        return new Symbol.Sampler(body.constant(body.unit.opaque(name, "samplerref")));
    }

    /** Declares a {@code .surfref} variable. */
    public final Symbol.Surface surface(String name) {
        return new Symbol.Surface(body.constant(body.unit.opaque(name, "surfref")));
    }

    /** Returns the address as a number, for an instruction that takes it without brackets. */
    public final <T extends Reg> T address(Ptr<?> pointer, Type<T> type) {
        Ptr.checkWidth(pointer.space(), type);
        return type.wrap(body.value(pointer.inRegister(body)));
    }

    /** Returns the address in the space that the number stands for. */
    public final <S extends Space> Ptr<S> pointer(S space, Reg address) {
        Ptr.checkWidth(space, address.type());
        return new Ptr<>(space, body.value(address.value().in(body, "the address")), 0);
    }

    /** Reads a value of any type with a plain load. A {@link Pred} is a byte, which is true unless it is 0. */
    public final <T extends Reg> T load(Ptr<? extends Space.NotTensorMemory> from, Type<T> type) {
        return type.wrap(body.value(body.plain.load(from.in(body), type)));
    }

    /** Reads consecutive values of any type, with a plain load for each. */
    public final <T extends Reg> Vec<T> load(Ptr<? extends Space.NotTensorMemory> from, Type<T> type, int count) {
        return Vec.generate(count, i -> load(from.plus(i * type.bytes()), type));
    }

    /** Writes a value of any type with a plain store. A {@link Pred} is written as a byte. */
    public final <S extends Space & Space.NotConst & Space.NotParam & Space.NotTensorMemory> void store(
            Ptr<S> to, Reg value) {
        body.plain.store(to.in(body), value.type(), stored(value));
    }

    /** Writes consecutive values, with a plain store for each. */
    public final <S extends Space & Space.NotConst & Space.NotParam & Space.NotTensorMemory> void store(
            Ptr<S> to, Vec<?> values) {
        for (int i = 0; i < values.size(); i++) {
            store(to.plus(i * values.get(i).type().bytes()), values.get(i));
        }
    }
}
