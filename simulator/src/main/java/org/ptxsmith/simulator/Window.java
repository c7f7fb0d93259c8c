package org.ptxsmith.simulator;

import java.util.Locale;
import org.ptxsmith.runtime.Space;

/** Where each state space lies among the generic addresses. All but global memory have 32-bit addresses. */
enum Window {
    GENERIC(0),
    GLOBAL(0),
    SHARED(1),
    LOCAL(2),
    CONST(3),
    PARAM(4);

    static final long FIRST_GLOBAL = 1L << 40;

    private final long start;

    Window(long index) {
        this.start = index << Integer.SIZE;
    }

    /** The window of the state space that the instruction names. A block is a cluster of its own. */
    static Window of(Decoder in) {
        if (!in.pick("shared", "shared::cta", "shared::cluster").isEmpty()) {
            return SHARED;
        }
        if (!in.pick("param", "param::entry", "param::func").isEmpty()) {
            return PARAM;
        }
        return in.has("global") ? GLOBAL : in.has("local") ? LOCAL : in.has("const") ? CONST : GENERIC;
    }

    static Window of(Space space) {
        return valueOf(space.toString().toUpperCase(Locale.ROOT));
    }

    long start() {
        return start;
    }

    /** Whether a generic address lies in it. The parameters count as global memory too. */
    boolean holds(long address) {
        return switch (this) {
            case GENERIC -> true;
            case GLOBAL -> !SHARED.holds(address) && !LOCAL.holds(address) && !CONST.holds(address);
            default -> (address - start) >>> Integer.SIZE == 0;
        };
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
