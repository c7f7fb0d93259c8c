package org.ptxsmith.examples;

import java.util.Random;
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

/** y = a * x + y, with one thread for each element. */
final class Saxpy implements Example {
    private static final Kernel KERNEL = Ptx.kernel("saxpy", k -> {
        F32 a = k.param("a", Type.F32);
        Ptr<Global> x = k.pointerParam("x");
        Ptr<Global> y = k.pointerParam("y");
        U32 count = k.param("count", Type.U32);

        U32 i = k.globalIndex();
        k.ifThen(k.setp().lt().u32(i, count), () -> {
            Ptr<Global> mine = y.plus(i, Float.BYTES);
            F32 sum = k.fma().rn().f32(a, k.ld().f32(x.plus(i, Float.BYTES)), k.ld().f32(mine));
            k.st().f32(mine, sum);
        });
    });

    @Override
    public Kernel kernel() {
        return KERNEL;
    }

    @Override
    public String check(Device device) {
        int count = 100_003;
        float a = 2.7f;
        float[] x = new float[count];
        float[] y = new float[count];
        float[] expected = new float[count];
        Random random = new Random(1);
        for (int i = 0; i < count; i++) {
            x[i] = random.nextFloat(-100, 100);
            y[i] = random.nextFloat(-100, 100);
            expected[i] = Math.fma(a, x[i], y[i]);
        }
        try (DeviceBuffer deviceX = device.copyOf(x);
                DeviceBuffer deviceY = device.copyOf(y)) {
            device.launch(KERNEL, Grid.covering(count, 256), a, deviceX, deviceY, count);
            Results.expect("y", expected, deviceY.toFloats());
        }
        return count + " elements have the bits of Math.fma";
    }
}
