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
        Grid.@Nullable Dim maxThreads,
        Grid.@Nullable Dim requiredThreads,
        int minBlocksPerSm,
        int maxRegisters,
        Grid.@Nullable Dim cluster,
        boolean explicitCluster,
        int maxClusterBlocks) {}
