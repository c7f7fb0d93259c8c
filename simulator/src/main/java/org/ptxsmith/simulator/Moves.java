package org.ptxsmith.simulator;

import java.util.function.IntUnaryOperator;
import java.util.function.LongUnaryOperator;
import java.util.function.ToLongFunction;
import java.util.stream.LongStream;
import org.ptxsmith.runtime.code.Operand;

/** {@code mov}: copies, packing, addresses and special registers. */
final class Moves {
    private Moves() {}

    static Step decode(Decoder in) {
        in.pick("v2", "v4");
        Result[] to = in.scope().results(in.operand("d"));
        return switch (in.last()) {
            case Operand.Special special -> special(special.name(), to);
            case Operand.Address address -> in.compute((a, _, _, _) -> a + address.offset());
            case Operand source -> {
                int[] from = in.scope().inputs(source, in.type().bits());
                int bits = in.type().bits() * (in.has("v2") || in.has("v4") ? to.length : 1);
                yield source instanceof Operand.Register && from.length == 1 && to.length == 1
                        ? copy(from[0], to[0])
                        : regroup(from, to, bits);
            }
        };
    }

    private static Step copy(int from, Result to) {
        return (warp, lanes) -> to.copy(warp, lanes, warp.registers[from]);
    }

    /** Cuts the bits of some rows into others. All are read first, since a register may be on both sides. */
    private static Step regroup(int[] from, Result[] to, int bits) {
        int in = bits / from.length;
        int out = bits / to.length;
        return (warp, lanes) -> {
            for (int m = lanes; m != 0; m = Lanes.rest(m)) {
                int lane = Lanes.first(m);
                long[] words = new long[Math.ceilDiv(bits, Long.SIZE)];
                for (int i = 0; i < from.length; i++) {
                    words[i * in / Long.SIZE] |= (warp.registers[from[i]][lane] & Scalar.ones(in)) << (i * in);
                }
                for (int i = 0; i < to.length; i++) {
                    to[i].set(warp, lane, words[i * out / Long.SIZE] >>> (i * out));
                }
            }
        };
    }

    private static Step special(String name, Result[] to) {
        if (to.length == 1) {
            int dot = name.indexOf('.');
            return dot < 0 ? scalar(name, to[0]) : component(name.substring(0, dot), name.charAt(dot + 1) - 'x', to[0]);
        }
        Step[] axes = {component(name, 0, to[0]), component(name, 1, to[1]), component(name, 2, to[2])};
        return (warp, lanes) -> {
            for (Step axis : axes) {
                axis.run(warp, lanes);
            }
            to[axes.length].fill(warp, lanes, 0);
        };
    }

    private static Step component(String name, int axis, Result to) {
        return switch (name) {
            case "%tid" -> (warp, lanes) -> to.copy(warp, lanes, warp.threadIndex[axis]);
            case "%ntid" -> uniform(to, warp -> warp.block.run.blockSize[axis]);
            case "%ctaid" -> uniform(to, warp -> warp.block.index[axis]);
            case "%nctaid" -> uniform(to, warp -> warp.block.run.gridSize[axis]);
            case "%cluster_nctaid" -> uniform(to, warp -> warp.block.run.clusterSize[axis]);
            case "%cluster_ctaid" -> uniform(to, warp -> inCluster(warp.block, axis));
            case "%clusterid" -> uniform(to, warp -> warp.block.index[axis] / warp.block.run.clusterSize[axis]);
            case "%nclusterid" -> uniform(to, warp -> warp.block.run.gridSize[axis] / warp.block.run.clusterSize[axis]);
            default -> throw new Decoder.Unknown();
        };
    }

    private static Step scalar(String name, Result to) {
        return switch (name) {
            case "WARP_SZ" -> uniform(to, _ -> Lanes.COUNT);
            case "%warpid" -> uniform(to, warp -> warp.index);
            case "%dynamic_smem_size" -> uniform(to, warp -> warp.block.run.dynamicSharedBytes);
            case "%cluster_ctarank" -> uniform(to, warp -> rank(warp.block, axis -> inCluster(warp.block, axis)));
            case "%cluster_nctarank" ->
                uniform(to, warp -> rank(warp.block, axis -> warp.block.run.clusterSize[axis] - 1) + 1);
            case "%laneid" -> byLane(to, lane -> lane);
            case "%lanemask_eq" -> byLane(to, lane -> 1L << lane);
            case "%lanemask_lt" -> byLane(to, Scalar::ones);
            case "%lanemask_le" -> byLane(to, lane -> Scalar.ones(lane + 1));
            case "%lanemask_ge" -> byLane(to, lane -> -1L << lane);
            case "%lanemask_gt" -> byLane(to, lane -> -2L << lane);
            default -> throw new Decoder.Unknown();
        };
    }

    private static int inCluster(Block block, int axis) {
        return block.index[axis] % block.run.clusterSize[axis];
    }

    /** The number of a place in the cluster, where x counts fastest. */
    private static int rank(Block block, IntUnaryOperator place) {
        int[] size = block.run.clusterSize;
        return place.applyAsInt(0) + size[0] * (place.applyAsInt(1) + size[1] * place.applyAsInt(2));
    }

    private static Step uniform(Result to, ToLongFunction<Warp> value) {
        return (warp, lanes) -> to.fill(warp, lanes, value.applyAsLong(warp));
    }

    private static Step byLane(Result to, LongUnaryOperator value) {
        long[] row = LongStream.range(0, Lanes.COUNT)
                .map(lane -> value.applyAsLong(lane) & to.mask())
                .toArray();
        return (warp, lanes) -> to.copy(warp, lanes, row);
    }
}
