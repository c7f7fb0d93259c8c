package org.ptxsmith.examples;

import java.util.function.Consumer;
import org.ptxsmith.bindings.Ptx;
import org.ptxsmith.runtime.DeviceBuffer;
import org.ptxsmith.runtime.F32;
import org.ptxsmith.runtime.Generic;
import org.ptxsmith.runtime.Global;
import org.ptxsmith.runtime.Kernel;
import org.ptxsmith.runtime.Pred;
import org.ptxsmith.runtime.Ptr;
import org.ptxsmith.runtime.Shared;
import org.ptxsmith.runtime.Space;
import org.ptxsmith.runtime.TensorMap;
import org.ptxsmith.runtime.Type;
import org.ptxsmith.runtime.U32;
import org.ptxsmith.runtime.U64;
import org.ptxsmith.runtime.Vec;

/** The product with TMA and wgmma, for sm_90a. While one stage of shared memory is multiplied, the other is filled. */
final class WgmmaGemm extends Gemm {
    /** How much of K one round takes. A row of a tile is then as long as the swizzle. */
    private static final int STEP = 64;

    private static final int ROW_BYTES = STEP * HALF_BYTES;
    private static final int TILE_BYTES = TILE * ROW_BYTES;

    /** A tile of A, and then one of B. */
    private static final int STAGE_BYTES = 2 * TILE_BYTES;

    private static final int STAGES = 2;

    /** The swizzle starts again after eight rows, and a tile must start where it does. */
    private static final int PATTERN_BYTES = 8 * ROW_BYTES;

    private static final Kernel KERNEL = Ptx.kernel("wgmmaGemm", k -> {
        k.heading().threads(THREADS);
        Ptr<Generic> a = k.tensorMapParam("a");
        Ptr<Generic> b = k.tensorMapParam("b");
        Ptr<Global> c = k.pointerParam("c");
        U32 columns = k.param("columns", Type.U32);
        U32 rounds = k.div().u32(k.param("depth", Type.U32), STEP);
        Ptr<Shared> stages = k.allocate(Space.SHARED, STAGES * STAGE_BYTES, PATTERN_BYTES);
        Ptr<Shared> barriers = k.sharedArray(Type.B64, STAGES);

        Pred isLeader = k.setp().eq().u32(k.getSregTidX(), 0);
        k.ifThen(isLeader, () -> {
            for (int stage = 0; stage < STAGES; stage++) {
                k.mbarrierInit().b64(barriers.plus(stage * Long.BYTES), 1);
            }
            // TMA reaches the barriers through the async proxy.
            k.fence().proxy().async().emit();
        });
        k.bar().sync().emit(0);

        Consumer<U32> startRound = round -> k.ifThen(k.setp().lt().and().u32(round, rounds, isLeader), () -> {
            U32 stage = k.rem().u32(round, STAGES);
            Ptr<Shared> tiles = stages.plus(stage, STAGE_BYTES);
            Ptr<Shared> filled = barriers.plus(stage, Long.BYTES);
            U32 done = k.mul().lo().u32(round, STEP);
            k.mbarrierArrive().expectTx().b64(filled, STAGE_BYTES);
            startCopy(k, tiles, a, Vec.of(done, firstRow(k)), filled);
            startCopy(k, tiles.plus(TILE_BYTES), b, Vec.of(done, firstColumn(k)), filled);
        });

        Vec<F32> sums = k.zeros(Type.F32, TILE / 2);
        startRound.accept(k.u32(0));
        k.forRange(rounds, round -> {
            startRound.accept(k.add().u32(round, 1));
            U32 stage = k.rem().u32(round, STAGES);
            U32 phase = k.rem().u32(k.div().u32(round, STAGES), 2);
            Ptr<Shared> filled = barriers.plus(stage, Long.BYTES);
            k.repeatUntil(() -> k.mbarrierTryWait().parity().b64(filled, phase));
            // The lanes may end their wait one by one, and .aligned instructions follow.
            k.barWarpSync().emit(-1);
            multiply(k, sums, stages.plus(stage, STAGE_BYTES));
            // The next round starts to overwrite this stage.
            k.bar().sync().emit(0);
        });
        store(k, c, columns, group -> sums.slice(4 * group, 4));
    });

    /** Starts to copy the tile at a corner, whose first coordinate runs along the rows. The barrier counts the bytes. */
    private static void startCopy(Ptx k, Ptr<Shared> tile, Ptr<Generic> map, Vec<U32> corner, Ptr<Shared> barrier) {
        k.cpAsyncBulkTensor()
                ._2d()
                .sharedCluster()
                .global()
                .mbarrierCompleteTxBytes()
                .emit(tile, map, corner.as(Type.S32), barrier);
    }

    /** Adds the product of a stage's tiles to the sums, in place. */
    private static void multiply(Ptx k, Vec<F32> sums, Ptr<Shared> tiles) {
        Pred accumulate = k.pred(true);
        k.wgmmaFence().emit();
        for (int offset = 0; offset < ROW_BYTES; offset += 16 * HALF_BYTES) {
            U64 a = descriptor(k, tiles.plus(offset));
            U64 b = descriptor(k, tiles.plus(TILE_BYTES + offset));
            // A and B both times 1, and neither transposed.
            k.wgmmaMmaAsync().m64n64k16().f32().f16().f16(sums, a, b, accumulate, 1, 1, 0, 0);
        }
        k.wgmmaCommitGroup().emit();
        k.wgmmaWaitGroup().emit(0);
    }

    /** Describes 16 columns of a tile. The address and the offsets count in units of 16 bytes. */
    private static U64 descriptor(Ptx k, Ptr<Shared> corner) {
        long unusedLeadingOffset = 1L << 16;
        long offsetOfNextEightRows = (long) (PATTERN_BYTES / 16) << 32;
        long swizzleOf128Bytes = 1L << 62;
        U32 start = k.shr().u32(k.and().b32(k.address(corner, Type.U32), 0x3ffff), 4);
        return k.or().b64(k.cvt().u64().u32(start), unusedLeadingOffset | offsetOfNextEightRows | swizzleOf128Bytes);
    }

    @Override
    public Kernel kernel() {
        return KERNEL;
    }

    @Override
    Object argument(DeviceBuffer matrix, int rows) {
        return TensorMap.of(matrix, TensorMap.Element.FLOAT16, DEPTH, rows)
                .withBox(STEP, TILE)
                .withSwizzle(TensorMap.Swizzle.BYTES_128);
    }
}
