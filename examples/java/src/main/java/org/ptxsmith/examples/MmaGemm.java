package org.ptxsmith.examples;

import java.util.List;
import java.util.stream.Stream;
import org.ptxsmith.bindings.Ptx;
import org.ptxsmith.runtime.DeviceBuffer;
import org.ptxsmith.runtime.F16x2;
import org.ptxsmith.runtime.F32;
import org.ptxsmith.runtime.Global;
import org.ptxsmith.runtime.Kernel;
import org.ptxsmith.runtime.Ptr;
import org.ptxsmith.runtime.Shared;
import org.ptxsmith.runtime.Space;
import org.ptxsmith.runtime.Type;
import org.ptxsmith.runtime.U32;
import org.ptxsmith.runtime.Var;
import org.ptxsmith.runtime.Vec;

/** The product with cp.async, ldmatrix and mma, for sm_80 and later. */
final class MmaGemm extends Gemm {
    /** How much of K one round of the loop takes. */
    private static final int STEP = 32;

    /** The padding puts the eight rows that ldmatrix reads together into different banks. */
    private static final int ROW_BYTES = (STEP + 8) * HALF_BYTES;

    /** What cp.async copies, and a row of an 8 x 8 matrix. */
    private static final int PIECE_BYTES = 16;

    private static final Kernel KERNEL = Ptx.kernel("mmaGemm", k -> {
        k.heading().threads(THREADS);
        Ptr<Global> a = k.pointerParam("a");
        Ptr<Global> b = k.pointerParam("b");
        Ptr<Global> c = k.pointerParam("c");
        U32 columns = k.param("columns", Type.U32);
        U32 depth = k.param("depth", Type.U32);
        Ptr<Shared> aTile = k.allocate(Space.SHARED, TILE * ROW_BYTES, PIECE_BYTES);
        Ptr<Shared> bTile = k.allocate(Space.SHARED, TILE * ROW_BYTES, PIECE_BYTES);

        // Eight lanes name the rows of each 8 x 8 matrix. mma wants those of A from top to bottom, then left to right.
        U32 lane = k.getSregLaneid();
        Ptr<Shared> aRow = aTile.plus(k.add().u32(warpRow(k), k.rem().u32(lane, 16)), ROW_BYTES)
                .plus(k.div().u32(lane, 16), PIECE_BYTES);
        Ptr<Shared> bRow = bTile.plus(k.rem().u32(lane, 8), ROW_BYTES)
                .plus(k.rem().u32(k.div().u32(lane, 8), 2), PIECE_BYTES);

        List<Var<Vec<F32>>> sums = Stream.generate(() -> k.variable(k.zeros(Type.F32, 4)))
                .limit(TILE / 8)
                .toList();
        k.forRange(k.u32(0), depth, STEP, done -> {
            startCopy(k, aTile, a.plus(done, HALF_BYTES), firstRow(k), depth);
            startCopy(k, bTile, b.plus(done, HALF_BYTES), firstColumn(k), depth);
            k.cpAsyncWaitAll().emit();
            k.bar().sync().emit(0);
            for (int offset = 0; offset < STEP * HALF_BYTES; offset += 16 * HALF_BYTES) {
                Vec<F16x2> aPart =
                        k.ldmatrix().m8n8().x4().b16(aRow.plus(offset)).as(Type.F16X2);
                for (int group = 0; group < TILE / 8; group++) {
                    Vec<F16x2> bPart = k.ldmatrix()
                            .m8n8()
                            .x2()
                            .b16(bRow.plus(8 * group * ROW_BYTES + offset))
                            .as(Type.F16X2);
                    sums.get(group)
                            .update(sum -> k.mma()
                                    .m16n8k16()
                                    .row()
                                    .col()
                                    .f32()
                                    .f16()
                                    .f16()
                                    .f32(aPart, bPart, sum));
                }
            }
            // The next round overwrites the tiles.
            k.bar().sync().emit(0);
        });
        store(k, c, columns, group -> sums.get(group).get());
    });

    /** Starts to copy a tile. Four neighbouring threads take a row, so the block takes 32 rows at a time. */
    private static void startCopy(Ptx k, Ptr<Shared> tile, Ptr<Global> matrix, U32 firstRow, U32 depth) {
        int piecesPerRow = STEP * HALF_BYTES / PIECE_BYTES;
        U32 thread = k.getSregTidX();
        U32 piece = k.rem().u32(thread, piecesPerRow);
        for (int done = 0; done < TILE; done += THREADS / piecesPerRow) {
            U32 row = k.add().u32(k.div().u32(thread, piecesPerRow), done);
            U32 rowStart = k.mul().lo().u32(k.add().u32(firstRow, row), depth);
            Ptr<Shared> to = tile.plus(row, ROW_BYTES).plus(piece, PIECE_BYTES);
            Ptr<Global> from = matrix.plus(rowStart, HALF_BYTES).plus(piece, PIECE_BYTES);
            k.cpAsync().cg().emit(to, from, PIECE_BYTES);
        }
    }

    @Override
    public Kernel kernel() {
        return KERNEL;
    }

    @Override
    Object argument(DeviceBuffer matrix, int rows) {
        return matrix;
    }
}
