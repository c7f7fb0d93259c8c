package org.ptxsmith.benchmarks;

import static java.util.Objects.requireNonNull;

import jcuda.Pointer;
import jcuda.driver.CUdeviceptr;
import jcuda.driver.CUfunction;
import jcuda.driver.CUmodule;
import jcuda.driver.JCudaDriver;
import org.bytedeco.cuda.cudart.CUfunc_st;
import org.bytedeco.cuda.global.cudart;
import org.bytedeco.javacpp.FloatPointer;
import org.bytedeco.javacpp.IntPointer;
import org.bytedeco.javacpp.LongPointer;
import org.bytedeco.javacpp.PointerPointer;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.ptxsmith.bindings.Ptx;
import org.ptxsmith.runtime.Device;
import org.ptxsmith.runtime.Grid;
import org.ptxsmith.runtime.Kernel;
import org.ptxsmith.runtime.Launch;
import org.ptxsmith.runtime.Type;

/** For JMH: a launch with the four arguments of saxpy, through each binding, on the driver that does nothing. */
public class Launches {
    /** The system property that names the driver's folder. */
    static final String FOLDER = "ptxsmith.benchmarks.driver";

    private static final int IDLE_VERSION = 99990;

    /** The peers' own libraries then find these by name, before any that is installed. */
    @SuppressWarnings("restricted")
    private static void loadDriver() {
        String folder = requireNonNull(System.getProperty(FOLDER));
        System.load(folder + "/libcuda.so.1");
        System.load(folder + "/libcudart.so.13");
        System.setProperty("ptxsmith.cuda.library", folder + "/libcuda.so.1");
    }

    private static void requireIdle(int[] version) {
        if (version[0] != IDLE_VERSION) {
            throw new IllegalStateException("a peer has found another driver, of version " + version[0]);
        }
    }

    @State(Scope.Thread)
    public static class Ours {
        final Launch launch;

        public Ours() {
            loadDriver();
            Kernel kernel = Ptx.kernel("saxpy", k -> {
                k.param(Type.F32);
                k.pointerParam();
                k.pointerParam();
                k.param(Type.U32);
            });
            Device device = Device.gpu();
            launch = device.load(kernel)
                    .prepare(Grid.of(4, 256), 2f, device.allocate(4096), device.allocate(4096), 1024);
        }
    }

    @State(Scope.Thread)
    public static class JavaCpp {
        final CUfunc_st function;
        final PointerPointer<?> arguments;

        public JavaCpp() {
            loadDriver();
            int[] version = {0};
            cudart.cuDriverGetVersion(version);
            requireIdle(version);
            function = new CUfunc_st();
            cudart.cuModuleGetFunction(function, null, "saxpy");
            arguments = new PointerPointer<>(
                    new FloatPointer(new float[] {2}),
                    new LongPointer(new long[] {256}),
                    new LongPointer(new long[] {256}),
                    new IntPointer(new int[] {1024}));
        }
    }

    @State(Scope.Thread)
    public static class JCuda {
        final CUfunction function = new CUfunction();
        final Pointer arguments;

        public JCuda() {
            loadDriver();
            int[] version = {0};
            JCudaDriver.cuDriverGetVersion(version);
            requireIdle(version);
            JCudaDriver.cuModuleGetFunction(function, new CUmodule(), "saxpy");
            CUdeviceptr buffer = new CUdeviceptr();
            JCudaDriver.cuMemAlloc(buffer, 4096);
            arguments = Pointer.to(
                    Pointer.to(new float[] {2}), Pointer.to(buffer), Pointer.to(buffer), Pointer.to(new int[] {1024}));
        }
    }

    @Benchmark
    public void ours(Ours state) {
        state.launch.run();
    }

    @Benchmark
    public int javaCpp(JavaCpp state) {
        return cudart.cuLaunchKernel(state.function, 4, 1, 1, 256, 1, 1, 0, null, state.arguments, null);
    }

    @Benchmark
    public int jCuda(JCuda state) {
        return JCudaDriver.cuLaunchKernel(state.function, 4, 1, 1, 256, 1, 1, 0, null, state.arguments, null);
    }
}
