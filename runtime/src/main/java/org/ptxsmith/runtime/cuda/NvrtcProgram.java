package org.ptxsmith.runtime.cuda;

import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;
import static org.ptxsmith.runtime.cuda.NvrtcLibrary.NVRTC_SUCCESS;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;
import org.ptxsmith.runtime.DeviceException;
import org.ptxsmith.runtime.DeviceException.Reason;
import org.ptxsmith.runtime.PtxCode;

/** One run of NVRTC. */
public final class NvrtcProgram {
    private final Arena arena;

    private NvrtcProgram(Arena arena) {
        this.arena = arena;
    }

    /** Returns the library's version, such as 13.0. */
    public static String version() {
        requireLibrary();
        try (Arena arena = Arena.ofConfined()) {
            MemorySegment major = arena.allocate(JAVA_INT);
            MemorySegment minor = arena.allocate(JAVA_INT);
            check(NvrtcLibrary.nvrtcVersion(major, minor));
            return major.get(JAVA_INT, 0) + "." + minor.get(JAVA_INT, 0);
        }
    }

    public static PtxCode compile(String source, Map<String, String> headers, List<String> options) {
        requireLibrary();
        return Threads.withLargeStack(() -> {
            try (Arena arena = Arena.ofConfined()) {
                return new NvrtcProgram(arena).run(source, headers, options);
            }
        });
    }

    private static void requireLibrary() {
        NvrtcLibrary.LIBRARY.absence().ifPresent(why -> {
            throw new DeviceException(
                    Reason.NO_LIBRARY,
                    "NVRTC, which comes with the CUDA toolkit and not the driver, is missing: " + why);
        });
    }

    private PtxCode run(String source, Map<String, String> headers, List<String> options) {
        MemorySegment holder = arena.allocate(JAVA_LONG);
        check(NvrtcLibrary.nvrtcCreateProgram(
                holder,
                string(source),
                string("source.cu"),
                headers.size(),
                strings(headers.values()),
                strings(headers.keySet())));
        try {
            long program = holder.get(JAVA_LONG, 0);
            int status = NvrtcLibrary.nvrtcCompileProgram(program, options.size(), strings(options));
            String log = text(output(
                    size -> NvrtcLibrary.nvrtcGetProgramLogSize(program, size),
                    to -> NvrtcLibrary.nvrtcGetProgramLog(program, to)));
            if (status != NVRTC_SUCCESS) {
                throw failure(status, "\n" + log.strip());
            }
            MemorySegment ptx = output(
                    size -> NvrtcLibrary.nvrtcGetPTXSize(program, size), to -> NvrtcLibrary.nvrtcGetPTX(program, to));
            MemorySegment cubin = output(
                    size -> NvrtcLibrary.nvrtcGetCUBINSize(program, size),
                    to -> NvrtcLibrary.nvrtcGetCUBIN(program, to));
            return PtxCode.of(text(ptx), cubin.toArray(JAVA_BYTE), log);
        } finally {
            NvrtcLibrary.nvrtcDestroyProgram(holder);
        }
    }

    private MemorySegment output(ToIntFunction<MemorySegment> size, ToIntFunction<MemorySegment> content) {
        MemorySegment bytes = arena.allocate(Status.longFrom(result -> check(size.applyAsInt(result))));
        if (bytes.byteSize() > 0) {
            check(content.applyAsInt(bytes));
        }
        return bytes;
    }

    private static String text(MemorySegment bytes) {
        return bytes.byteSize() == 0 ? "" : bytes.getString(0);
    }

    private MemorySegment string(String text) {
        if (text.indexOf('\0') >= 0) {
            throw new IllegalArgumentException("NVRTC would drop what follows a NUL character");
        }
        return arena.allocateFrom(text);
    }

    private MemorySegment strings(Collection<String> texts) {
        MemorySegment array = arena.allocate(ADDRESS, texts.size());
        int index = 0;
        for (String text : texts) {
            array.setAtIndex(ADDRESS, index++, string(text));
        }
        return array;
    }

    private static void check(int status) {
        if (status != NVRTC_SUCCESS) {
            throw failure(status, "");
        }
    }

    private static DeviceException failure(int status, String log) {
        return new DeviceException(
                status == NvrtcLibrary.NVRTC_ERROR_OUT_OF_MEMORY ? Reason.OUT_OF_MEMORY : Reason.COMPILATION,
                "NVRTC failed with " + NvrtcLibrary.nameOf(status) + log);
    }
}
