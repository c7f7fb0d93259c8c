package org.ptxsmith.runtime.cuda;

import static java.lang.foreign.ValueLayout.JAVA_LONG;

import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.LongConsumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Gives native code the kind of thread that it expects. */
@SuppressWarnings("restricted")
final class Threads {
    private static final long COMPILER_STACK_BYTES = 256L << 20;

    /** What crosses the native frame, which takes neither objects nor exceptions. */
    private static final class Job {
        @Nullable
        LongConsumer work;

        @Nullable
        Throwable failure;
    }

    private static final class Pin {
        static final ThreadLocal<Job> JOB = ThreadLocal.withInitial(Job::new);

        /** Calls {@link #resume} through a native frame. */
        static final MethodHandle THROUGH_NATIVE_CODE;

        static {
            FunctionDescriptor descriptor = FunctionDescriptor.ofVoid(JAVA_LONG);
            try {
                MethodHandle resume = MethodHandles.lookup().findStatic(Pin.class, "resume", descriptor.toMethodType());
                Linker linker = Linker.nativeLinker();
                THROUGH_NATIVE_CODE =
                        linker.downcallHandle(linker.upcallStub(resume, descriptor, Arena.global()), descriptor);
            } catch (ReflectiveOperationException impossible) {
                throw Library.unchecked(impossible);
            }
        }

        @SuppressWarnings("UnusedMethod") // The upcall names it.
        static void resume(long argument) {
            Job job = JOB.get();
            try {
                if (job.work != null) {
                    job.work.accept(argument);
                }
            } catch (Throwable failure) {
                // An exception that left an upcall would end the JVM.
                job.failure = failure;
            }
        }
    }

    private Threads() {}

    /**
     * Keeps a virtual thread on one OS thread while it does the work. Java has no method for that, but a virtual thread
     * cannot leave its carrier while there is a native frame on its stack.
     */
    static void pinned(LongConsumer work, long argument) {
        Job job = Pin.JOB.get();
        job.work = work;
        try {
            Pin.THROUGH_NATIVE_CODE.invokeExact(argument);
        } catch (Throwable thrown) {
            job.failure = thrown;
        }
        Throwable failure = job.failure;
        job.work = null;
        job.failure = null;
        if (failure != null) {
            throw Library.unchecked(failure);
        }
    }

    /** Runs a compiler. It recurses as deeply as its input nests, and to overflow a stack in native code is a crash. */
    static <T> T withLargeStack(Supplier<T> compiler) {
        Thread.Builder builder =
                Thread.ofPlatform().name("ptxsmith compiler").daemon().stackSize(COMPILER_STACK_BYTES);
        try {
            return CompletableFuture.supplyAsync(compiler, builder::start).join();
        } catch (CompletionException wrapper) {
            Throwable failure = wrapper.getCause() == null ? wrapper : wrapper.getCause();
            throw Library.unchecked(failure.fillInStackTrace());
        }
    }
}
