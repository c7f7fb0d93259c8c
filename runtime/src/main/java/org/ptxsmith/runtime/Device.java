package org.ptxsmith.runtime;

import java.lang.foreign.MemorySegment;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.ptxsmith.runtime.cuda.Gpu;
import org.ptxsmith.runtime.spi.Backend;

/**
 * Something that runs kernels: a GPU, or the simulator. Any thread may use it, and all that comes from it. Closing it
 * closes all of that too.
 *
 * {@snippet :
 * try (Device device = Device.gpu()) {
 *     DeviceBuffer data = device.copyOf(new float[] {1, 2, 3});
 *     device.launch(kernel, Grid.covering(3, 256), data, 3);
 *     float[] result = data.toFloats();
 * }
 * }
 */
public interface Device extends AutoCloseable {
    /**
     * Opens the first GPU. It never falls back to the CPU.
     *
     * @throws DeviceException if there is no driver or no GPU
     */
    static Device gpu() {
        return gpu(0);
    }

    /** Opens the GPU with that index, as CUDA counts them. */
    static Device gpu(int index) {
        return on(Gpu.open(index));
    }

    /** Returns how many GPUs there are. Without a driver that is 0. */
    static int gpuCount() {
        return Gpu.count();
    }

    /** Returns a device on another backend than the CUDA driver. */
    static Device on(Backend backend) {
        return new Session(backend);
    }

    String name();

    /** Returns the most specific target whose code the device runs, such as sm_90a. The simulator has none. */
    Optional<Target> target();

    /** Returns whether the device, with its driver, has every instruction of the kernel. */
    boolean supports(Kernel kernel);

    /** Returns new memory that holds zeros. */
    DeviceBuffer allocate(long bytes);

    /** Returns new memory with a copy of the segment. */
    default DeviceBuffer copyOf(MemorySegment values) {
        DeviceBuffer buffer = allocate(values.byteSize());
        try {
            buffer.copyFrom(values);
            return buffer;
        } catch (RuntimeException failure) {
            buffer.close();
            throw failure;
        }
    }

    default DeviceBuffer copyOf(byte[] values) {
        return copyOf(MemorySegment.ofArray(values));
    }

    default DeviceBuffer copyOf(short[] values) {
        return copyOf(MemorySegment.ofArray(values));
    }

    default DeviceBuffer copyOf(int[] values) {
        return copyOf(MemorySegment.ofArray(values));
    }

    default DeviceBuffer copyOf(long[] values) {
        return copyOf(MemorySegment.ofArray(values));
    }

    default DeviceBuffer copyOf(float[] values) {
        return copyOf(MemorySegment.ofArray(values));
    }

    default DeviceBuffer copyOf(double[] values) {
        return copyOf(MemorySegment.ofArray(values));
    }

    /** Returns page-locked host memory that holds zeros. Copies between it and the device can overlap other work. */
    PinnedMemory allocatePinned(long bytes);

    /**
     * Compiles a kernel for this device.
     *
     * @throws DeviceException if the device lacks an instruction, the driver is too old, or with the compiler's log
     */
    DeviceModule load(Kernel kernel);

    /** Loads PTX from elsewhere, such as NVRTC. */
    DeviceModule load(PtxCode code);

    /**
     * Queues a kernel, and loads it if this is its first launch. The arguments are as for {@link DeviceModule#prepare}.
     * A fault is thrown by the next call that waits for the device.
     */
    void launch(Kernel kernel, Grid grid, @Nullable Object... arguments);

    /**
     * Applies a function to each element of the arrays, one for each of its inputs, and returns the results. Elements
     * 0 to 31 share a warp, and so on.
     *
     * <p>f32 and f64 go in {@code float[]} and {@code double[]}, a predicate in {@code boolean[]}, and any other type
     * as bits in the integer array of its width. A b128 is two longs, the low one first.
     *
     * @param result the class of the array to return
     */
    default <A> A map(PtxFunction function, Class<A> result, Object... inputs) {
        return Mapping.toOne(this, function, result, inputs);
    }

    /** As {@link #map(PtxFunction, Class, Object...)}, where the inputs and the result are all {@code byte[]}. */
    default byte[] map(PtxFunction function, byte[]... inputs) {
        return Mapping.toOne(this, function, byte[].class, inputs);
    }

    /** As {@link #map(PtxFunction, Class, Object...)}, where the inputs and the result are all {@code short[]}. */
    default short[] map(PtxFunction function, short[]... inputs) {
        return Mapping.toOne(this, function, short[].class, inputs);
    }

    /** As {@link #map(PtxFunction, Class, Object...)}, where the inputs and the result are all {@code int[]}. */
    default int[] map(PtxFunction function, int[]... inputs) {
        return Mapping.toOne(this, function, int[].class, inputs);
    }

    /** As {@link #map(PtxFunction, Class, Object...)}, where the inputs and the result are all {@code long[]}. */
    default long[] map(PtxFunction function, long[]... inputs) {
        return Mapping.toOne(this, function, long[].class, inputs);
    }

    /** As {@link #map(PtxFunction, Class, Object...)}, where the inputs and the result are all {@code float[]}. */
    default float[] map(PtxFunction function, float[]... inputs) {
        return Mapping.toOne(this, function, float[].class, inputs);
    }

    /** As {@link #map(PtxFunction, Class, Object...)}, where the inputs and the result are all {@code double[]}. */
    default double[] map(PtxFunction function, double[]... inputs) {
        return Mapping.toOne(this, function, double[].class, inputs);
    }

    /** As {@link #map(PtxFunction, Class, Object...)}, where the inputs and the result are all {@code boolean[]}. */
    default boolean[] map(PtxFunction function, boolean[]... inputs) {
        return Mapping.toOne(this, function, boolean[].class, inputs);
    }

    /** As {@link #map(PtxFunction, Class, Object...)}, with an array for each of several results. */
    default List<Object> mapAll(PtxFunction function, Object... inputs) {
        return Mapping.toAll(this, function, inputs);
    }

    /** Returns a new queue of work. */
    DeviceStream stream();

    /** Waits for all work. */
    void synchronize();

    /**
     * Waits for all work, and frees everything. Closing again does nothing.
     *
     * @throws DeviceException for a fault that no other call has thrown
     */
    @Override
    void close();
}
