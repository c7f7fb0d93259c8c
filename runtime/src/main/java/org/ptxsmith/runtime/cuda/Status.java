package org.ptxsmith.runtime.cuda;

import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.function.Consumer;
import org.ptxsmith.runtime.DeviceException;
import org.ptxsmith.runtime.DeviceException.Reason;

/** Turns what the driver's functions return into values and exceptions. */
final class Status {
    private Status() {}

    /** Returns the {@code int} that a function writes through a pointer. */
    static int intFrom(Consumer<MemorySegment> call) {
        try (Arena arena = Arena.ofConfined()) {
            MemorySegment result = arena.allocate(JAVA_INT);
            call.accept(result);
            return result.get(JAVA_INT, 0);
        }
    }

    /** Returns the handle, address or size that a function writes through a pointer. */
    static long longFrom(Consumer<MemorySegment> call) {
        try (Arena arena = Arena.ofConfined()) {
            MemorySegment result = arena.allocate(JAVA_LONG);
            call.accept(result);
            return result.get(JAVA_LONG, 0);
        }
    }

    static DeviceException failure(int status, String what, String details) {
        Reason reason = reason(status);
        String lead = reason == Reason.FAULT ? "a kernel failed, as was found while trying to " : "cannot ";
        return new DeviceException(reason, lead + what + ": " + describe(status) + details);
    }

    @SuppressWarnings("restricted")
    static String describe(int status) {
        try (Arena arena = Arena.ofConfined()) {
            MemorySegment pointer = arena.allocate(ADDRESS);
            CudaDriver.cuGetErrorString(status, pointer);
            MemorySegment text = pointer.get(ADDRESS, 0);
            return text.address() == 0
                    ? CudaDriver.nameOf(status)
                    : text.reinterpret(Long.MAX_VALUE).getString(0) + " (" + CudaDriver.nameOf(status) + ")";
        }
    }

    static Reason reason(int status) {
        return switch (status) {
            case CudaDriver.CUDA_ERROR_STUB_LIBRARY, CudaDriver.CUDA_ERROR_JIT_COMPILER_NOT_FOUND -> Reason.NO_LIBRARY;
            case CudaDriver.CUDA_ERROR_NO_DEVICE, CudaDriver.CUDA_ERROR_INVALID_DEVICE -> Reason.NO_DEVICE;
            case CudaDriver.CUDA_ERROR_UNSUPPORTED_PTX_VERSION, CudaDriver.CUDA_ERROR_CALL_REQUIRES_NEWER_DRIVER ->
                Reason.OLD_DRIVER;
            case CudaDriver.CUDA_ERROR_NOT_SUPPORTED,
                    CudaDriver.CUDA_ERROR_NO_BINARY_FOR_GPU,
                    CudaDriver.CUDA_ERROR_LAUNCH_OUT_OF_RESOURCES,
                    CudaDriver.CUDA_ERROR_INVALID_CLUSTER_SIZE -> Reason.UNSUPPORTED;
            case CudaDriver.CUDA_ERROR_INVALID_PTX, CudaDriver.CUDA_ERROR_INVALID_IMAGE -> Reason.COMPILATION;
            case CudaDriver.CUDA_ERROR_OUT_OF_MEMORY -> Reason.OUT_OF_MEMORY;
            case CudaDriver.CUDA_ERROR_ILLEGAL_ADDRESS,
                    CudaDriver.CUDA_ERROR_LAUNCH_TIMEOUT,
                    CudaDriver.CUDA_ERROR_ASSERT,
                    CudaDriver.CUDA_ERROR_HARDWARE_STACK_ERROR,
                    CudaDriver.CUDA_ERROR_ILLEGAL_INSTRUCTION,
                    CudaDriver.CUDA_ERROR_MISALIGNED_ADDRESS,
                    CudaDriver.CUDA_ERROR_INVALID_ADDRESS_SPACE,
                    CudaDriver.CUDA_ERROR_INVALID_PC,
                    CudaDriver.CUDA_ERROR_LAUNCH_FAILED,
                    CudaDriver.CUDA_ERROR_TENSOR_MEMORY_LEAK,
                    CudaDriver.CUDA_ERROR_CONTAINED -> Reason.FAULT;
            default -> Reason.OTHER;
        };
    }
}
