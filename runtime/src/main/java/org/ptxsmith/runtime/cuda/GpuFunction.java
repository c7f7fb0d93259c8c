package org.ptxsmith.runtime.cuda;

import static java.lang.foreign.ValueLayout.ADDRESS;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.List;
import java.util.function.LongConsumer;
import java.util.function.LongToIntFunction;
import org.ptxsmith.runtime.DeviceException;
import org.ptxsmith.runtime.DeviceException.Reason;
import org.ptxsmith.runtime.Grid;

/** A kernel of a loaded module. It asks the driver for what a launch needs beyond the defaults. */
final class GpuFunction {
    /** What a block has, static and dynamic together, unless its function asks for more. */
    private static final int DEFAULT_SHARED_BYTES = 48 << 10;

    private static final int PORTABLE_CLUSTER_BLOCKS = 8;

    private final Gpu gpu;
    private final Context context;
    private final String name;
    private final String launching;
    private final long handle;
    private final int maxThreads;
    private final int staticSharedBytes;

    /** It only grows, as earlier launches may be run again. */
    private int dynamicSharedBytes;

    GpuFunction(Gpu gpu, long module, String name) {
        this.gpu = gpu;
        this.context = gpu.context();
        this.name = name;
        this.launching = "launch " + name;
        try (Arena arena = Arena.ofConfined()) {
            this.handle = context.create(
                    "find the kernel " + name,
                    result -> CudaDriver.cuModuleGetFunction(result, module, arena.allocateFrom(name)));
        }
        this.maxThreads = attribute(CudaDriver.CU_FUNC_ATTRIBUTE_MAX_THREADS_PER_BLOCK);
        this.staticSharedBytes = attribute(CudaDriver.CU_FUNC_ATTRIBUTE_SHARED_SIZE_BYTES);
        this.dynamicSharedBytes = DEFAULT_SHARED_BYTES - staticSharedBytes;
    }

    private int attribute(int which) {
        return context.query(launching, result -> CudaDriver.cuFuncGetAttribute(result, which, handle));
    }

    private void setAttribute(int which, int value) {
        context.run(launching, () -> CudaDriver.cuFuncSetAttribute(handle, which, value));
    }

    LongConsumer prepare(Grid grid, List<MemorySegment> arguments, Arena arena) {
        if (grid.threads().count() > maxThreads) {
            throw tooMuch(
                    maxThreads + " threads, by its registers or its launch bounds",
                    grid.threads().count());
        }
        reserveShared(grid.sharedBytes());
        // The arguments are in the same arena, so this array keeps them alive during a launch.
        MemorySegment pointers = arguments.isEmpty() ? MemorySegment.NULL : arena.allocate(ADDRESS, arguments.size());
        for (int i = 0; i < arguments.size(); i++) {
            pointers.setAtIndex(ADDRESS, i, arguments.get(i));
        }
        return grid.cluster().isPresent()
                ? context.prepare(launching, inClusters(grid, pointers, arena))::run
                : new Plain(grid, pointers);
    }

    private synchronized void reserveShared(int bytes) {
        if (bytes > dynamicSharedBytes) {
            if (bytes > gpu.sharedBytes() - staticSharedBytes) {
                throw tooMuch(gpu.sharedBytes() - staticSharedBytes + " bytes of dynamic shared memory", bytes);
            }
            setAttribute(CudaDriver.CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES, bytes);
            dynamicSharedBytes = bytes;
        }
    }

    private DeviceException tooMuch(String limit, long asked) {
        return new DeviceException(
                Reason.UNSUPPORTED,
                "on " + gpu.name() + " a block of " + name + " has at most " + limit + ", not " + asked);
    }

    /**
     * A launch without clusters. To ask for the thread's context would add half to its cost, so a thread that had the
     * right one last time just tries: a function belongs to one context, and under another the driver refuses it.
     */
    private final class Plain implements LongConsumer {
        private final long function = handle;
        private final int blocksX;
        private final int blocksY;
        private final int blocksZ;
        private final int threadsX;
        private final int threadsY;
        private final int threadsZ;
        private final int sharedBytes;
        private final MemorySegment pointers;
        private final Context.Call inContext = context.prepare(launching, this::launch);

        Plain(Grid grid, MemorySegment pointers) {
            this.blocksX = grid.blocks().x();
            this.blocksY = grid.blocks().y();
            this.blocksZ = grid.blocks().z();
            this.threadsX = grid.threads().x();
            this.threadsY = grid.threads().y();
            this.threadsZ = grid.threads().z();
            this.sharedBytes = grid.sharedBytes();
            this.pointers = pointers;
        }

        @Override
        public void accept(long stream) {
            if (!inContext.probablyHasContext() || launch(stream) != CudaDriver.CUDA_SUCCESS) {
                inContext.run(stream);
            }
        }

        private int launch(long stream) {
            return CudaDriver.cuLaunchKernel(
                    function,
                    blocksX,
                    blocksY,
                    blocksZ,
                    threadsX,
                    threadsY,
                    threadsZ,
                    sharedBytes,
                    stream,
                    pointers,
                    MemorySegment.NULL);
        }
    }

    private LongToIntFunction inClusters(Grid grid, MemorySegment pointers, Arena arena) {
        gpu.requireHopper("clusters");
        Grid.Dim cluster = grid.cluster().orElseThrow();
        if (cluster.count() > PORTABLE_CLUSTER_BLOCKS) {
            setAttribute(CudaDriver.CU_FUNC_ATTRIBUTE_NON_PORTABLE_CLUSTER_SIZE_ALLOWED, 1);
        }
        MemorySegment attribute = arena.allocate(CUlaunchAttribute.LAYOUT);
        CUlaunchAttribute.setId(attribute, CudaDriver.CU_LAUNCH_ATTRIBUTE_CLUSTER_DIMENSION);
        CUlaunchAttribute.setValueClusterDimX(attribute, cluster.x());
        CUlaunchAttribute.setValueClusterDimY(attribute, cluster.y());
        CUlaunchAttribute.setValueClusterDimZ(attribute, cluster.z());
        MemorySegment config = arena.allocate(CUlaunchConfig.LAYOUT);
        CUlaunchConfig.setGridDimX(config, grid.blocks().x());
        CUlaunchConfig.setGridDimY(config, grid.blocks().y());
        CUlaunchConfig.setGridDimZ(config, grid.blocks().z());
        CUlaunchConfig.setBlockDimX(config, grid.threads().x());
        CUlaunchConfig.setBlockDimY(config, grid.threads().y());
        CUlaunchConfig.setBlockDimZ(config, grid.threads().z());
        CUlaunchConfig.setSharedMemBytes(config, grid.sharedBytes());
        CUlaunchConfig.setAttrs(config, attribute);
        CUlaunchConfig.setNumAttrs(config, 1);
        Object configLock = new Object();
        return stream -> {
            synchronized (configLock) {
                CUlaunchConfig.setHStream(config, stream);
                return CudaDriver.cuLaunchKernelEx(config, handle, pointers, MemorySegment.NULL);
            }
        };
    }
}
