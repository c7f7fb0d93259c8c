package org.ptxsmith.runtime;

import java.util.Optional;

/**
 * The shape of a launch.
 *
 * @param blocks the blocks of the grid; a launch with none does nothing
 * @param threads the threads of each block
 * @param cluster the blocks of each cluster, if the launch sets that
 * @param sharedBytes the dynamic shared memory of each block
 */
public record Grid(Dim blocks, Dim threads, Optional<Dim> cluster, int sharedBytes) {
    static final int MAX_THREADS = 1024;
    static final int MAX_THREADS_Z = 64;
    static final int MAX_CLUSTER_BLOCKS = 16;

    /** A size along three axes. */
    public record Dim(int x, int y, int z) {
        public Dim {
            if (x < 0 || y < 0 || z < 0) {
                throw new IllegalArgumentException("a size cannot be negative: " + x + " x " + y + " x " + z);
            }
        }

        public static Dim of(int x) {
            return new Dim(x, 1, 1);
        }

        public static Dim of(int x, int y) {
            return new Dim(x, y, 1);
        }

        public static Dim of(int x, int y, int z) {
            return new Dim(x, y, z);
        }

        public long count() {
            return Math.multiplyExact((long) x * y, z);
        }

        @Override
        public String toString() {
            return x + " x " + y + " x " + z;
        }
    }

    /** Checks the limits that all GPUs share. */
    public Grid {
        if (threads.z > MAX_THREADS_Z
                || (long) threads.x * threads.y > MAX_THREADS
                || threads.count() < 1
                || threads.count() > MAX_THREADS) {
            throw new IllegalArgumentException("a block has 1 to " + MAX_THREADS + " threads, and at most "
                    + MAX_THREADS_Z + " along z, so not " + threads);
        }
        if (blocks.y > 65535 || blocks.z > 65535) {
            throw new IllegalArgumentException("a grid has at most 65535 blocks along y and z, so not " + blocks);
        }
        if (cluster.isPresent() && !divides(cluster.get(), blocks)) {
            throw new IllegalArgumentException(
                    "a grid of " + blocks + " blocks cannot be split into clusters of " + cluster.get());
        }
        if (cluster.isPresent() && cluster.get().count() > MAX_CLUSTER_BLOCKS) {
            throw new IllegalArgumentException(
                    "a cluster has at most " + MAX_CLUSTER_BLOCKS + " blocks, so not " + cluster.get());
        }
        if (sharedBytes < 0) {
            throw new IllegalArgumentException("a block cannot have " + sharedBytes + " bytes of shared memory");
        }
    }

    private static boolean divides(Dim part, Dim whole) {
        return part.x > 0
                && part.y > 0
                && part.z > 0
                && whole.x % part.x == 0
                && whole.y % part.y == 0
                && whole.z % part.z == 0;
    }

    /** Returns so many blocks of so many threads, along x. */
    public static Grid of(int blocks, int threads) {
        return of(Dim.of(blocks), Dim.of(threads));
    }

    public static Grid of(Dim blocks, Dim threads) {
        return new Grid(blocks, threads, Optional.empty(), 0);
    }

    /** Returns the fewest blocks of that size that have a thread for each element. The last may have some to spare. */
    public static Grid covering(long elements, int threads) {
        if (elements < 0 || threads < 1 || Math.ceilDiv(elements, threads) > Integer.MAX_VALUE) {
            throw new IllegalArgumentException(
                    "blocks of " + threads + " threads cannot cover " + elements + " elements");
        }
        return of((int) Math.ceilDiv(elements, threads), threads);
    }

    /** Returns this grid in clusters of so many blocks. */
    public Grid withCluster(Dim size) {
        return new Grid(blocks, threads, Optional.of(size), sharedBytes);
    }

    /** Returns this grid with dynamic shared memory. More than 48 KB needs no further step. */
    public Grid withSharedBytes(int bytes) {
        return new Grid(blocks, threads, cluster, bytes);
    }
}
