package org.ptxsmith.runtime;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.ptxsmith.runtime.spi.Backend;
import org.ptxsmith.runtime.spi.Program;
import org.ptxsmith.runtime.spi.Scheduler;

/** The {@link Device} on any backend. It keeps track of what is open. */
final class Session implements Device {
    private final Backend backend;
    private final Scheduler scheduler;
    private final Lanes lanes = new Lanes();
    private final Set<Resource> resources = ConcurrentHashMap.newKeySet();
    private final Set<MemorySegment.Scope> pinned = ConcurrentHashMap.newKeySet();
    private final ModuleCache modules = new ModuleCache(this::load);
    private final Resource life = new Resource(this, "device", false, this::releaseAll);

    Session(Backend backend) {
        this.backend = backend;
        this.scheduler = backend.scheduler();
    }

    Backend backend() {
        return backend;
    }

    Scheduler scheduler() {
        return scheduler;
    }

    Lanes lanes() {
        return lanes;
    }

    void check(Resource... used) {
        life.check(this);
        for (Resource resource : used) {
            resource.check(this);
        }
    }

    /** Makes a call, during which neither the device nor these resources are released. */
    <T> T get(Supplier<T> call, Resource... used) {
        int lane = lanes.enter();
        try {
            check(used);
            return call.get();
        } finally {
            lanes.leave(lane);
        }
    }

    void run(Runnable call, Resource... used) {
        Supplier<Boolean> withResult = () -> {
            call.run();
            return true;
        };
        get(withResult, used);
    }

    /** Registers what the running call has made. */
    Resource own(String what, boolean usedByQueuedWork, Runnable release) {
        Resource resource = new Resource(this, what, usedByQueuedWork, release);
        resources.add(resource);
        return resource;
    }

    void release(Resource resource, boolean usedByQueuedWork, Runnable release) {
        lanes.drain();
        inTurn(List.of(usedByQueuedWork ? backend::settle : () -> {}, release, () -> resources.remove(resource)));
    }

    private void releaseAll() {
        List<Runnable> closes =
                resources.stream().<Runnable>map(resource -> resource::close).toList();
        inTurn(List.of(backend::settle, () -> inTurn(closes), backend::close));
    }

    /** Runs every step, even if one fails, and throws the first failure. */
    private static void inTurn(List<Runnable> steps) {
        RuntimeException first = null;
        for (Runnable step : steps) {
            try {
                step.run();
            } catch (RuntimeException failure) {
                first = first == null ? failure : first;
            }
        }
        if (first != null) {
            throw first;
        }
    }

    /** Whether a copy may go on after its call has returned. Closing such memory waits for the copy. */
    boolean isPinned(MemorySegment segment) {
        return pinned.contains(segment.scope());
    }

    @Override
    public String name() {
        return backend.name();
    }

    @Override
    public Optional<Target> target() {
        return backend.target();
    }

    @Override
    public boolean supports(Kernel kernel) {
        return backend.supports(kernel);
    }

    @Override
    public DeviceBuffer allocate(long bytes) {
        return get(() -> {
            long address = backend.allocate(atLeastOne(bytes));
            return new DeviceBuffer(this, own("buffer", true, () -> backend.free(address)), true, address, bytes);
        });
    }

    @Override
    @SuppressWarnings({"restricted", "MustBeClosedChecker"}) // Closing the memory closes its arena.
    public PinnedMemory allocatePinned(long bytes) {
        return get(() -> {
            long address = scheduler.allocatePinned(atLeastOne(bytes));
            Arena arena = Arena.ofShared();
            MemorySegment segment = MemorySegment.ofAddress(address).reinterpret(bytes, arena, null);
            pinned.add(arena.scope());
            return new PinnedMemory(segment.fill((byte) 0), own("pinned memory", false, () -> unpin(arena, address)));
        });
    }

    /** Once the arena is closed and the calls have drained, no copy can be queued. Those that are must finish. */
    private void unpin(Arena arena, long address) {
        while (arena.scope().isAlive()) {
            try {
                arena.close();
            } catch (IllegalStateException _) {
                Lanes.pause();
            }
        }
        lanes.drain();
        pinned.remove(arena.scope());
        inTurn(List.of(backend::settle, () -> scheduler.freePinned(address)));
    }

    private static long atLeastOne(long bytes) {
        if (bytes < 0) {
            throw new IllegalArgumentException("cannot allocate " + bytes + " bytes");
        }
        return Math.max(bytes, 1);
    }

    @Override
    public DeviceModule load(Kernel kernel) {
        return get(() -> module(backend.load(kernel), Map.of(kernel.name(), Signature.of(kernel))));
    }

    @Override
    public DeviceModule load(PtxCode code) {
        Map<String, Signature> entries = Signature.allIn(code.ptx());
        return get(() -> module(backend.load(code), entries));
    }

    private DeviceModule module(Program program, Map<String, Signature> entries) {
        return new DeviceModule(this, own("module", true, program::unload), program, entries);
    }

    @Override
    public void launch(Kernel kernel, Grid grid, @Nullable Object... arguments) {
        launch(null, kernel, grid, arguments);
    }

    void launch(@Nullable DeviceStream stream, Kernel kernel, Grid grid, @Nullable Object[] arguments) {
        modules.use(kernel, module -> module.launchOn(stream, grid, arguments));
    }

    @Override
    public DeviceStream stream() {
        return get(() -> {
            long handle = scheduler.createStream();
            return new DeviceStream(this, own("stream", false, () -> scheduler.destroyStream(handle)), handle);
        });
    }

    @Override
    public void synchronize() {
        run(backend::synchronize);
    }

    @Override
    public void close() {
        life.close();
    }

    @Override
    public String toString() {
        return name();
    }
}
