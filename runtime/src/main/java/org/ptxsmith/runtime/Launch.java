package org.ptxsmith.runtime;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;
import org.ptxsmith.runtime.spi.Program;
import org.ptxsmith.runtime.spi.Scheduler;

/**
 * A kernel with its grid and its checked arguments. Running it and setting a number allocate nothing. Threads may share
 * it, but then they also share what is set.
 */
public final class Launch {
    private final Session session;
    private final Signature signature;
    private final List<MemorySegment> arguments = new ArrayList<>();
    private final Resource[] used;
    private final LongConsumer launcher;
    private final Lanes lanes;
    private volatile long checkedAt = -1;

    Launch(
            Session session,
            Resource module,
            Program program,
            Signature signature,
            Grid grid,
            @Nullable Object[] values,
            Arena arena) {
        this.session = session;
        this.lanes = session.lanes();
        this.signature = signature;
        signature.checkCount(values.length);
        Grid complete = signature.complete(grid);
        List<Resource> resources = new ArrayList<>(List.of(module));
        MemorySegment block = arena.allocate(signature.bytes(), TensorMap.ALIGNMENT);
        for (int i = 0; i < values.length; i++) {
            Object value = values[i];
            DeviceBuffer buffer = value instanceof TensorMap map
                    ? map.buffer()
                    : value instanceof DeviceBuffer itself ? itself : null;
            if (buffer != null) {
                buffer.resource().check(session);
                resources.add(buffer.resource());
            }
            ArgumentSlot slot = signature.slot(i);
            arguments.add(block.asSlice(slot.offset(), slot.bytes()));
            slot.put(arguments.get(i), value, session.backend());
        }
        this.used = resources.toArray(Resource[]::new);
        this.launcher = grid.blocks().count() == 0
                ? _ -> {}
                : program.prepare(signature.name(), complete, List.copyOf(arguments), arena);
    }

    /** Changes an integer argument, for the launches that follow. */
    public Launch set(int index, long value) {
        signature.slot(index).putInteger(arguments.get(index), value, Long.BYTES);
        return this;
    }

    /** Changes an integer argument, for the launches that follow. */
    public Launch set(int index, int value) {
        signature.slot(index).putInteger(arguments.get(index), value, Integer.BYTES);
        return this;
    }

    /** Changes an integer argument, or the bits of one such as an f16, for the launches that follow. */
    public Launch set(int index, short value) {
        signature.slot(index).putInteger(arguments.get(index), value, Short.BYTES);
        return this;
    }

    /** Changes an integer argument, or the bits of one of 8 bits, for the launches that follow. */
    public Launch set(int index, byte value) {
        signature.slot(index).putInteger(arguments.get(index), value, Byte.BYTES);
        return this;
    }

    /** Changes an f32 or f64 argument, for the launches that follow. */
    public Launch set(int index, float value) {
        signature.slot(index).putFloat(arguments.get(index), value);
        return this;
    }

    /** Changes an f64 argument, for the launches that follow. */
    public Launch set(int index, double value) {
        signature.slot(index).putDouble(arguments.get(index), value);
        return this;
    }

    /** Queues the kernel. A fault is thrown by the next call that waits for the device. */
    public void run() {
        runOn(null);
    }

    /** Queues the kernel on a stream. */
    public void run(DeviceStream stream) {
        runOn(stream);
    }

    void runOn(@Nullable DeviceStream stream) {
        int lane = lanes.enter();
        try {
            long drains = lanes.drains();
            if (drains != checkedAt) {
                session.check(used);
                checkedAt = drains;
            }
            launcher.accept(stream == null ? Scheduler.DEFAULT_STREAM : stream.handleFor(session));
        } finally {
            lanes.leave(lane);
        }
    }
}
