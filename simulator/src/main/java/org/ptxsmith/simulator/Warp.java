package org.ptxsmith.simulator;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.ptxsmith.runtime.DeviceException;

/**
 * Up to 32 threads. Each lane has a place in the code of its own. Those that are furthest behind run, together, which
 * brings them back to the others after a branch. Lanes that loop for long rest for a round, so that none starves.
 */
final class Warp {
    /** How many times lanes may go back in the code before they rest. */
    private static final int PATIENCE = 1 << 14;

    /** How many of those a look at a lock or a flag counts for. */
    private static final int POLL = PATIENCE / 16;

    private static final long[][] NO_REGISTERS = {};

    final Block block;
    final int index;

    /** Rows for x, y and z. */
    final long[][] threadIndex = new long[3][Lanes.COUNT];

    /** Where in a region each lane's access lies, while an instruction runs. */
    final long[] offsets = new long[Lanes.COUNT];

    final Flow.@Nullable Frame[] frames = new Flow.Frame[Lanes.COUNT];

    /** It holds them only from its first instruction to its last, so warps that never wait all use the same. */
    long[][] registers = NO_REGISTERS;

    private final Code.Line[] lines;
    private final int[] places = new int[Lanes.COUNT];
    private final int all;
    private int live;
    private int waiting;
    private int resting;
    private int patience;

    /** Some lanes that are known to have one place. */
    private int together;

    /** The place of the instruction that runs. */
    private int current;

    /** The lanes which that has taken out of their group. */
    private int gone;

    Warp(Block block, int index) {
        this.block = block;
        this.index = index;
        this.lines = block.run.module.lines;
        this.all = (int) Scalar.ones(block.run.threads - (long) index * Lanes.COUNT);
        int[] size = block.run.blockSize;
        for (int lane = 0; lane < Lanes.COUNT; lane++) {
            threadIndex[0][lane] = thread(lane) % size[0];
            threadIndex[1][lane] = thread(lane) / size[0] % size[1];
            threadIndex[2][lane] = thread(lane) / size[0] / size[1];
        }
    }

    void start(int place) {
        divert(Lanes.ALL, place);
        if (place > 0) {
            // There are functions, and a lane may have exited from within one.
            Arrays.fill(frames, null);
        }
        live = all;
        waiting = 0;
        resting = 0;
        patience = PATIENCE;
    }

    /** Runs until each lane has exited, waits or rests. Returns whether any could run. */
    boolean advance() {
        if (ready() == 0) {
            return false;
        }
        if (registers.length == 0) {
            registers = block.run.takeRegisters();
        }
        while (ready() != 0) {
            runFirstGroup(ready());
        }
        if (live == 0) {
            block.run.giveBack(registers);
            registers = NO_REGISTERS;
        }
        return true;
    }

    /** Ends the rest of the lanes that have had one. Returns whether there are any. */
    boolean wake() {
        boolean any = resting != 0;
        resting = 0;
        return any;
    }

    private int ready() {
        return live & ~waiting & ~resting;
    }

    /** Runs the lanes that are furthest behind, until they part or catch up with others. */
    private void runFirstGroup(int ready) {
        int group = ready & together;
        int place = group == 0 ? Integer.MAX_VALUE : places[Lanes.first(group)];
        int others = Integer.MAX_VALUE;
        for (int m = ready & ~group; m != 0; m = Lanes.rest(m)) {
            int own = places[Lanes.first(m)];
            if (own < place) {
                others = place;
                place = own;
                group = 0;
            }
            if (own == place) {
                group |= Integer.lowestOneBit(m);
            } else {
                others = Math.min(others, own);
            }
        }
        gone = 0;
        while (gone == 0 && place < others) {
            current = place++;
            run(lines[current], group);
        }
        divert(group & ~gone, place);
        if (waiting != 0) {
            Collective.settle(this);
            Barrier.settle(this);
        }
    }

    private void run(Code.Line line, int group) {
        if (line.done() == Layout.ZERO) {
            int lanes = line.guard() == Layout.ZERO ? group : passing(line, group);
            if (lanes != 0) {
                line.step().run(this, lanes);
            }
        } else if (registers[line.done()][0] == 0) {
            line.step().run(this, Lanes.ALL);
            registers[line.done()][0] = 1;
        }
    }

    private int passing(Code.Line line, int group) {
        long[] guard = registers[line.guard()];
        int set = 0;
        for (int lane = 0; lane < Lanes.COUNT; lane++) {
            set |= (int) guard[lane] << lane;
        }
        return group & (line.skipsOn() == 0 ? set : ~set);
    }

    void jump(int lanes, int place) {
        divert(lanes, place);
        if (place <= current) {
            tire(lanes);
        }
    }

    void divert(int lanes, int place) {
        if (lanes == Lanes.ALL) {
            Arrays.fill(places, place);
        }
        for (int m = lanes == Lanes.ALL ? 0 : lanes; m != 0; m = Lanes.rest(m)) {
            places[Lanes.first(m)] = place;
        }
        together = lanes == 0 ? together : lanes;
        gone |= lanes;
    }

    /** Notes that the lanes may be in a loop. */
    void tire(int lanes) {
        if (--patience <= 0) {
            patience = PATIENCE;
            resting |= lanes;
        }
    }

    /** Notes that the lanes may be waiting for another thread. */
    void polled() {
        patience = Math.max(0, patience - POLL);
    }

    /** Stops the lanes at the running instruction, until they are released. */
    void await(int lanes) {
        divert(lanes, following());
        waiting |= lanes;
    }

    void release(int lanes) {
        waiting &= ~lanes;
    }

    void exit(int lanes) {
        live &= ~lanes;
        gone |= lanes;
    }

    int following() {
        return current + 1;
    }

    int live() {
        return live;
    }

    int waiting() {
        return waiting;
    }

    /** The lane's number in its block. */
    int thread(int lane) {
        return index * Lanes.COUNT + lane;
    }

    /** What a lane waits at. */
    Step awaited(int lane) {
        return lines[places[lane] - 1].step();
    }

    boolean waitTogether(int lane, int other) {
        return places[lane] == places[other];
    }

    /** A digest of all that decides what it will do. */
    long digest(long seed) {
        long digest = mix(mix(seed, live), waiting);
        for (long[] row : registers) {
            for (long value : row) {
                digest = mix(digest, value);
            }
        }
        for (int lane = 0; lane < Lanes.COUNT; lane++) {
            digest = mix(digest, places[lane]);
            for (Flow.Frame frame = frames[lane]; frame != null; frame = frame.outer()) {
                digest = mix(mix(digest, frame.returnTo()), frame.saved().hashCode());
            }
        }
        return digest;
    }

    static long mix(long digest, long value) {
        long mixed = (digest + value) * 0x9e3779b97f4a7c15L;
        return mixed ^ (mixed >>> 29);
    }

    /** The failure of a lane, at the instruction that it runs or waits at. */
    DeviceException fault(int lane, String what) {
        return fault(lane, Lanes.has(waiting, lane) ? places[lane] - 1 : current, what);
    }

    /** The same, between turns, at the instruction that a lane would run next. */
    DeviceException faultAhead(int lane, String what) {
        return fault(lane, places[lane], what);
    }

    private DeviceException fault(int lane, int place, String what) {
        return new DeviceException(
                DeviceException.Reason.FAULT,
                "%s, block (%s, %s, %s), thread (%s, %s, %s): `%s` %s"
                        .formatted(
                                block.run.module.kernel.name(),
                                block.index[0],
                                block.index[1],
                                block.index[2],
                                threadIndex[0][lane],
                                threadIndex[1][lane],
                                threadIndex[2][lane],
                                lines[place].op().toString().strip().replaceAll("\\s+", " "),
                                what));
    }
}
