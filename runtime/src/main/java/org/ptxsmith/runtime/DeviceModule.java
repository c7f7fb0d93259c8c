package org.ptxsmith.runtime;

import java.lang.foreign.Arena;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.ptxsmith.runtime.spi.Program;

/** Code that has been loaded onto a device. */
public final class DeviceModule implements AutoCloseable {
    private final Session session;
    private final Resource resource;
    private final Program program;
    private final Map<String, Signature> entries;

    DeviceModule(Session session, Resource resource, Program program, Map<String, Signature> entries) {
        this.session = session;
        this.resource = resource;
        this.program = program;
        this.entries = entries;
    }

    /** Returns the names of the kernels. */
    public Set<String> entries() {
        return entries.keySet();
    }

    /**
     * Checks the arguments against the parameters of the module's only kernel, and returns a launch to run many times.
     *
     * <p>A pointer takes a {@link DeviceBuffer} or null; an integer a Java integer that fits it; f32 a {@code float};
     * f64 a {@code double} or {@code float}; a predicate a {@code boolean}; another float its bits, as an integer of its
     * width; an array of bytes a {@code byte[]} or {@code MemorySegment} of its size, or a {@link TensorMap}.
     */
    public Launch prepare(Grid grid, @Nullable Object... arguments) {
        return prepare(only().name(), grid, arguments);
    }

    /** As {@link #prepare(Grid, Object...)}, for one of several kernels. */
    public Launch prepare(String entry, Grid grid, @Nullable Object... arguments) {
        return launchOf(named(entry), grid, arguments, Arena.ofAuto());
    }

    /** Queues the module's only kernel once. */
    public void launch(Grid grid, @Nullable Object... arguments) {
        launchOn(null, grid, arguments);
    }

    /** Queues one of several kernels once. */
    public void launch(String entry, Grid grid, @Nullable Object... arguments) {
        launchOnce(null, named(entry), grid, arguments);
    }

    void launchOn(@Nullable DeviceStream stream, Grid grid, @Nullable Object[] arguments) {
        launchOnce(stream, only(), grid, arguments);
    }

    private void launchOnce(@Nullable DeviceStream stream, Signature entry, Grid grid, @Nullable Object[] arguments) {
        try (Arena arena = Arena.ofConfined()) {
            launchOf(entry, grid, arguments, arena).runOn(stream);
        }
    }

    private Launch launchOf(Signature entry, Grid grid, @Nullable Object[] arguments, Arena arena) {
        return session.get(() -> new Launch(session, resource, program, entry, grid, arguments, arena), resource);
    }

    /** Returns a view of a variable in global or constant memory. It lives as long as the module. */
    public DeviceBuffer variable(String name) {
        Program.Range range = session.get(() -> program.variable(name), resource);
        return new DeviceBuffer(session, resource, false, range.address(), range.bytes());
    }

    private Signature only() {
        if (entries.size() != 1) {
            throw new IllegalArgumentException("name one of the module's kernels: " + entries());
        }
        return entries.values().iterator().next();
    }

    private Signature named(String entry) {
        Signature signature = entries.get(entry);
        if (signature == null) {
            throw new IllegalArgumentException("the module has no kernel " + entry + ", only " + entries()
                    + "; in C++, extern \"C\" keeps a name as it is written");
        }
        return signature;
    }

    /** Unloads the code, after all queued work. Closing again does nothing. */
    @Override
    public void close() {
        resource.close();
    }
}
