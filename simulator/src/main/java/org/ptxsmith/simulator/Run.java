package org.ptxsmith.simulator;

import java.lang.foreign.MemorySegment;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.ptxsmith.runtime.DeviceException;
import org.ptxsmith.runtime.Grid;

/**
 * One launch. The blocks run in order, one at a time, so memory does not grow with the grid. More are let in only when
 * the running ones seem to wait for them.
 */
final class Run {
    /** About what the largest GPUs hold at once. A kernel that needs more would hang on them too. */
    private static final int MOST_THREADS = 1 << 18;

    private static final int MOST_BLOCKS = 4096;

    /** After so many rounds in which no block has finished, more are let in. */
    private static final int LONG_WAIT = 256;

    final Loaded module;
    final int[] gridSize;
    final int[] blockSize;
    final int[] clusterSize;
    final int threads;
    final int dynamicSharedBytes;

    private final List<MemorySegment> arguments;
    private final long blocks;
    private final List<Block> running = new ArrayList<>();
    private final Deque<Block> spareBlocks = new ArrayDeque<>();
    private final Deque<long[][]> spareRegisters = new ArrayDeque<>();
    private long started;

    Run(Loaded module, Grid grid, List<MemorySegment> arguments) {
        this.module = module;
        this.arguments = arguments;
        gridSize = axes(grid.blocks());
        blockSize = axes(grid.threads());
        clusterSize = axes(grid.cluster().orElse(Grid.Dim.of(1)));
        threads = (int) grid.threads().count();
        dynamicSharedBytes = grid.sharedBytes();
        blocks = grid.blocks().count();
    }

    private static int[] axes(Grid.Dim size) {
        return new int[] {size.x(), size.y(), size.z()};
    }

    void toEnd() {
        while (!running.isEmpty() || admit(1)) {
            untilOneFinishes();
        }
    }

    /**
     * If the state of all threads repeats while memory stays as it is, they will never get further. Each state is
     * compared with that at the last power of two, which finds a cycle of any length.
     */
    private void untilOneFinishes() {
        long remembered = 0;
        long quietRounds = 0;
        for (long round = 1; ; round++) {
            if (Thread.currentThread().isInterrupted()) {
                throw new DeviceException(DeviceException.Reason.OTHER, module.kernel.name() + " was interrupted");
            }
            boolean changed = false;
            int before = running.size();
            for (var each = running.iterator(); each.hasNext(); ) {
                Block block = each.next();
                block.changedMemory = false;
                if (block.advance()) {
                    each.remove();
                    spareBlocks.push(block);
                }
                changed |= block.changedMemory;
            }
            if (running.size() < before) {
                return;
            }
            quietRounds = changed ? 0 : quietRounds + 1;
            long digest = changed ? 0 : digest();
            boolean stuck = quietRounds > 1 && digest == remembered;
            if (Long.bitCount(quietRounds) == 1) {
                remembered = digest;
            }
            if ((stuck || round == LONG_WAIT) && admit(running.size())) {
                return;
            }
            if (stuck) {
                throw running.getFirst()
                        .fault("is in a loop that cannot end: no thread changes anything any more"
                                + (started < blocks
                                        ? ", and no GPU holds more than these " + before + " blocks at once"
                                        : ""));
            }
        }
    }

    private long digest() {
        long digest = 1;
        for (Block block : running) {
            digest = block.digest(digest);
        }
        return digest;
    }

    /** Starts up to so many blocks. Returns whether it started any. */
    private boolean admit(int count) {
        int room = Math.min(MOST_BLOCKS, MOST_THREADS / threads) - running.size();
        long more = Math.min(Math.min(count, room), blocks - started);
        for (int i = 0; i < more; i++) {
            Block block = spareBlocks.isEmpty() ? new Block(this) : spareBlocks.pop();
            block.start(started++);
            running.add(block);
        }
        return more > 0;
    }

    Memory newBlockMemory() {
        return module.newBlockMemory(arguments, threads, dynamicSharedBytes);
    }

    long[][] takeRegisters() {
        return spareRegisters.isEmpty() ? module.newRegisters() : spareRegisters.pop();
    }

    void giveBack(long[][] registers) {
        spareRegisters.push(registers);
    }
}
