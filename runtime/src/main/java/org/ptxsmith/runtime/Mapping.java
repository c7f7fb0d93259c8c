package org.ptxsmith.runtime;

import static java.util.stream.Collectors.joining;

import java.lang.foreign.MemorySegment;
import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.List;

/** Runs a {@link PtxFunction} over Java arrays. */
final class Mapping {
    private static final int BLOCK = 128;

    private Mapping() {}

    static <A> A toOne(Device device, PtxFunction function, Class<A> result, Object[] inputs) {
        if (function.results().size() != 1) {
            throw new IllegalArgumentException("the function returns " + function.results() + "; use mapAll");
        }
        // The result's class may come from the inputs, so a wrong input is the cause to name.
        int count = count(function.inputs(), inputs);
        Type<?> type = function.results().getFirst();
        if (!arraysFor(type).contains(result)) {
            throw new IllegalArgumentException("the function returns " + type + ", which is no "
                    + result.getSimpleName() + "; write map(function, "
                    + arraysFor(type).getFirst().getSimpleName() + ".class, ...)");
        }
        return result.cast(run(device, function, List.of(result), inputs, count).getFirst());
    }

    static List<Object> toAll(Device device, PtxFunction function, Object[] inputs) {
        List<Class<?>> results = function.results().stream()
                .<Class<?>>map(type -> arraysFor(type).getFirst())
                .toList();
        return run(device, function, results, inputs, count(function.inputs(), inputs));
    }

    /** The arrays that hold a type, the usual one first. An int is never silently read as a float. */
    private static List<Class<?>> arraysFor(Type<?> type) {
        boolean isFloat = type == Type.F32 || type == Type.F64;
        boolean isEither = type.kind() == Type.Kind.BITS || type == Type.TF32;
        Class<?> floats = type.bits() == Float.SIZE ? float[].class : double[].class;
        return switch (type.bits()) {
            case 1 -> List.of(boolean[].class);
            case Byte.SIZE -> List.of(byte[].class);
            case Short.SIZE -> List.of(short[].class);
            case Integer.SIZE, Long.SIZE -> {
                Class<?> integers = type.bits() == Integer.SIZE ? int[].class : long[].class;
                yield isFloat ? List.of(floats) : isEither ? List.of(integers, floats) : List.of(integers);
            }
            default -> List.of(long[].class);
        };
    }

    /** A 128-bit value is two longs, the low one first. */
    private static int slots(Type<?> type) {
        return Math.ceilDiv(type.bits(), Long.SIZE);
    }

    private static List<Object> run(
            Device device, PtxFunction function, List<Class<?>> arrays, Object[] inputs, int count) {
        List<DeviceBuffer> buffers = new ArrayList<>();
        try {
            for (Object input : inputs) {
                buffers.add(device.copyOf(segment(input)));
            }
            function.results().forEach(type -> buffers.add(device.allocate((long) count * type.bytes())));
            List<Object> arguments = new ArrayList<>(buffers);
            arguments.add(count);
            device.launch(function.elementwise(), Grid.covering(count, BLOCK), arguments.toArray());
            List<Object> results = new ArrayList<>();
            for (int i = 0; i < arrays.size(); i++) {
                int length = Math.multiplyExact(count, slots(function.results().get(i)));
                results.add(read(buffers.get(inputs.length + i), arrays.get(i), length));
            }
            return results;
        } finally {
            buffers.forEach(DeviceBuffer::close);
        }
    }

    private static int count(List<Type<?>> types, Object[] inputs) {
        if (inputs.length != types.size() || inputs.length == 0) {
            throw new IllegalArgumentException("the function takes " + types + ", but " + inputs.length
                    + " arrays were given; it needs one for each input, and at least one");
        }
        int count = 0;
        for (int i = 0; i < inputs.length; i++) {
            Type<?> type = types.get(i);
            if (!arraysFor(type).contains(inputs[i].getClass())) {
                throw new IllegalArgumentException("input " + i + " is " + type + ", so it takes "
                        + arraysFor(type).stream().map(Class::getSimpleName).collect(joining(" or ")) + ", not "
                        + inputs[i].getClass().getSimpleName());
            }
            int length = Array.getLength(inputs[i]);
            count = i == 0 ? length / slots(type) : count;
            if (length != (long) count * slots(type)) {
                throw new IllegalArgumentException("input " + i + " has the length " + length + ", but needs "
                        + (long) count * slots(type) + ": each input has as many values as the first");
            }
        }
        return count;
    }

    private static Object read(DeviceBuffer buffer, Class<?> arrayClass, int length) {
        Object array = Array.newInstance(arrayClass.componentType(), length);
        if (array instanceof boolean[] truths) {
            byte[] bytes = buffer.toBytes();
            for (int i = 0; i < length; i++) {
                truths[i] = bytes[i] != 0;
            }
        } else {
            buffer.copyTo(segment(array));
        }
        return array;
    }

    private static MemorySegment segment(Object array) {
        return switch (array) {
            case byte[] values -> MemorySegment.ofArray(values);
            case short[] values -> MemorySegment.ofArray(values);
            case int[] values -> MemorySegment.ofArray(values);
            case long[] values -> MemorySegment.ofArray(values);
            case float[] values -> MemorySegment.ofArray(values);
            case double[] values -> MemorySegment.ofArray(values);
            default -> {
                boolean[] truths = (boolean[]) array;
                byte[] bytes = new byte[truths.length];
                for (int i = 0; i < bytes.length; i++) {
                    bytes[i] = (byte) (truths[i] ? 1 : 0);
                }
                yield MemorySegment.ofArray(bytes);
            }
        };
    }
}
