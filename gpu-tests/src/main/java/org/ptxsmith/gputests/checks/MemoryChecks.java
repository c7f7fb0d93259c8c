package org.ptxsmith.gputests.checks;

import java.util.List;
import org.ptxsmith.bindings.Ptx;
import org.ptxsmith.runtime.Const;
import org.ptxsmith.runtime.Global;
import org.ptxsmith.runtime.Grid;
import org.ptxsmith.runtime.Local;
import org.ptxsmith.runtime.Ptr;
import org.ptxsmith.runtime.Shared;
import org.ptxsmith.runtime.Space;
import org.ptxsmith.runtime.Type;
import org.ptxsmith.runtime.U32;
import org.ptxsmith.runtime.U64;
import org.ptxsmith.runtime.Vec;

/** Loads, stores, addresses and moves. */
final class MemoryChecks {
    private static final Grid GRID = Grid.of(3, 64);

    private MemoryChecks() {}

    static List<Check> all() {
        return List.of(
                Check.of("widths and signs", GRID, MemoryChecks::widths),
                Check.of("shared, local and constant memory", GRID.withSharedBytes(256), MemoryChecks::spaces),
                Check.of("generic addresses", GRID, MemoryChecks::generic),
                Check.of("packing", GRID, MemoryChecks::packing),
                Check.of("128 bits", GRID, MemoryChecks::wide),
                Check.of("vectors with sinks", GRID, MemoryChecks::sinks),
                Check.of("ordered accesses", GRID, (k, t) -> {
                    Ptr<Global> mine = t.scratch.plus(t.index, 8);
                    k.st().mmio().relaxed().sys().u32(mine, t.index);
                    k.fence().sc().gpu().emit();
                    t.expect(k.ld().mmio().relaxed().sys().u32(mine), i -> i);
                    k.st().release().gpu().u32(mine, k.add().u32(t.index, 1));
                    k.membar().gl().emit();
                    t.expect(k.ld().acquire().gpu().u32(mine), i -> i + 1L);
                }),
                Check.of("read-only loads", GRID, (k, t) -> {
                    t.expect(k.ld().nc().u32(t.constant.plus(t.bits(1), 4)), i -> Check.CONSTANT >>> (32 * (i & 1)));
                    t.expect(k.ldu().u64(t.constant), _ -> Check.CONSTANT);
                }),
                Check.of(
                        "the read-only proxy",
                        GRID,
                        (k, t) -> t.expect(k.ld().proxyReadonly().u32(t.constant), _ -> Check.CONSTANT)));
    }

    private static void widths(Ptx k, Check.Probe t) {
        Ptr<Global> mine = t.scratch.plus(t.index, 16);
        k.st().v4().u32(mine, Vec.of(k.u32(0x8182_8384), t.index, k.u32(3), k.u32(4)));
        k.st().u8(mine.plus(13), k.fromBits(Type.U8, 0xee));
        t.expect(k.cvt().s32().s8(k.ld().s8(mine.plus(1))), _ -> (byte) 0x83);
        t.expect(k.ld().u16(mine.plus(2)), _ -> 0x8182);
        t.expect(k.ld().u64(mine), i -> (long) i << 32 | 0x8182_8384L);
        t.expect(k.ld().v2().u64(mine).get(1), _ -> 0xee04_0000_0003L);
        t.expect(k.ld().v4().u8(mine).get(3), _ -> 0x81);
    }

    private static void spaces(Ptx k, Check.Probe t) {
        Ptr<Shared> fixed = k.sharedArray(Type.U32, 64);
        Ptr<Shared> dynamic = k.dynamicShared(256, 4);
        U32 mirrored = k.sub().u32(k.u32(63), t.bits(63));
        k.store(fixed.plus(t.bits(63), 4), t.index);
        k.store(dynamic.plus(mirrored, 4), k.add().u32(t.index, 1000));
        k.bar().sync().emit(0);
        t.expect(k.load(fixed.plus(mirrored, 4), Type.U32), i -> i ^ 63);
        t.expect(k.load(dynamic.plus(4), Type.U32), i -> (i | 63) + 999L);

        Ptr<Local> own = k.localArray(Type.U32, 4);
        k.forRange(4, j -> k.store(own.plus(j, 4), k.mul().lo().u32(j, t.index)));
        t.expect(k.load(own.plus(t.bits(3), 4), Type.U32), i -> (long) i * (i & 3));
        t.expect(k.load(own.plus(8), Type.U32), i -> 2L * i);

        int[] primes = {2, 3, 5, 7};
        t.expect(k.load(k.constArray(primes).plus(t.bits(3), 4), Type.U32), i -> primes[i & 3]);
    }

    private static void generic(Ptx k, Check.Probe t) {
        Ptr<Shared> shared = k.sharedArray(Type.U32, 65);
        Ptr<Local> local = k.localArray(Type.U32, 1);
        U64 inShared = k.address(shared.plus(t.bits(63), 4).plus(4).generic(), Type.U64);
        U64 inGlobal = k.address(t.scratch.plus(t.index, 4).generic(), Type.U64);
        U64 chosen = k.selp().u64(inShared, k.selp().u64(k.cvta().u64(local), inGlobal, t.has(2)), t.has(1));
        k.store(k.pointer(Space.GENERIC, chosen), t.index);
        t.expect(k.load(k.pointer(Space.GENERIC, chosen), Type.U32), i -> i);
        t.expect(k.isspacep().shared().emit(chosen), i -> i & 1);
        t.expect(k.isspacep().local().emit(chosen), i -> (i & 3) == 2 ? 1 : 0);
        t.expect(k.isspacep().global().emit(chosen), i -> (i & 3) == 0 ? 1 : 0);
        U64 back = k.cvta().to().shared().u64(inShared);
        t.expect(k.sub().u64(back, k.mov().u64(shared.plus(4))), i -> 4L * (i & 63));
        Ptr<Const> table = k.constArray(new long[] {11, 12});
        t.expect(k.load(k.pointer(Space.GENERIC, k.cvta().u64(table.plus(8))), Type.U64), _ -> 12);
    }

    private static void packing(Ptx k, Check.Probe t) {
        var whole = k.mov().pack2().b64(Vec.of(k.u32(0x1122_3344), t.index));
        t.expect(whole, i -> (long) i << 32 | 0x1122_3344);
        var quarters = k.mov().unpack4().b64(whole);
        t.expect(quarters.get(1), _ -> 0x1122);
        t.expect(
                k.mov().pack4().b64(Vec.of(quarters.get(2), quarters.get(0), quarters.get(3), quarters.get(1))),
                i -> 0x1122_0000_3344_0000L | i);
        t.expect(k.mov().unpack2().b16(quarters.get(0)).get(1), _ -> 0x33);
        t.expect(k.mov().v2().u32(Vec.of(k.u32(9), t.index)).get(1), i -> i);
    }

    private static void wide(Ptx k, Check.Probe t) {
        Ptr<Global> mine = t.scratch.plus(t.index, 16);
        k.st().b128(mine, k.mov().b128(k.mov().pack4().b128(Vec.of(k.u32(1), k.u32(2), t.index, k.u32(4)))));
        t.expect(k.ld().u32(mine.plus(8)), i -> i);
        var halves = k.mov().unpack2().b128(k.ld().b128(mine));
        t.expect(halves.get(0), _ -> 2L << 32 | 1);
        t.expect(halves.get(1), i -> 4L << 32 | i);
    }

    private static void sinks(Ptx k, Check.Probe t) {
        Ptr<Global> mine = t.scratch.plus(t.index, 32);
        k.st().u64(mine.plus(8), k.u64(7));
        k.st().v4().u64(mine, Vec.of(k.u64(1), k.sink(Type.U64), k.u64(3), k.u64(4)));
        Vec<U64> read = k.ld().v4().sinkD(0).u64(mine);
        t.expect(read.get(1), _ -> 7);
        t.expect(read.get(3), _ -> 4);
    }
}
