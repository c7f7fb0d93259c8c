package org.ptxsmith.runtime;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static java.lang.foreign.ValueLayout.JAVA_DOUBLE;
import static java.lang.foreign.ValueLayout.JAVA_FLOAT;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;
import static java.lang.foreign.ValueLayout.JAVA_SHORT;

import java.lang.foreign.MemorySegment;
import org.jspecify.annotations.Nullable;
import org.ptxsmith.runtime.spi.Backend;

/**
 * A parameter of a kernel, as a launch fills it. No value is ever rounded, cut or read as another kind of number.
 *
 * @param what names the parameter in messages
 */
record ArgumentSlot(String what, Kind kind, int bytes, int offset) {
    /** What a parameter takes. */
    enum Kind {
        POINTER("a DeviceBuffer or null"),
        UNSIGNED("an integer that fits it"),
        SIGNED("an integer that fits it"),
        /** Compilers write .u32 for an int too. */
        INTEGER("an integer that fits it"),
        BITS("an integer that fits it, or a float of its width"),
        /** A float that Java lacks, or several values in one. */
        ENCODED("its bits, as an integer of its width"),
        FLOAT("a float"),
        PREDICATE("a boolean"),
        BYTES("a byte[] or MemorySegment of its size"),
        TENSOR_MAP("a TensorMap");

        private final String takes;

        Kind(String takes) {
            this.takes = takes;
        }
    }

    void put(MemorySegment to, @Nullable Object value, Backend backend) {
        if (kind == Kind.POINTER && isOnHost(value)) {
            throw refusal("the host's memory; device.copyOf(...) makes a buffer of that");
        }
        switch (value) {
            case null -> putAddress(to, 0, "null");
            case DeviceBuffer buffer -> putAddress(to, buffer.address(), buffer);
            case Byte number -> putInteger(to, number, Byte.BYTES);
            case Short number -> putInteger(to, number, Short.BYTES);
            case Integer number -> putInteger(to, number, Integer.BYTES);
            case Long number -> putInteger(to, number, Long.BYTES);
            case Float number -> putFloat(to, number);
            case Double number -> putDouble(to, number);
            case Boolean truth -> {
                accept(bytes == 1 && (kind == Kind.PREDICATE || kind == Kind.INTEGER || kind == Kind.BITS), truth);
                to.set(JAVA_BYTE, 0, (byte) (truth ? 1 : 0));
            }
            case byte[] array -> put(to, MemorySegment.ofArray(array), backend);
            case MemorySegment segment -> {
                accept(isArray() && segment.byteSize() == bytes, segment.byteSize() + " bytes");
                to.copyFrom(segment);
            }
            case TensorMap map -> {
                accept(isArray() && bytes == TensorMap.BYTES, "a TensorMap");
                map.check();
                backend.encode(map, to);
            }
            default -> throw refusal("a " + value.getClass().getSimpleName());
        }
    }

    private static boolean isOnHost(@Nullable Object value) {
        return value != null && (value.getClass().isArray() || value instanceof MemorySegment);
    }

    private boolean isArray() {
        return kind == Kind.BYTES || kind == Kind.TENSOR_MAP;
    }

    private void putAddress(MemorySegment to, long address, Object given) {
        boolean holdsAddress =
                kind == Kind.POINTER || kind == Kind.UNSIGNED || kind == Kind.INTEGER || kind == Kind.BITS;
        accept(holdsAddress && bytes == Long.BYTES, given);
        to.set(JAVA_LONG, 0, address);
    }

    /** An integer of the parameter's own width gives its bits, which is how Java writes a large unsigned number. */
    void putInteger(MemorySegment to, long value, int javaBytes) {
        int spare = Long.SIZE - bytes * Byte.SIZE;
        boolean asSigned = value << spare >> spare == value;
        boolean asUnsigned = javaBytes == bytes || (value >= 0 && value << spare >>> spare == value);
        boolean fits = switch (kind) {
            case SIGNED -> asSigned;
            case UNSIGNED -> asUnsigned;
            case INTEGER, BITS -> asSigned || asUnsigned;
            case ENCODED -> javaBytes == bytes;
            default -> false;
        };
        if (!fits) {
            throw refusal("the " + javaBytes * Byte.SIZE + "-bit integer " + value);
        }
        switch (bytes) {
            case Byte.BYTES -> to.set(JAVA_BYTE, 0, (byte) value);
            case Short.BYTES -> to.set(JAVA_SHORT, 0, (short) value);
            case Integer.BYTES -> to.set(JAVA_INT, 0, (int) value);
            default -> to.set(JAVA_LONG, 0, value);
        }
    }

    void putFloat(MemorySegment to, float value) {
        if (kind == Kind.FLOAT && bytes == Double.BYTES) {
            putDouble(to, value);
        } else if (holdsFloatOf(Float.BYTES)) {
            to.set(JAVA_FLOAT, 0, value);
        } else {
            throw refusal("the float " + value);
        }
    }

    void putDouble(MemorySegment to, double value) {
        if (!holdsFloatOf(Double.BYTES)) {
            throw refusal("the double " + value);
        }
        to.set(JAVA_DOUBLE, 0, value);
    }

    private boolean holdsFloatOf(int width) {
        return bytes == width && (kind == Kind.FLOAT || kind == Kind.BITS);
    }

    private void accept(boolean condition, Object given) {
        if (!condition) {
            throw refusal(given);
        }
    }

    String expectation() {
        return what + " takes " + (kind == Kind.FLOAT && bytes == Double.BYTES ? "a float or a double" : kind.takes);
    }

    private IllegalArgumentException refusal(Object given) {
        return new IllegalArgumentException(expectation() + ", not " + given);
    }
}
