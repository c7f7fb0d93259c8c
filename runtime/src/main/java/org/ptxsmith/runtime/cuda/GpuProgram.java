package org.ptxsmith.runtime.cuda;

import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;
import static org.ptxsmith.runtime.cuda.CudaDriver.CUDA_SUCCESS;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.LongConsumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.ptxsmith.runtime.Grid;
import org.ptxsmith.runtime.PtxCode;
import org.ptxsmith.runtime.spi.Program;

/** A module that the driver has loaded. */
final class GpuProgram implements Program {
    private static final int LOG_BYTES = 64 << 10;
    private static final Pattern LINE = Pattern.compile("line (\\d{1,9})");

    private final Gpu gpu;
    private final long module;
    private final Map<String, GpuFunction> functions = new ConcurrentHashMap<>();

    private GpuProgram(Gpu gpu, long module) {
        this.gpu = gpu;
        this.module = module;
    }

    static GpuProgram load(Gpu gpu, PtxCode code, String name) {
        Context context = gpu.context();
        String what = "load " + name;
        return new GpuProgram(
                gpu, Threads.withLargeStack(() -> context.create(what, module -> load(context, code, what, module))));
    }

    private static int load(Context context, PtxCode code, String what, MemorySegment module) {
        try (Arena arena = Arena.ofConfined()) {
            MemorySegment log = arena.allocate(LOG_BYTES + 1);
            // Machine code for another GPU is refused, and then the PTX may still do.
            MemorySegment cubin = code.cubin()
                    .map(bytes -> arena.allocate(bytes.byteSize(), 16).copyFrom(bytes))
                    .orElse(null);
            if (cubin == null || loadImage(module, cubin, log, arena) != CUDA_SUCCESS) {
                int status = loadImage(module, arena.allocateFrom(code.ptx()), log.fill((byte) 0), arena);
                if (status != CUDA_SUCCESS) {
                    context.fail(status, what, withLine(log.getString(0).strip(), code.ptx()));
                }
            }
            return CUDA_SUCCESS;
        }
    }

    private static int loadImage(MemorySegment module, MemorySegment image, MemorySegment log, Arena arena) {
        return CudaDriver.cuModuleLoadDataEx(
                module,
                image,
                2,
                arena.allocateFrom(
                        JAVA_INT, CudaDriver.CU_JIT_ERROR_LOG_BUFFER, CudaDriver.CU_JIT_ERROR_LOG_BUFFER_SIZE_BYTES),
                arena.allocateFrom(JAVA_LONG, log.address(), LOG_BYTES));
    }

    /** The log names lines of a text that the user may never have seen, so the first is quoted. */
    private static String withLine(String log, String ptx) {
        Matcher place = LINE.matcher(log);
        String quote = place.find()
                ? ptx.lines()
                        .skip(Math.max(0, Integer.parseInt(place.group(1)) - 1))
                        .findFirst()
                        .map(line -> "\n" + place.group() + " is: " + line.strip())
                        .orElse("")
                : "";
        return log.isEmpty() ? "" : "\n" + log + quote;
    }

    @Override
    public LongConsumer prepare(String entry, Grid grid, List<MemorySegment> arguments, Arena arena) {
        return functions
                .computeIfAbsent(entry, name -> new GpuFunction(gpu, module, name))
                .prepare(grid, arguments, arena);
    }

    @Override
    public Range variable(String name) {
        try (Arena arena = Arena.ofConfined()) {
            MemorySegment bytes = arena.allocate(JAVA_LONG);
            long address = gpu.context().create("find the variable " + name, result -> {
                int status = CudaDriver.cuModuleGetGlobal(result, bytes, module, arena.allocateFrom(name));
                if (status == CudaDriver.CUDA_ERROR_NOT_FOUND) {
                    throw new IllegalArgumentException("the module has no variable " + name);
                }
                return status;
            });
            return new Range(address, bytes.get(JAVA_LONG, 0));
        }
    }

    @Override
    public void unload() {
        gpu.context().cleanUp("unload a module", () -> CudaDriver.cuModuleUnload(module));
    }
}
