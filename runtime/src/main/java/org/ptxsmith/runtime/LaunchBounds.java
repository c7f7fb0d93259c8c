package org.ptxsmith.runtime;

import org.jspecify.annotations.Nullable;

/**
 * What a kernel's heading says about its launches. What it does not say is null, 0 or false.
 *
 * @param maxThreads {@code .maxntid}, which limits the product of a block's sides
 * @param requiredThreads {@code .reqntid}
 * @param minBlocksPerSm {@code .minnctapersm}
 * @param maxRegisters {@code .maxnreg}
 * @param cluster {@code .reqnctapercluster}
 * @param explicitCluster {@code .explicitcluster}
 * @param maxClusterBlocks {@code .maxclusterrank}
 */
public record LaunchBounds(
        @Nullable Extent maxThreads,
        @Nullable Extent requiredThreads,
        int minBlocksPerSm,
        int maxRegisters,
        @Nullable Extent cluster,
        boolean explicitCluster,
        int maxClusterBlocks) {
    /** The sides of a block or a cluster. */
    public record Extent(int x, int y, int z) {
        /** Returns the product of the sides. */
        public long count() {
            return Math.multiplyExact((long) x * y, z);
        }

        @Override
        public String toString() {
            return x + ", " + y + ", " + z;
        }
    }
}
