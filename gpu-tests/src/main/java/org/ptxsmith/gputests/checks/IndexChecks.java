package org.ptxsmith.gputests.checks;

import java.util.List;
import java.util.function.IntUnaryOperator;
import org.ptxsmith.bindings.Ptx;
import org.ptxsmith.runtime.Grid;
import org.ptxsmith.runtime.Reg;
import org.ptxsmith.runtime.Vec;

/** The special registers. */
final class IndexChecks {
    private static final int[] BLOCK = {5, 3, 4};
    private static final int[] BLOCKS = {4, 6, 2};
    private static final int[] CLUSTER = {2, 3, 1};
    private static final int THREADS = 60;
    private static final Grid GRID = Grid.of(dim(BLOCKS), dim(BLOCK));

    /** A value for each axis and thread. */
    private interface ByAxis {
        int of(int axis, int thread);
    }

    private IndexChecks() {}

    static List<Check> all() {
        return List.of(
                Check.of("thread and block indices", GRID, IndexChecks::indices),
                Check.of("lanes", GRID.withSharedBytes(256), IndexChecks::lanes),
                Check.of("cluster indices", GRID.withCluster(dim(CLUSTER)), IndexChecks::clusters));
    }

    private static Grid.Dim dim(int[] size) {
        return Grid.Dim.of(size[0], size[1], size[2]);
    }

    private static int place(int number, int[] size, int axis) {
        return (axis == 0 ? number : axis == 1 ? number / size[0] : number / size[0] / size[1]) % size[axis];
    }

    private static int block(int axis, int thread) {
        return place(thread / THREADS, BLOCKS, axis);
    }

    private static void axes(Check.Probe t, ByAxis expected, Vec<?> vector, Reg... components) {
        for (int i = 0; i < components.length; i++) {
            int axis = i;
            t.expect(vector.get(axis), thread -> expected.of(axis, thread));
            t.expect(components[axis], thread -> expected.of(axis, thread));
        }
    }

    private static void indices(Ptx k, Check.Probe t) {
        ByAxis tid = (axis, i) -> place(i % THREADS, BLOCK, axis);
        axes(t, tid, k.getSregTid(), k.getSregTidX(), k.getSregTidY(), k.getSregTidZ());
        axes(t, tid, k.getSregTidU16(), k.getSregTidXU16(), k.getSregTidYU16(), k.getSregTidZU16());
        ByAxis ntid = (axis, _) -> BLOCK[axis];
        axes(t, ntid, k.getSregNtid(), k.getSregNtidX(), k.getSregNtidY(), k.getSregNtidZ());
        axes(t, ntid, k.getSregNtidU16(), k.getSregNtidXU16(), k.getSregNtidYU16(), k.getSregNtidZU16());
        ByAxis ctaid = IndexChecks::block;
        axes(t, ctaid, k.getSregCtaid(), k.getSregCtaidX(), k.getSregCtaidY(), k.getSregCtaidZ());
        axes(t, ctaid, k.getSregCtaidU16(), k.getSregCtaidXU16(), k.getSregCtaidYU16(), k.getSregCtaidZU16());
        ByAxis nctaid = (axis, _) -> BLOCKS[axis];
        axes(t, nctaid, k.getSregNctaid(), k.getSregNctaidX(), k.getSregNctaidY(), k.getSregNctaidZ());
        axes(t, nctaid, k.getSregNctaidU16(), k.getSregNctaidXU16(), k.getSregNctaidYU16(), k.getSregNctaidZU16());
    }

    private static void lanes(Ptx k, Check.Probe t) {
        IntUnaryOperator lane = i -> i % THREADS % 32;
        t.expect(k.getSregLaneid(), lane::applyAsInt);
        t.expect(k.getSregWarpSz(), _ -> 32);
        t.expect(k.getSregLanemaskEq(), i -> 1L << lane.applyAsInt(i));
        t.expect(k.getSregLanemaskLt(), i -> (1L << lane.applyAsInt(i)) - 1);
        t.expect(k.getSregLanemaskLe(), i -> (2L << lane.applyAsInt(i)) - 1);
        t.expect(k.getSregLanemaskGe(), i -> ~((1L << lane.applyAsInt(i)) - 1));
        t.expect(k.getSregLanemaskGt(), i -> ~((2L << lane.applyAsInt(i)) - 1));
        t.expect(k.getSregDynamicSmemSize(), _ -> 256);
        // A GPU numbers the warps by where they run.
        t.expect(k.setp().lt().u32(k.getSregWarpid(), 64), _ -> 1);
    }

    private static void clusters(Ptx k, Check.Probe t) {
        ByAxis inside = (axis, i) -> block(axis, i) % CLUSTER[axis];
        axes(
                t,
                inside,
                k.getSregClusterCtaid(),
                k.getSregClusterCtaidX(),
                k.getSregClusterCtaidY(),
                k.getSregClusterCtaidZ());
        ByAxis size = (axis, _) -> CLUSTER[axis];
        axes(
                t,
                size,
                k.getSregClusterNctaid(),
                k.getSregClusterNctaidX(),
                k.getSregClusterNctaidY(),
                k.getSregClusterNctaidZ());
        ByAxis cluster = (axis, i) -> block(axis, i) / CLUSTER[axis];
        axes(t, cluster, k.getSregClusterid(), k.getSregClusteridX(), k.getSregClusteridY(), k.getSregClusteridZ());
        ByAxis count = (axis, _) -> BLOCKS[axis] / CLUSTER[axis];
        axes(t, count, k.getSregNclusterid(), k.getSregNclusteridX(), k.getSregNclusteridY(), k.getSregNclusteridZ());
        t.expect(k.getSregClusterCtarank(), i -> inside.of(0, i) + 2L * inside.of(1, i));
        t.expect(k.getSregClusterNctarank(), _ -> 6);
    }
}
