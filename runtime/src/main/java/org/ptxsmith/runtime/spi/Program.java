package org.ptxsmith.runtime.spi;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.List;
import java.util.function.LongConsumer;
import org.ptxsmith.runtime.Grid;

/** Code that a {@link Backend} has loaded. */
@FunctionalInterface
public interface Program {
    /** A range of device memory. */
    record Range(long address, long bytes) {}

    /**
     * Returns what launches an entry on a stream. The grid has at least one block.
     *
     * @param arguments the bytes of each parameter, in native memory; they may change from one launch to the next
     * @param arena lives as long as the launch is used
     */
    LongConsumer prepare(String entry, Grid grid, List<MemorySegment> arguments, Arena arena);

    /** Finds a variable in global or constant memory. */
    default Range variable(String name) {
        throw new IllegalArgumentException("the module has no variable " + name);
    }

    default void unload() {}
}
