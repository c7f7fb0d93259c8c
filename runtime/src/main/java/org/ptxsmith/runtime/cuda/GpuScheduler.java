package org.ptxsmith.runtime.cuda;

import static java.lang.foreign.ValueLayout.JAVA_INT;
import static org.ptxsmith.runtime.cuda.CudaDriver.CUDA_ERROR_NOT_READY;
import static org.ptxsmith.runtime.cuda.CudaDriver.CUDA_SUCCESS;

import java.lang.foreign.MemorySegment;
import org.ptxsmith.runtime.DeviceException;
import org.ptxsmith.runtime.spi.Scheduler;

/** The streams, events and pinned memory of a GPU. */
record GpuScheduler(Context context) implements Scheduler {
    /** The stream is a blocking one, so that a copy which names no stream sees its results. */
    @Override
    public long createStream() {
        return context.create(
                "create a stream", result -> CudaDriver.cuStreamCreate(result, CudaDriver.CU_STREAM_DEFAULT));
    }

    @Override
    public void destroyStream(long stream) {
        context.cleanUp("destroy a stream", () -> CudaDriver.cuStreamDestroy(stream));
    }

    @Override
    public void synchronizeStream(long stream) {
        context.run("wait for a stream", () -> CudaDriver.cuStreamSynchronize(stream));
    }

    @Override
    public long recordEvent(long stream) {
        long event = context.create(
                "create an event", result -> CudaDriver.cuEventCreate(result, CudaDriver.CU_EVENT_DEFAULT));
        try {
            context.run("record an event", () -> CudaDriver.cuEventRecord(event, stream));
            return event;
        } catch (DeviceException failure) {
            destroyEvent(event);
            throw failure;
        }
    }

    @Override
    public void destroyEvent(long event) {
        context.cleanUp("destroy an event", () -> CudaDriver.cuEventDestroy(event));
    }

    @Override
    public void synchronizeEvent(long event) {
        context.run("wait for an event", () -> CudaDriver.cuEventSynchronize(event));
    }

    @Override
    public boolean hasHappened(long event) {
        int answer = context.query("ask about an event", result -> {
            int status = CudaDriver.cuEventQuery(event);
            result.set(JAVA_INT, 0, status);
            return status == CUDA_ERROR_NOT_READY ? CUDA_SUCCESS : status;
        });
        return answer == CUDA_SUCCESS;
    }

    @Override
    public void await(long stream, long event) {
        context.run("make a stream wait", () -> CudaDriver.cuStreamWaitEvent(stream, event, 0));
    }

    @Override
    public long nanosBetween(long first, long second) {
        int millis = context.query("time two events", result -> CudaDriver.cuEventElapsedTime(result, first, second));
        return Math.round(Float.intBitsToFloat(millis) * 1e6);
    }

    @Override
    public long allocatePinned(long bytes) {
        return context.create(
                "allocate " + bytes + " bytes of pinned memory", result -> CudaDriver.cuMemAllocHost(result, bytes));
    }

    @Override
    public void freePinned(long address) {
        context.cleanUp("free pinned memory", () -> CudaDriver.cuMemFreeHost(MemorySegment.ofAddress(address)));
    }

    @Override
    public void write(long to, MemorySegment from, long stream) {
        context.run("copy to the device", () -> CudaDriver.cuMemcpyHtoDAsync(to, from, from.byteSize(), stream));
    }

    @Override
    public void read(long from, MemorySegment to, long stream) {
        context.run("copy from the device", () -> CudaDriver.cuMemcpyDtoHAsync(to, from, to.byteSize(), stream));
    }
}
