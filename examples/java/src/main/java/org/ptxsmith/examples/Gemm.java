package org.ptxsmith.examples;

import java.util.Random;
import java.util.function.IntFunction;
import org.ptxsmith.bindings.Ptx;
import org.ptxsmith.runtime.Device;
import org.ptxsmith.runtime.DeviceBuffer;
import org.ptxsmith.runtime.DeviceModule;
import org.ptxsmith.runtime.F32;
import org.ptxsmith.runtime.Global;
import org.ptxsmith.runtime.Grid;
import org.ptxsmith.runtime.Ptr;
import org.ptxsmith.runtime.U32;
import org.ptxsmith.runtime.Vec;

/**
 * What the two products C = A * transpose(B) share. A and B hold halves, with K along their rows, and C holds floats. A
 * block of four warps makes one tile of C, and each warp 16 rows of that. The sizes are multiples of the tile's.
 */
abstract class Gemm implements Example {
    static final int TILE = 64;
    static final int THREADS = 128;
    static final int HALF_BYTES = 2;

    static final int ROWS = 128;
    static final int COLUMNS = 192;
    static final int DEPTH = 320;

    static U32 firstRow(Ptx k) {
        return k.mul().lo().u32(k.getSregCtaidY(), TILE);
    }

    static U32 firstColumn(Ptx k) {
        return k.mul().lo().u32(k.getSregCtaidX(), TILE);
    }

    /** The first of the warp's rows within the tile. */
    static U32 warpRow(Ptx k) {
        return k.mul().lo().u32(k.div().u32(k.getSregTidX(), 32), 16);
    }

    /**
     * Stores the tile. Of each 8 columns a lane has four sums: two neighbours in one row, and the two that are 8 rows
     * below. That holds for both mma and wgmma.
     */
    static void store(Ptx k, Ptr<Global> c, U32 columns, IntFunction<Vec<F32>> sums) {
        U32 lane = k.getSregLaneid();
        U32 row = k.add().u32(k.add().u32(firstRow(k), warpRow(k)), k.div().u32(lane, 4));
        U32 column = k.mad().lo().u32(k.rem().u32(lane, 4), k.u32(2), firstColumn(k));
        Ptr<Global> upper = c.plus(k.mad().lo().u32(row, columns, column), Float.BYTES);
        Ptr<Global> lower = upper.plus(columns, 8 * Float.BYTES);
        for (int group = 0; group < TILE / 8; group++) {
            Vec<F32> four = sums.apply(group);
            k.st().v2().f32(upper.plus(8 * group * Float.BYTES), four.slice(0, 2));
            k.st().v2().f32(lower.plus(8 * group * Float.BYTES), four.slice(2, 2));
        }
    }

    /** What the kernel takes for A or for B. */
    abstract Object argument(DeviceBuffer matrix, int rows);

    @Override
    public final String check(Device device) {
        short[] a = randomMatrix(ROWS, 3);
        short[] b = randomMatrix(COLUMNS, 4);
        Grid grid = Grid.of(Grid.Dim.of(COLUMNS / TILE, ROWS / TILE), Grid.Dim.of(THREADS));
        try (DeviceModule module = device.load(kernel());
                DeviceBuffer deviceA = device.copyOf(a);
                DeviceBuffer deviceB = device.copyOf(b);
                DeviceBuffer c = device.allocate(ROWS * COLUMNS * Float.BYTES)) {
            module.launch(grid, argument(deviceA, ROWS), argument(deviceB, COLUMNS), c, COLUMNS, DEPTH);
            Results.expect("C", product(a, b), c.toFloats());
        }
        return "a product of " + ROWS + " x " + COLUMNS + " x " + DEPTH + " equals the CPU's";
    }

    /** Small positive whole numbers, so that every sum is exact in any order. */
    private static short[] randomMatrix(int rows, long seed) {
        Random random = new Random(seed);
        short[] matrix = new short[rows * DEPTH];
        for (int i = 0; i < matrix.length; i++) {
            matrix[i] = Float.floatToFloat16((float) random.nextInt(1, 10));
        }
        return matrix;
    }

    private static float[] product(short[] a, short[] b) {
        float[] c = new float[ROWS * COLUMNS];
        for (int row = 0; row < ROWS; row++) {
            for (int column = 0; column < COLUMNS; column++) {
                for (int i = 0; i < DEPTH; i++) {
                    c[row * COLUMNS + column] +=
                            Float.float16ToFloat(a[row * DEPTH + i]) * Float.float16ToFloat(b[column * DEPTH + i]);
                }
            }
        }
        return c;
    }
}
