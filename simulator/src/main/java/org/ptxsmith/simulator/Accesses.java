package org.ptxsmith.simulator;

import java.util.List;
import org.ptxsmith.runtime.code.Operand;

/** Loads, stores, fences and the conversion of addresses. */
final class Accesses {
    /** Every access is seen by all threads at once, and there is no cache. So none of these changes anything. */
    static final List<String> ORDERS_AND_HINTS = List.of("""
            weak volatile relaxed acquire release acq_rel sc mmio cta cluster gpu gl sys nc ca cg cs lu cv wb wt \
            L1::evict_normal L1::evict_unchanged L1::evict_first L1::evict_last L1::no_allocate L2::evict_normal \
            L2::evict_first L2::evict_last L2::cache_hint L2::64B L2::128B L2::256B proxy::readonly""".split(" ", -1));

    private Accesses() {}

    static Step decode(Decoder in) {
        in.ignore(ORDERS_AND_HINTS);
        return switch (in.name()) {
            case "ld", "ldu" -> load(in);
            case "st" -> store(in);
            case "cvta" -> {
                long start = Window.of(in).start();
                long shift = in.has("to") ? -start : start;
                long offset = in.last() instanceof Operand.Address address ? address.offset() : 0;
                yield in.compute((a, b, c, d) -> a + offset + shift);
            }
            case "isspacep" -> {
                Window window = Window.of(in);
                yield in.compute((a, b, c, d) -> window.holds(a) ? 1 : 0);
            }
            default -> (warp, lanes) -> {};
        };
    }

    /** The bytes that go to or from each row. A 128-bit register has two rows. */
    static int partSize(Decoder in) {
        in.pick("v2", "v4", "v8");
        return Math.min(in.type().bits() * in.type().count(), Long.SIZE) / Byte.SIZE;
    }

    private static Step load(Decoder in) {
        Scalar type = Scalar.integer(Math.min(in.type().bits(), Long.SIZE), in.type().signed());
        int size = partSize(in);
        Result[] parts = in.scope().results(in.operand("d"));
        Access access = Access.of(in, size * parts.length, false);
        boolean polls = !in.pick("volatile", "relaxed", "acquire").isEmpty();
        Step each = (warp, lanes) -> {
            Region region = access.region(warp, Lanes.first(lanes));
            for (int m = lanes; m != 0; m = Lanes.rest(m)) {
                int lane = Lanes.first(m);
                region = access.region(warp, lane, region);
                long address = access.address(warp, lane);
                for (Result part : parts) {
                    if (part.row() != Layout.SINK) {
                        part.set(warp, lane, type.read(access.read(warp, lane, region, address, size)));
                    }
                    address += size;
                }
            }
            if (polls) {
                warp.polled();
            }
        };
        return ((Operand.Address) in.operand("a")).base() instanceof Operand.Variable ? once(each, access, parts) : each;
    }

    /** Loads in one lane what all would load, such as a parameter. */
    private static Step once(Step load, Access access, Result[] parts) {
        return (warp, lanes) -> {
            if (access.region(warp, Lanes.first(lanes)).kind == Region.Kind.PER_THREAD) {
                load.run(warp, lanes);
                return;
            }
            load.run(warp, Integer.lowestOneBit(lanes));
            for (Result part : parts) {
                part.fill(warp, lanes, warp.registers[part.row() + Lanes.first(lanes)]);
            }
        };
    }

    private static Step store(Decoder in) {
        int size = partSize(in);
        int[] parts = in.scope().inputs(in.operand("b"), in.type().bits());
        Access access = Access.of(in, size * parts.length, true);
        return (warp, lanes) -> {
            Region region = access.region(warp, Lanes.first(lanes));
            boolean changed = false;
            for (int m = lanes; m != 0; m = Lanes.rest(m)) {
                int lane = Lanes.first(m);
                region = access.region(warp, lane, region);
                long address = access.address(warp, lane);
                for (int part : parts) {
                    if (part != Layout.SINK) {
                        changed |= region.write(warp.thread(lane), address, size, warp.registers[part + lane]);
                    }
                    address += size;
                }
            }
            warp.block.changedMemory |= changed;
        };
    }
}
