package org.ptxsmith.gputests.checks;

import java.util.List;
import org.ptxsmith.bindings.Ptx;
import org.ptxsmith.runtime.F32;
import org.ptxsmith.runtime.Grid;
import org.ptxsmith.runtime.Pred;
import org.ptxsmith.runtime.Ptr;
import org.ptxsmith.runtime.S32;
import org.ptxsmith.runtime.Shared;
import org.ptxsmith.runtime.Type;
import org.ptxsmith.runtime.U32;
import org.ptxsmith.runtime.Var;
import org.ptxsmith.runtime.Vec;

/** What the threads of a warp or a block do together. */
final class WarpChecks {
    private static final Grid GRID = Grid.of(2, 64);
    private static final int ODD = 0xaaaa_aaaa;

    private WarpChecks() {}

    static List<Check> all() {
        return List.of(
                Check.of("shuffles", GRID, WarpChecks::shuffles),
                Check.of("votes", GRID, WarpChecks::votes),
                Check.of("matches", GRID, WarpChecks::matches),
                Check.of("integer reductions", GRID, WarpChecks::reductions),
                Check.of("floating-point reductions", GRID, WarpChecks::floatReductions),
                Check.of("masks in branches and loops", GRID, WarpChecks::diverged),
                Check.of("barriers that reduce", Grid.of(1, 96), WarpChecks::reducingBarriers),
                Check.of("producers and consumers", Grid.of(1, 128), WarpChecks::pipeline),
                Check.of("threads that exit before a barrier", Grid.of(1, 128), WarpChecks::earlyExit),
                Check.of("one leader", GRID, (k, t) -> {
                    var elected = k.electSync().emit(-1);
                    t.expect(k.popc().b32(k.voteSync().ballot().b32(elected.p(), -1)), _ -> 1);
                    t.expect(k.xor().pred(k.setp().eq().u32(elected.d(), t.bits(31)), elected.p()), _ -> 0);
                }),
                Check.of("a warp that is not full", Grid.of(1, 40), (k, t) -> {
                    t.expect(k.activemask().b32(), i -> i < 32 ? -1 : 0xff);
                    t.expect(k.voteSync().ballot().b32(t.has(1), -1), i -> i < 32 ? ODD : 0xaa);
                }),
                Check.of("without member masks", GRID, (k, t) -> {
                    t.expect(k.shfl().bfly().b32(t.index, k.u32(5), 31), i -> i ^ 5);
                    t.expect(k.vote().any().pred(t.below(3)), i -> i < 32 ? 1 : 0);
                    k.ifThen(t.has(1), () -> t.expect(k.vote().ballot().b32(t.has(2)), i -> i % 2 * 0x8888_8888L));
                }));
    }

    private static void shuffles(Ptx k, Check.Probe t) {
        U32 three = k.u32(3);
        for (int width : new int[] {32, 8}) {
            int segment = (32 - width) << 8;
            U32 last = k.u32(segment | 31);
            var up = k.shflSync().up().withPred().b32(t.index, three, k.u32(segment), -1);
            t.expect(up.d(), i -> i % width < 3 ? i : i - 3);
            t.expect(up.p(), i -> i % width < 3 ? 0 : 1);
            t.expect(k.shflSync().down().b32(t.index, three, last, -1), i -> i % width + 3 < width ? i + 3 : i);
            t.expect(k.shflSync().idx().b32(t.index, k.u32(45), last, -1), i -> (long) i - i % width + 45 % width);
            // A segment may read an earlier one, but not a later one.
            t.expect(
                    k.shflSync().bfly().b32(t.index, k.u32(9), last, -1), i -> (i ^ 9) / width > i / width ? i : i ^ 9);
        }
        t.expect(k.shflSync().down().b32(t.index, three, k.u32(10), -1), i -> i % 32 + 3 <= 10 ? i + 3 : i);
    }

    private static void votes(Ptx k, Check.Probe t) {
        Pred first = t.below(40);
        t.expect(k.voteSync().all().pred(first, -1), i -> i < 32 ? 1 : 0);
        t.expect(k.voteSync().any().pred(first, -1), i -> i < 64 ? 1 : 0);
        t.expect(k.voteSync().uni().pred(first, -1), i -> i / 32 == 1 ? 0 : 1);
        t.expect(k.voteSync().ballot().b32(first.negated(), -1), i -> i < 32 ? 0 : i < 64 ? ~0xff : -1);
    }

    private static void matches(Ptx k, Check.Probe t) {
        t.expect(k.match().any().b32(t.bits(3), -1), i -> 0x1111_1111L << (i & 3));
        t.expect(k.match().any().b64(k.mov().pack2().b64(Vec.of(k.u32(0), t.bits(16))), -1), i -> 0xffffL << (i & 16));
        var all = k.match().all().withPred().b32(k.min().u32(t.index, 40), -1);
        t.expect(all.d(), i -> i < 64 ? 0 : -1);
        t.expect(all.p(), i -> i < 64 ? 0 : 1);
    }

    private static void reductions(Ptx k, Check.Probe t) {
        S32 signed = k.sub().s32(t.index.as(Type.S32), 10);
        t.expect(k.reduxSync().add().u32(t.index, -1), i -> 32L * (i & ~31) + 496);
        t.expect(k.reduxSync().min().s32(signed, -1), i -> (i & ~31) - 10L);
        t.expect(k.reduxSync().max().u32(signed.as(Type.U32), -1), i -> i < 32 ? -1 : (i | 31) - 10);
        t.expect(k.reduxSync().and().b32(t.index, -1), i -> i & ~31);
        t.expect(k.reduxSync().or().b32(t.index, -1), i -> i | 31);
        t.expect(k.reduxSync().xor().b32(k.min().u32(t.bits(31), 1), -1), _ -> 1);
    }

    private static void floatReductions(Ptx k, Check.Probe t) {
        F32 value =
                k.selp().f32(k.f32(Float.NaN), k.sub().f32(k.cvt().rn().f32().u32(t.bits(31)), 20f), t.below(1));
        t.expect(k.reduxSync().min().f32(value, -1), i -> Float.floatToIntBits(i < 32 ? -19 : -20));
        t.expect(k.reduxSync().max().abs().naN().f32(value, -1), i -> i < 32 ? 0x7fff_ffff : Float.floatToIntBits(20));
    }

    private static void diverged(Ptx k, Check.Probe t) {
        // Each side of the branch on its own, and then both sides together from two instructions.
        t.expect(
                k.choose(
                        t.has(1),
                        () -> k.reduxSync().add().u32(t.bits(31), ODD),
                        () -> k.reduxSync().add().u32(t.bits(31), ~ODD)),
                i -> i % 2 == 1 ? 256 : 240);
        t.expect(
                k.choose(
                        t.has(1),
                        () -> k.shflSync().bfly().b32(t.index, k.u32(1), k.u32(31), -1),
                        () -> k.shflSync().bfly().b32(k.add().u32(t.index, 1000), k.u32(1), k.u32(31), -1)),
                i -> i % 2 == 1 ? i + 999 : i + 1);

        // Lane n goes round n times, and the lanes that are left count themselves each time.
        Var<U32> total = k.variable(k.u32(0));
        k.forRange(t.bits(31), round -> {
            var left = k.shl().b32(k.u32(-2), round);
            total.set(k.add().u32(total.get(), k.reduxSync().add().u32(k.u32(1), left)));
        });
        t.expect(total.get(), i -> i % 32 * (63L - i % 32) / 2);

        Ptr<Shared> cells = k.sharedArray(Type.U32, 64);
        k.ifElse(t.has(1), () -> k.barWarpSync().emit(-1), () -> {
            k.store(cells.plus(t.bits(62), 4), t.index);
            k.barWarpSync().emit(-1);
        });
        t.expect(k.load(cells.plus(t.bits(62), 4), Type.U32), i -> i & ~1);
    }

    private static void reducingBarriers(Ptx k, Check.Probe t) {
        U32 zero = k.u32(0);
        t.expect(k.bar().red().popc().u32(zero, t.below(41)), _ -> 41);
        t.expect(k.bar().red().and().pred(zero, t.below(95)), _ -> 0);
        t.expect(k.bar().red().or().pred(zero, k.u32(96), t.below(95).negated()), _ -> 1);
        t.expect(k.barrier().red().and().aligned().pred(zero, t.below(96)), _ -> 1);
        U32 warp = k.shr().u32(t.index, 5);
        t.expect(k.barrier().red().popc().u32(warp, k.u32(32), t.below(41)), i -> i < 32 ? 32 : i < 64 ? 9 : 0);
        k.barrier().sync().emit(k.u32(5));
        t.expect(
                k.choose(
                        t.has(1),
                        () -> k.barrier().red().popc().u32(zero, t.has(2)),
                        () -> k.barrier().red().popc().u32(zero, t.has(1))),
                _ -> 24);
    }

    /** The last two warps fill a buffer ten times, and the first two empty it. */
    private static void pipeline(Ptx k, Check.Probe t) {
        Ptr<Shared> cell = k.sharedArray(Type.U32, 64).plus(t.bits(63), 4);
        Var<U32> sum = k.variable(k.u32(0));
        k.forRange(
                10,
                round -> k.ifElse(
                        t.below(64),
                        () -> {
                            k.bar().sync().emit(k.u32(1), 128);
                            sum.set(k.add().u32(sum.get(), k.load(cell, Type.U32)));
                            k.barrier().arrive().emit(k.u32(2), 128);
                        },
                        () -> {
                            k.store(cell, k.add().u32(t.index, round));
                            k.bar().arrive().emit(k.u32(1), 128);
                            k.barrier().sync().emit(k.u32(2), 128);
                        }));
        t.expect(sum.get(), i -> i < 64 ? 10L * (i + 64) + 45 : 0);
    }

    private static void earlyExit(Ptx k, Check.Probe t) {
        Ptr<Shared> cells = k.sharedArray(Type.U32, 50);
        k.when(t.below(50).negated(), () -> k.exit().emit());
        k.store(cells.plus(t.index, 4), t.index);
        k.bar().sync().emit(0);
        t.expect(k.load(cells.plus(k.sub().u32(k.u32(49), t.index), 4), Type.U32), i -> i < 50 ? 49 - i : 0);
    }
}
