package org.ptxsmith.simulator;

import java.util.Arrays;
import java.util.OptionalLong;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ptxsmith.runtime.DeviceException;
import org.ptxsmith.runtime.code.Operand;

/** The warps, barriers and memory of one block. When it has finished, the next block takes them over. */
final class Block {
    final Run run;
    final int[] index = new int[3];
    final Gate[] gates = new Gate[Barrier.PER_BLOCK];

    /** Whether a store has changed a byte since this was last cleared. */
    boolean changedMemory;

    /** The region that each instruction reached last, and mostly reaches again. */
    final @Nullable Region[] reached;

    private final Warp[] warps;

    /** All but global memory. */
    private final Memory own;

    Block(Run run) {
        this.run = run;
        this.reached = new Region[run.module.lines.length + 1];
        this.own = run.newBlockMemory();
        this.warps = new Warp[Math.ceilDiv(run.threads, Lanes.COUNT)];
        Arrays.setAll(warps, i -> new Warp(this, i));
        Arrays.setAll(gates, _ -> new Gate(warps));
    }

    void start(long number) {
        index[0] = (int) (number % run.gridSize[0]);
        index[1] = (int) (number / run.gridSize[0] % run.gridSize[1]);
        index[2] = (int) (number / run.gridSize[0] / run.gridSize[1]);
        own.regions().forEach(Region::forget);
        for (Gate gate : gates) {
            if (gate.arrived() != 0) {
                gate.reset();
            }
        }
        for (Warp warp : warps) {
            warp.start(run.module.start);
        }
    }

    /** Runs until it has finished, which it returns, or until only resting lanes could go on. */
    boolean advance() {
        for (boolean moved = true; moved; ) {
            moved = false;
            for (Warp warp : warps) {
                moved |= warp.advance();
            }
            // A warp that has exited may be all that a barrier was waiting for.
            for (Gate gate : gates) {
                gate.settle();
            }
        }
        boolean rested = false;
        for (Warp warp : warps) {
            rested |= warp.wake();
        }
        for (Warp warp : warps) {
            if (!rested && warp.live() != 0) {
                throw deadlock(warp, Lanes.first(warp.live()));
            }
        }
        return !rested;
    }

    private DeviceException deadlock(Warp warp, int lane) {
        int missing = warp.awaited(lane) instanceof Collective collective
                ? collective.missing(warp, lane)
                : Barrier.of(warp, lane).missing(warp, lane);
        return warp.fault(
                lane,
                "cannot complete: "
                        + (missing == 0
                                ? gates[Barrier.of(warp, lane).number(warp, lane)].describe()
                                : "the lanes 0x%08x of its warp wait elsewhere, or with other operands"
                                        .formatted(missing)));
    }

    /** The failure of a thread that could still run, as an unfinished block has. */
    DeviceException fault(String what) {
        Warp warp = Stream.of(warps)
                .filter(any -> (any.live() & ~any.waiting()) != 0)
                .findFirst()
                .orElseThrow();
        return warp.faultAhead(Lanes.first(warp.live() & ~warp.waiting()), what);
    }

    @Nullable
    Region nearest(long address) {
        return (address < Window.FIRST_GLOBAL ? own : run.module.global).nearest(address);
    }

    /** The address of a function's variable at a level of recursion. Its copies lie in the gap after it, while they fit. */
    OptionalLong nested(Operand.Variable variable, int level) {
        long offset = 2L
                * level
                * Math.max(Long.highestOneBit(variable.bytes()) * 2, Math.max(variable.alignment(), Long.BYTES));
        if (offset >= run.module.gap) {
            return OptionalLong.empty();
        }
        long address = run.module.address(variable.name()) + offset;
        long generic = Window.of(variable.space()).start() + address;
        if (!own.has(generic)) {
            own.add(new Region(variable.name(), Region.Kind.PER_THREAD, generic, variable.bytes(), run.threads));
        }
        return OptionalLong.of(address);
    }

    long digest(long seed) {
        long digest = seed;
        for (Warp warp : warps) {
            digest = warp.digest(digest);
        }
        for (Gate gate : gates) {
            digest = Warp.mix(digest, gate.arrived());
        }
        return digest;
    }
}
