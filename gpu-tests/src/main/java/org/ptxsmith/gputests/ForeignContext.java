package org.ptxsmith.gputests;

import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_INT;

import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.SymbolLookup;
import java.lang.invoke.MethodHandle;

/** Plays another CUDA library, which makes a context of its own current. */
@SuppressWarnings("restricted")
final class ForeignContext {
    private ForeignContext() {}

    static void around(Runnable work) {
        try (Arena arena = Arena.ofConfined()) {
            SymbolLookup driver =
                    SymbolLookup.libraryLookup(System.getProperty("ptxsmith.cuda.library", "libcuda.so.1"), arena);
            MemorySegment context = arena.allocate(ADDRESS);
            call(driver, "cuCtxCreate_v2", FunctionDescriptor.of(JAVA_INT, ADDRESS, JAVA_INT, JAVA_INT), context, 0, 0);
            try {
                work.run();
            } finally {
                call(driver, "cuCtxDestroy_v2", FunctionDescriptor.of(JAVA_INT, ADDRESS), context.get(ADDRESS, 0));
            }
        }
    }

    private static void call(SymbolLookup driver, String name, FunctionDescriptor descriptor, Object... arguments) {
        MethodHandle function =
                Linker.nativeLinker().downcallHandle(driver.find(name).orElseThrow(), descriptor);
        Object status;
        try {
            status = function.invokeWithArguments(arguments);
        } catch (Throwable thrown) {
            throw new IllegalStateException(thrown);
        }
        if (!status.equals(0)) {
            throw new IllegalStateException(name + " returned " + status);
        }
    }
}
