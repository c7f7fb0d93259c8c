package org.ptxsmith.simulator;

/**
 * {@code bar} and {@code barrier}. The lanes of a warp wait for one another, and then the warp arrives at one of its
 * block's {@link Gate}s.
 *
 * @param action sync, arrive, or the reduction: popc, and, or
 */
record Barrier(String action, boolean aligned, int number, int count, int vote, int negation, Result result)
        implements Step {
    static final int PER_BLOCK = 16;

    static Step decode(Decoder in) {
        in.has("cta");
        in.has("red");
        return new Barrier(
                in.pick("sync", "arrive", "popc", "and", "or"),
                in.has("aligned") || in.name().equals("bar"),
                in.row("a"),
                in.hasOperand("b") ? in.row("b") : Layout.ZERO,
                in.row("c"),
                in.negation("c"),
                in.result(in.hasOperand("p") ? "p" : "d"));
    }

    @Override
    public void run(Warp warp, int lanes) {
        for (int m = lanes; m != 0; m = Lanes.rest(m)) {
            int lane = Lanes.first(m);
            if (Integer.compareUnsigned(number(warp, lane), PER_BLOCK) >= 0) {
                throw warp.fault(lane, "names barrier " + number(warp, lane) + ", and a block has 0 to 15");
            }
            int threads = count(warp, lane);
            if (threads % Lanes.COUNT != 0 || threads < 0 || (threads == 0 && !waits())) {
                throw warp.fault(lane, "counts " + threads + " threads, which is not a number of whole warps");
            }
        }
        warp.await(lanes);
    }

    /** Lets the warp arrive, if all of its lanes have come to one barrier. */
    static void settle(Warp warp) {
        int lanes = warp.live();
        int leader = Lanes.first(lanes);
        if (lanes == 0
                || warp.waiting() != lanes
                || !(warp.awaited(leader) instanceof Barrier first)
                || first.missing(warp, leader) != 0) {
            return;
        }
        Gate gate = warp.block.gates[first.number(warp, leader)];
        if (gate.holds(warp)) {
            return;
        }
        int apart = Lanes.where(lanes, lane -> !warp.waitTogether(lane, leader));
        if (apart != 0 && Lanes.where(lanes, lane -> of(warp, lane).aligned) != 0) {
            throw warp.fault(Lanes.first(apart), "is an aligned barrier, but its warp has come to two different ones");
        }
        gate.arrive(warp, first.count(warp, leader), first.reduces());
    }

    static Barrier of(Warp warp, int lane) {
        return (Barrier) warp.awaited(lane);
    }

    /** The lanes of its own warp that this one still waits for. */
    int missing(Warp warp, int lane) {
        int present = Lanes.where(
                warp.waiting(),
                i -> warp.awaited(i) instanceof Barrier other
                        && other.number(warp, i) == number(warp, lane)
                        && other.count(warp, i) == count(warp, lane)
                        && other.reduces() == reduces());
        return warp.live() & ~present;
    }

    boolean waits() {
        return !action.equals("arrive");
    }

    boolean reduces() {
        return result.row() != Layout.SINK;
    }

    boolean votesFor(Warp warp, int lane) {
        return ((warp.registers[vote][lane] ^ negation) & 1) != 0;
    }

    void give(Warp warp, int lane, int ayes, int voters) {
        result.set(
                warp, lane, action.equals("popc") ? ayes : (action.equals("and") ? ayes == voters : ayes > 0) ? 1 : 0);
    }

    int number(Warp warp, int lane) {
        return (int) warp.registers[number][lane];
    }

    private int count(Warp warp, int lane) {
        return (int) warp.registers[count][lane];
    }
}
