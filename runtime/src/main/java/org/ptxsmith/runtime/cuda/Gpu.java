package org.ptxsmith.runtime.cuda;

import static org.ptxsmith.runtime.cuda.CudaDriver.CUDA_SUCCESS;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.Optional;
import org.ptxsmith.runtime.DeviceException;
import org.ptxsmith.runtime.DeviceException.Reason;
import org.ptxsmith.runtime.Kernel;
import org.ptxsmith.runtime.PtxCode;
import org.ptxsmith.runtime.Target;
import org.ptxsmith.runtime.TensorMap;
import org.ptxsmith.runtime.spi.Backend;
import org.ptxsmith.runtime.spi.Program;
import org.ptxsmith.runtime.spi.Scheduler;

/** A GPU, through its primary context, which it shares with the other CUDA libraries of the process. */
public final class Gpu implements Backend {
    /** Clusters and tensor maps came with this compute capability. */
    private static final int HOPPER = 90;

    /** An array can move, so it is copied through native memory, in parts of this size. */
    private static final long STAGING_BYTES = 1 << 20;

    private final int device;
    private final String name;
    private final int sm;
    private final int sharedBytes;
    private final Targets targets;
    private final Context context;

    private Gpu(int index) {
        device = Status.intFrom(result -> starting(CudaDriver.cuDeviceGet(result, index)));
        try (Arena arena = Arena.ofConfined()) {
            MemorySegment text = arena.allocate(256);
            starting(CudaDriver.cuDeviceGetName(text, (int) text.byteSize() - 1, device));
            name = text.getString(0);
        }
        sm = 10 * attribute(CudaDriver.CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR)
                + attribute(CudaDriver.CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR);
        sharedBytes = attribute(CudaDriver.CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_BLOCK_OPTIN);
        targets = new Targets(name, sm, Status.intFrom(result -> starting(CudaDriver.cuDriverGetVersion(result))));
        context = new Context(Status.longFrom(result -> starting(CudaDriver.cuDevicePrimaryCtxRetain(result, device))));
    }

    /** Returns how many GPUs there are: 0 without a driver too. A driver that is there but broken throws. */
    public static int count() {
        return CudaDriver.LIBRARY.absence().isPresent() || isAbsence(CudaDriver.cuInit(0)) ? 0 : start();
    }

    private static boolean isAbsence(int status) {
        return status == CudaDriver.CUDA_ERROR_NO_DEVICE || status == CudaDriver.CUDA_ERROR_STUB_LIBRARY;
    }

    public static Backend open(int index) {
        int count = start();
        if (index < 0 || index >= count) {
            throw noGpu(Reason.NO_DEVICE, "the driver finds " + count + ", so there is none with the index " + index);
        }
        return new Gpu(index);
    }

    private static int start() {
        CudaDriver.LIBRARY.absence().ifPresent(why -> {
            throw noGpu(Reason.NO_LIBRARY, "the NVIDIA driver is missing: " + why);
        });
        starting(CudaDriver.cuInit(0));
        return Status.intFrom(result -> starting(CudaDriver.cuDeviceGetCount(result)));
    }

    private static void starting(int status) {
        if (status != CUDA_SUCCESS) {
            throw noGpu(Status.reason(status), "the driver says " + Status.describe(status));
        }
    }

    private static DeviceException noGpu(Reason reason, String why) {
        return new DeviceException(
                reason,
                "no GPU: " + why + ". Simulator.device(), of ptxsmith-simulator, runs kernels on the CPU instead.");
    }

    private int attribute(int which) {
        return Status.intFrom(result -> starting(CudaDriver.cuDeviceGetAttribute(result, which, device)));
    }

    Context context() {
        return context;
    }

    /** Returns the most shared memory that a block can have. */
    int sharedBytes() {
        return sharedBytes;
    }

    void requireHopper(String feature) {
        if (sm < HOPPER) {
            throw new DeviceException(
                    Reason.UNSUPPORTED, name + " is sm_" + sm + ", and " + feature + " need sm_" + HOPPER);
        }
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public Optional<Target> target() {
        return targets.richest();
    }

    @Override
    public boolean supports(Kernel kernel) {
        return targets.find(kernel).isPresent();
    }

    @Override
    public long allocate(long bytes) {
        String what = "allocate " + bytes + " bytes on " + name;
        long address = context.create(what, result -> CudaDriver.cuMemAlloc(result, bytes));
        try {
            context.run(what, () -> CudaDriver.cuMemsetD8(address, (byte) 0, bytes));
            return address;
        } catch (DeviceException failure) {
            free(address);
            throw failure;
        }
    }

    @Override
    public void free(long address) {
        context.cleanUp("free a buffer", () -> CudaDriver.cuMemFree(address));
    }

    @Override
    public void write(long to, MemorySegment from) {
        if (from.isNative()) {
            context.run("copy to the device", () -> CudaDriver.cuMemcpyHtoD(to, from, from.byteSize()));
        } else {
            staged(from, (offset, part, staging) -> write(to + offset, staging.copyFrom(part)));
        }
    }

    @Override
    public void read(long from, MemorySegment to) {
        if (to.isNative()) {
            context.run("copy from the device", () -> CudaDriver.cuMemcpyDtoH(to, from, to.byteSize()));
        } else {
            staged(to, (offset, part, staging) -> {
                read(from + offset, staging);
                part.copyFrom(staging);
            });
        }
    }

    private interface Stage {
        void copy(long offset, MemorySegment part, MemorySegment staging);
    }

    private static void staged(MemorySegment array, Stage stage) {
        try (Arena arena = Arena.ofConfined()) {
            MemorySegment staging = arena.allocate(Math.min(array.byteSize(), STAGING_BYTES));
            for (long offset = 0; offset < array.byteSize(); offset += STAGING_BYTES) {
                long bytes = Math.min(array.byteSize() - offset, STAGING_BYTES);
                stage.copy(offset, array.asSlice(offset, bytes), staging.asSlice(0, bytes));
            }
        }
    }

    @Override
    public void copy(long from, long to, long bytes, long stream) {
        context.run("copy within the device", () -> CudaDriver.cuMemcpyDtoDAsync(to, from, bytes, stream));
    }

    @Override
    public Program load(Kernel kernel) {
        return GpuProgram.load(this, PtxCode.of(kernel.ptx(targets.choose(kernel))), kernel.name());
    }

    @Override
    public Program load(PtxCode code) {
        return GpuProgram.load(this, code, "a module");
    }

    @Override
    public void encode(TensorMap map, MemorySegment to) {
        requireHopper("tensor maps");
        context.run("encode " + map, () -> TensorMaps.encode(map, to));
    }

    @Override
    public Scheduler scheduler() {
        return new GpuScheduler(context);
    }

    @Override
    public void synchronize() {
        context.run("wait for the device", CudaDriver::cuCtxSynchronize);
    }

    @Override
    public void settle() {
        context.cleanUp("wait for the device", CudaDriver::cuCtxSynchronize);
    }

    @Override
    public void close() {
        context.cleanUp("release the device", () -> CudaDriver.cuDevicePrimaryCtxRelease(device));
    }
}
