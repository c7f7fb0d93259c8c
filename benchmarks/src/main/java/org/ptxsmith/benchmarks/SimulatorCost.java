package org.ptxsmith.benchmarks;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.Arrays;
import java.util.List;
import org.ptxsmith.bindings.Ptx;
import org.ptxsmith.runtime.Device;
import org.ptxsmith.runtime.DeviceBuffer;
import org.ptxsmith.runtime.F32;
import org.ptxsmith.runtime.Global;
import org.ptxsmith.runtime.Grid;
import org.ptxsmith.runtime.Kernel;
import org.ptxsmith.runtime.Ptr;
import org.ptxsmith.runtime.Type;
import org.ptxsmith.runtime.U32;
import org.ptxsmith.simulator.Simulator;

/** saxpy on the simulator, beside a plain Java loop. */
final class SimulatorCost {
    private static final int ELEMENTS = 1_000_000;
    private static final int FEW = ELEMENTS / 100;
    private static final int ROUNDS = 60;
    private static final float FACTOR = 2;
    private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();

    private static final Kernel SAXPY = Ptx.kernel("saxpy", k -> {
        F32 a = k.param(Type.F32);
        Ptr<Global> x = k.pointerParam();
        Ptr<Global> y = k.pointerParam();
        U32 i = k.globalIndex();
        k.returnIf(k.setp().ge().u32(i, k.param(Type.U32)));
        Ptr<Global> mine = y.plus(i, Float.BYTES);
        k.st().f32(mine, k.fma().rn().f32(a, k.ld().f32(x.plus(i, Float.BYTES)), k.ld().f32(mine)));
    });

    private SimulatorCost() {}

    static List<Ratio> saxpy() throws Exception {
        float[] x = new float[ELEMENTS];
        float[] y = new float[ELEMENTS];
        for (int i = 0; i < ELEMENTS; i++) {
            x[i] = i % 1000;
        }
        try (Device device = Simulator.device()) {
            DeviceBuffer onDevice = device.copyOf(x);
            DeviceBuffer sums = device.copyOf(y);
            Runnable all = () -> device.launch(SAXPY, Grid.covering(ELEMENTS, 256), FACTOR, onDevice, sums, ELEMENTS);
            // Ten loops in a row, so that the best of them finds its arrays in the cache. With the last, they add
            // what one launch does, and exactly so, since the factors are powers of two.
            double[] times = Turns.least(ROUNDS, List.of(() -> milliseconds(all), () -> {
                double least = Double.POSITIVE_INFINITY;
                for (int i = 0; i < 10; i++) {
                    least = Math.min(least, milliseconds(() -> loop(FACTOR / 8, x, y)));
                }
                loop(-FACTOR / 4, x, y);
                return least;
            }));
            if (!Arrays.equals(sums.toFloats(), y)) {
                throw new IllegalStateException("the simulator and the loop disagree");
            }
            Runnable few = () -> device.launch(SAXPY, Grid.covering(FEW, 256), FACTOR, onDevice, sums, FEW);
            double[] memory = Turns.least(5, List.of(() -> kilobytes(all), () -> kilobytes(few)));
            return List.of(
                    new Ratio("saxpy of a million on the simulator", times[0], "a Java loop", times[1], "ms", 200),
                    new Ratio(
                            "memory that this launch allocates",
                            memory[0],
                            "a hundredth of the grid",
                            memory[1],
                            "KB",
                            1.1));
        }
    }

    private static void loop(float a, float[] x, float[] y) {
        for (int i = 0; i < y.length; i++) {
            y[i] += a * x[i];
        }
    }

    private static double milliseconds(Runnable work) {
        long start = THREADS.getCurrentThreadCpuTime();
        work.run();
        return (THREADS.getCurrentThreadCpuTime() - start) / 1e6;
    }

    private static double kilobytes(Runnable work) {
        long before = THREADS.getCurrentThreadAllocatedBytes();
        work.run();
        return (THREADS.getCurrentThreadAllocatedBytes() - before) / 1e3;
    }
}
