package org.ptxsmith.examples;

import java.util.Random;
import java.util.stream.IntStream;
import org.ptxsmith.bindings.Ptx;
import org.ptxsmith.runtime.Device;
import org.ptxsmith.runtime.DeviceBuffer;
import org.ptxsmith.runtime.Global;
import org.ptxsmith.runtime.Grid;
import org.ptxsmith.runtime.Kernel;
import org.ptxsmith.runtime.Ptr;
import org.ptxsmith.runtime.S32;
import org.ptxsmith.runtime.Type;
import org.ptxsmith.runtime.U32;
import org.ptxsmith.runtime.Var;

/** The sum of an array. Each thread adds up its share, each warp its threads, and the warps meet in one counter. */
final class WarpReduction implements Example {
    private static final int THREADS = 128;
    private static final int WHOLE_WARP = -1;

    private static final Kernel KERNEL = Ptx.kernel("warpReduction", k -> {
        k.heading().threads(THREADS);
        Ptr<Global> values = k.pointerParam("values");
        U32 count = k.param("count", Type.U32);
        Ptr<Global> total = k.pointerParam("total");

        Var<S32> share = k.variable(k.s32(0));
        k.forRange(k.globalIndex(), count, k.globalSize(), i -> {
            S32 value = k.ld().s32(values.plus(i, Integer.BYTES));
            share.set(k.add().s32(share.get(), value));
        });

        S32 sum = warpSum(k, share.get());
        k.when(k.setp().eq().u32(k.getSregLaneid(), 0), () -> k.red().add().s32(total, sum));
    });

    /** Every lane gets the sum. The loop is Java's, so the kernel has five shuffles in a row. */
    private static S32 warpSum(Ptx k, S32 mine) {
        S32 sum = mine;
        for (int distance = 16; distance > 0; distance /= 2) {
            S32 other = k.shflSync().bfly().b32(sum, k.u32(distance), k.u32(31), WHOLE_WARP);
            sum = k.add().s32(sum, other);
        }
        return sum;
    }

    @Override
    public Kernel kernel() {
        return KERNEL;
    }

    @Override
    public String check(Device device) {
        int[] values = new Random(2).ints(50_001, -1000, 1000).toArray();
        int expected = IntStream.of(values).sum();
        try (DeviceBuffer input = device.copyOf(values);
                DeviceBuffer total = device.allocate(Integer.BYTES)) {
            device.launch(KERNEL, Grid.of(24, THREADS), input, values.length, total);
            Results.expect("the sum", expected, total.toInts()[0]);
        }
        return values.length + " numbers add up to " + expected + ", as on the CPU";
    }
}
