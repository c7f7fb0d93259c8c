package org.ptxsmith.runtime.cuda;

import static java.lang.foreign.ValueLayout.JAVA_LONG;
import static org.ptxsmith.runtime.cuda.CudaDriver.CUDA_SUCCESS;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.function.IntSupplier;
import java.util.function.LongConsumer;
import java.util.function.LongToIntFunction;
import java.util.function.ToIntFunction;
import org.ptxsmith.runtime.DeviceException.Reason;

/**
 * A CUDA context. The driver keeps the current one for each OS thread, and other libraries or devices may change it, so
 * a call asks which it is.
 */
final class Context {
    private static final ThreadLocal<MemorySegment> CURRENT =
            ThreadLocal.withInitial(() -> Arena.ofAuto().allocate(JAVA_LONG));

    private final long handle;
    private volatile boolean faultReported;

    Context(long handle) {
        this.handle = handle;
    }

    /** A call of the driver that can be made many times, from any thread, without allocating. */
    final class Call {
        private final String what;
        private final LongToIntFunction function;
        private final LongConsumer onThisCarrier = this::onThisThread;

        /** Only a hint, so a stale value does no harm. */
        private long threadWithContext = -1;

        private Call(String what, LongToIntFunction function) {
            this.what = what;
            this.function = function;
        }

        void run(long argument) {
            if (Thread.currentThread().isVirtual()) {
                Threads.pinned(onThisCarrier, argument);
            } else {
                onThisThread(argument);
            }
        }

        /** Whether the last run was on this OS thread, and left the context current there. */
        boolean probablyHasContext() {
            return threadWithContext == Thread.currentThread().threadId();
        }

        private void onThisThread(long argument) {
            MemorySegment slot = CURRENT.get();
            check(CudaDriver.cuCtxGetCurrent(slot), what);
            long current = slot.get(JAVA_LONG, 0);
            Thread thread = Thread.currentThread();
            threadWithContext = (current == handle || current == 0) && !thread.isVirtual() ? thread.threadId() : -1;
            check(current == handle ? function.applyAsInt(argument) : inPlaceOf(current, argument), what);
        }

        /** A thread that had no context keeps this one. Another's is put back, as its owner relies on it. */
        private int inPlaceOf(long other, long argument) {
            check(CudaDriver.cuCtxSetCurrent(handle), what);
            try {
                return function.applyAsInt(argument);
            } finally {
                if (other != 0) {
                    CudaDriver.cuCtxSetCurrent(other);
                }
            }
        }
    }

    /** Prepares a call that returns a status. {@code what} follows "cannot" in the exception. */
    Call prepare(String what, LongToIntFunction function) {
        return new Call(what, function);
    }

    void run(String what, IntSupplier function) {
        prepare(what, _ -> function.getAsInt()).run(0);
    }

    /** Runs a function that writes a handle or an address, and returns that. */
    long create(String what, ToIntFunction<MemorySegment> function) {
        return Status.longFrom(result -> run(what, () -> function.applyAsInt(result)));
    }

    int query(String what, ToIntFunction<MemorySegment> function) {
        return Status.intFrom(result -> run(what, () -> function.applyAsInt(result)));
    }

    /** After a fault every call fails in the same way. That is thrown once, and must not stop the cleaning up. */
    void cleanUp(String what, IntSupplier function) {
        run(what, () -> {
            int status = function.getAsInt();
            return faultReported ? CUDA_SUCCESS : status;
        });
    }

    void check(int status, String what) {
        if (status != CUDA_SUCCESS) {
            fail(status, what, "");
        }
    }

    void fail(int status, String what, String details) {
        if (Status.reason(status) == Reason.FAULT) {
            faultReported = true;
        }
        throw Status.failure(status, what, details);
    }
}
