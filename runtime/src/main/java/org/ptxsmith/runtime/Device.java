package org.ptxsmith.runtime;

import java.lang.foreign.MemorySegment;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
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
        throw new DeviceException(DeviceException.Reason.NO_LIBRARY, "no GPU " + index + "; use Simulator.device()");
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
