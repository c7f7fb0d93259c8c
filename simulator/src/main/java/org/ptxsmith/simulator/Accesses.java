package org.ptxsmith.simulator;

import java.util.List;
import org.ptxsmith.runtime.code.Operand;

/** The instructions on memory, other than atomics. */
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
            case "ld", "ldu" -> new Load(in);
            case "st" -> new Store(in);
            case "cvta" -> {
                long start = Window.of(in).start();
                long shift = in.has("to") ? -start : start;
                long offset = in.last() instanceof Operand.Address address ? address.offset() : 0;
                yield in.compute((a, _, _, _) -> a + offset + shift);
            }
            case "isspacep" -> {
                Window window = Window.of(in);
                yield in.compute((a, _, _, _) -> window.holds(a) ? 1 : 0);
            }
            default -> (_, _) -> {};
        };
    }

    /** The bytes that go to or from each row. A 128-bit register has two rows. */
    static int partSize(Decoder in) {
        in.pick("v2", "v4", "v8");
        return Math.min(in.type().bits() * in.type().count(), Long.SIZE) / Byte.SIZE;
    }
}
