package org.ptxsmith.runtime.cuda;

import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.List;
import org.ptxsmith.runtime.TensorMap;

/** Has the driver encode a tensor map. The constants of {@link TensorMap}'s enums stand in the order of the driver's. */
final class TensorMaps {
    private TensorMaps() {}

    /** Returns the driver's status. */
    static int encode(TensorMap map, MemorySegment to) {
        try (Arena arena = Arena.ofConfined()) {
            MemorySegment encoded = to.asSlice(0, CUtensorMap.LAYOUT);
            MemorySegment address = MemorySegment.ofAddress(map.buffer().address());
            int fill = map.nanFill()
                    ? CudaDriver.CU_TENSOR_MAP_FLOAT_OOB_FILL_NAN_REQUEST_ZERO_FMA
                    : CudaDriver.CU_TENSOR_MAP_FLOAT_OOB_FILL_NONE;
            return switch (map.piece()) {
                case TensorMap.Box box ->
                    CudaDriver.cuTensorMapEncodeTiled(
                            encoded,
                            code(map.element()),
                            map.sizes().size(),
                            address,
                            longs(arena, map.sizes()),
                            longs(arena, map.strides()),
                            ints(arena, box.sizes()),
                            ints(arena, map.steps()),
                            code(map.interleave()),
                            code(map.swizzle()),
                            code(map.promotion()),
                            fill);
                case TensorMap.Im2col column ->
                    CudaDriver.cuTensorMapEncodeIm2col(
                            encoded,
                            code(map.element()),
                            map.sizes().size(),
                            address,
                            longs(arena, map.sizes()),
                            longs(arena, map.strides()),
                            ints(arena, column.lowerCorner()),
                            ints(arena, column.upperCorner()),
                            column.channels(),
                            column.pixels(),
                            ints(arena, map.steps()),
                            code(map.interleave()),
                            code(map.swizzle()),
                            code(map.promotion()),
                            fill);
            };
        }
    }

    @SuppressWarnings("EnumOrdinal")
    private static int code(Enum<?> constant) {
        return constant.ordinal();
    }

    private static MemorySegment longs(Arena arena, List<Long> values) {
        return arena.allocateFrom(
                JAVA_LONG, values.stream().mapToLong(value -> value).toArray());
    }

    private static MemorySegment ints(Arena arena, List<Integer> values) {
        return arena.allocateFrom(
                JAVA_INT, values.stream().mapToInt(value -> value).toArray());
    }
}
