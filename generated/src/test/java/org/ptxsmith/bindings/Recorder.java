package org.ptxsmith.bindings;

import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_INT;

import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.SymbolLookup;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.locks.LockSupport;

/** The recording driver of {@code driver/recording.c}. Once it is built, it is the CUDA driver of this JVM. */
@SuppressWarnings("restricted")
final class Recorder {
    private static Recorder built;

    private final SymbolLookup symbols;

    private Recorder(Path library) {
        System.setProperty("ptxsmith.cuda.library", library.toString());
        symbols = SymbolLookup.libraryLookup(library, Arena.global());
    }

    static synchronized Recorder get() {
        if (built == null) {
            built = new Recorder(build(Tools.resource("driver/recording.c")));
        }
        return built;
    }

    /** Builds a shared library from C that may include cuda.h. */
    static Path build(String source) {
        Path file = Tools.write("driver.c", source).toAbsolutePath();
        Path library = file.resolveSibling("libcuda.so.1");
        Tools.run(List.of(
                        Tools.onPath("gcc").toString(),
                        "-shared",
                        "-fPIC",
                        "-Wall",
                        "-Werror",
                        "-I" + Nvcc.onPath().toolkit().resolve("include"),
                        file.toString(),
                        "-o",
                        library.toString()))
                .succeeded();
        return library;
    }

    private Object call(String name, MemoryLayout result, Object... numbers) {
        MemoryLayout[] parameters =
                Collections.nCopies(numbers.length, JAVA_INT).toArray(MemoryLayout[]::new);
        try {
            return Linker.nativeLinker()
                    .downcallHandle(
                            symbols.find("recorder_" + name).orElseThrow(),
                            result == null
                                    ? FunctionDescriptor.ofVoid(parameters)
                                    : FunctionDescriptor.of(result, parameters))
                    .invokeWithArguments(numbers);
        } catch (Throwable thrown) {
            throw new AssertionError(thrown);
        }
    }

    /** Starts afresh, with two GPUs of that compute capability and a driver for that CUDA version. */
    void reset(int sm, int driver) {
        call("reset", null, sm, driver);
    }

    String log() {
        return ((MemorySegment) call("log", ADDRESS))
                .reinterpret(Long.MAX_VALUE)
                .getString(0);
    }

    List<String> lines(String start) {
        return log().lines().filter(line -> line.startsWith(start)).toList();
    }

    int violations() {
        return (int) call("violations", JAVA_INT);
    }

    int leaks() {
        return (int) call("leaks", JAVA_INT);
    }

    /** Returns the index of the GPU whose context is current on this thread. */
    int current() {
        return (int) call("current", JAVA_INT);
    }

    /** Does what another CUDA library might: gives this thread the context of that GPU, or with -1 none. */
    void makeCurrent(int gpu) {
        call("make_current", null, gpu);
    }

    /** While this is on, launches and waiting copies stay inside the driver. */
    void hold(boolean on) {
        call("hold", null, on ? 1 : 0);
    }

    void awaitHeldCall() {
        while ((int) call("held", JAVA_INT) == 0) {
            LockSupport.parkNanos(100_000);
        }
    }
}
