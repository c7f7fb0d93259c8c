package org.ptxsmith.gputests.checks;

import java.util.List;
import java.util.function.Function;
import java.util.function.IntToLongFunction;
import org.ptxsmith.bindings.Ptx;
import org.ptxsmith.runtime.F16x2;
import org.ptxsmith.runtime.F32;
import org.ptxsmith.runtime.Global;
import org.ptxsmith.runtime.Grid;
import org.ptxsmith.runtime.Pred;
import org.ptxsmith.runtime.Ptr;
import org.ptxsmith.runtime.Reg;
import org.ptxsmith.runtime.S32;
import org.ptxsmith.runtime.Shared;
import org.ptxsmith.runtime.Type;
import org.ptxsmith.runtime.U32;
import org.ptxsmith.runtime.Var;
import org.ptxsmith.runtime.Vec;

/** Atomics, and the locks and flags that are made of them. */
final class AtomicChecks {
    private static final Grid GRID = Grid.of(1, 96);

    private AtomicChecks() {}

    static List<Check> all() {
        return List.of(
                Check.of("integer atomics", GRID, AtomicChecks::integers),
                Check.of("floating-point atomics", GRID, AtomicChecks::floats),
                Check.of("vector and 128-bit atomics", GRID, AtomicChecks::vectors),
                Check.of("a histogram", GRID, AtomicChecks::histogram),
                Check.of("a lock for which the lanes of a warp compete", GRID, AtomicChecks::lock),
                Check.of("a flag from the last thread to the first", GRID, AtomicChecks::flag),
                Check.of("a barrier across the grid", Grid.of(7, 64), AtomicChecks::gridBarrier));
    }

    /** Checks that the operation returns what a thread's own cell held, and leaves the expected value there. */
    private static void update(
            Ptx k,
            Check.Probe t,
            Type<?> type,
            long before,
            Function<Ptr<Global>, Reg> operation,
            IntToLongFunction after) {
        Ptr<Global> mine = t.scratch.plus(t.index, 8);
        k.store(mine, k.fromBits(type, before));
        t.expect(operation.apply(mine), _ -> before);
        t.expect(k.load(mine, type), after);
    }

    private static void integers(Ptx k, Check.Probe t) {
        S32 signed = k.sub().s32(t.index.as(Type.S32), 50);
        update(k, t, Type.U32, -9, at -> k.atom().add().u32(at, t.index), i -> i - 9L);
        update(k, t, Type.U64, 0xffff_ffffL, at -> k.atom().add().u64(at, 1), _ -> 1L << 32);
        update(k, t, Type.S32, 3, at -> k.atom().min().s32(at, signed), i -> Math.min(3, i - 50));
        update(
                k,
                t,
                Type.U32,
                3,
                at -> k.atom().max().u32(at, signed.as(Type.U32)),
                i -> i < 50 ? i - 50 : Math.max(3, i - 50));
        update(k, t, Type.U32, 5, at -> k.atom().inc().u32(at, t.index), i -> i <= 5 ? 0 : 6);
        update(k, t, Type.U32, 5, at -> k.atom().dec().u32(at, t.index), i -> i < 5 ? i : 4);
        update(k, t, Type.U32, 0, at -> k.atom().dec().u32(at, t.index), i -> i);
        update(k, t, Type.U32, 6, at -> k.atom().and().b32(at, t.index), i -> i & 6);
        update(k, t, Type.U32, 6, at -> k.atom().or().b32(at, t.index), i -> i | 6);
        update(k, t, Type.U32, 6, at -> k.atom().xor().b32(at, t.index), i -> i ^ 6);
        update(k, t, Type.U32, 6, at -> k.atom().exch().b32(at, t.index), i -> i);
        update(k, t, Type.U32, 6, at -> k.atom().cas().b32(at, t.index, 77), i -> i == 6 ? 77 : 6);
        update(k, t, Type.U32, -1, at -> k.atom().cas().b32(at, k.u32(-1), 77), _ -> 77);
    }

    private static void floats(Ptx k, Check.Probe t) {
        F32 tiny = k.f32(Float.MIN_VALUE);
        update(k, t, Type.F32, 0x3f80_0000, at -> k.atom().add().f32(at, 2f), _ -> 0x4040_0000);
        update(k, t, Type.F32, 1, at -> k.atom().add().f32(at, tiny), _ -> 0);
        update(k, t, Type.F64, 1, at -> k.atom().add().f64(at, Double.MIN_VALUE), _ -> 2);
        F16x2 pair = k.fromBits(Type.F16X2, 0x3c00_0001);
        update(k, t, Type.F16X2, 0x3c00_0001, at -> k.atom().add().noftz().f16x2(at, pair), _ -> 0x4000_0002);
        Ptr<Shared> mine = k.sharedArray(Type.F32, 96).plus(t.index, 4);
        k.store(mine, tiny);
        k.red().add().f32(mine, tiny);
        t.expect(k.load(mine, Type.F32), _ -> 2);
    }

    private static void vectors(Ptx k, Check.Probe t) {
        Ptr<Global> mine = t.scratch.plus(t.index, 32);
        Vec<F32> terms = Vec.of(k.f32(1), k.f32(2));
        k.red().add().v2().f32(mine, terms);
        k.atom().add().v2().discard().f32(mine, terms);
        t.expect(k.atom().add().v2().f32(mine, terms).get(1), _ -> Float.floatToIntBits(4));
        t.expect(k.ld().f32(mine), _ -> Float.floatToIntBits(3));
        k.red()
                .max()
                .noftz()
                .v2()
                .f16(mine.plus(8), Vec.of(k.fromBits(Type.F16, 0xbc00), k.fromBits(Type.F16, 0x3c00)));
        t.expect(k.ld().u32(mine.plus(8)), _ -> 0x3c00_0000);

        // The halves are compared together.
        var guess = k.mov().pack4().b128(Vec.of(k.u32(0), k.u32(0), t.index, k.u32(0)));
        k.atom().cas().b128(mine.plus(16), guess, k.fromBits(Type.B128, -2));
        var left = k.mov().unpack2().b128(k.atom().exch().b128(mine.plus(16), guess));
        t.expect(left.get(0), i -> i == 0 ? -2 : 0);
        t.expect(left.get(1), i -> i == 0 ? -1 : 0);
    }

    private static void histogram(Ptx k, Check.Probe t) {
        Ptr<Shared> bins = k.sharedArray(Type.U32, 4);
        k.when(t.below(4), () -> k.atom().exch().b32(bins.plus(t.index, 4), 0));
        k.bar().sync().emit(0);
        k.red().add().u32(bins.plus(t.bits(3), 4), t.index);
        k.bar().sync().emit(0);
        t.expect(k.load(bins.plus(t.bits(3), 4), Type.U32), i -> 24L * (i & 3) + 4 * (23 * 24 / 2));
    }

    /** The work is inside the loop. After it, the assembler would gather the warp for the barrier with the lock held. */
    private static void lock(Ptx k, Check.Probe t) {
        Ptr<Global> counter = t.scratch.plus(4);
        k.repeatUntil(() -> {
            Pred isMine = k.setp().eq().b32(k.atom().acquire().gpu().cas().b32(t.scratch, k.u32(0), 1), 0);
            k.ifThen(isMine, () -> {
                k.st().u32(counter, k.add().u32(k.ld().u32(counter), 1));
                k.st().release().gpu().u32(t.scratch, 0);
            });
            return isMine;
        });
        k.barrier().sync().emit(k.u32(0));
        t.expect(k.ld().u32(counter), _ -> 96);
    }

    private static void flag(Ptx k, Check.Probe t) {
        Ptr<Global> mine = t.scratch.plus(t.index, 4);
        Var<U32> seen = k.variable(k.u32(0));
        k.ifThen(
                t.below(95),
                () -> k.repeatUntil(() -> {
                    k.nanosleep().u32(20);
                    seen.set(k.ld().acquire().gpu().u32(mine.plus(4)));
                    return k.setp().ne().u32(seen.get(), 0);
                }));
        k.st().release().gpu().u32(mine, k.add().u32(seen.get(), 1));
        t.expect(seen.get(), i -> 95L - i);
    }

    /** The waiting threads count their tries, so their state never repeats. */
    private static void gridBarrier(Ptx k, Check.Probe t) {
        Var<U32> tries = k.variable(k.u32(0));
        k.ifThen(t.has(63).negated(), () -> {
            k.red().release().gpu().add().u32(t.scratch, 1);
            k.repeatUntil(() -> {
                tries.update(count -> k.add().u32(count, 1));
                return k.setp().eq().u32(k.ld().acquire().gpu().u32(t.scratch), 7);
            });
        });
        k.barrier().sync().emit(k.u32(0));
        t.expect(k.ld().relaxed().gpu().u32(t.scratch), _ -> 7);
        t.expect(k.setp().ne().u32(tries.get(), 0), i -> i % 64 == 0 ? 1 : 0);
    }
}
