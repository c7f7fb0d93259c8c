package org.ptxsmith.simulator;

import org.ptxsmith.runtime.code.Operand;

/**
 * The address operand of an instruction, and the checks of what it reaches.
 *
 * @param base the row that the offset is added to
 * @param mask cuts the sum to the width of the base
 * @param bytes the size of the whole access, which is also its alignment
 */
record Access(Window window, int base, int offset, long mask, int bytes, boolean writes) {
    /** Half the gap between two buffers. Further from any, an address is just wild. */
    private static final long NEAR = 1L << 36;

    static Access of(Decoder in, int bytes, boolean writes) {
        Operand.Address address = in.operand("a", Operand.Address.class);
        in.operand("cache_policy");
        long mask = address.base() instanceof Operand.Register register ? Scalar.ones(register.bits()) : -1;
        Window window = Window.of(in);
        if (window == Window.GENERIC && address.base() instanceof Operand.Variable variable) {
            window = Window.of(variable.space());
        }
        return new Access(window, in.scope().input(address.base()), address.offset(), mask, bytes, writes);
    }

    /** The generic address that a lane means. */
    long address(Warp warp, int lane) {
        return window.start() + ((warp.registers[base][lane] + offset) & mask);
    }

    /** The lanes whose access lies in the region and is aligned. It leaves each one's offset in {@code warp.offsets}. */
    int within(Warp warp, int lanes, Region region) {
        long[] bases = warp.registers[base];
        long[] offsets = warp.offsets;
        long shift = window.start() - region.start;
        long last = region.size - bytes;
        long anyBits = 0;
        long anySign = 0;
        for (int lane = 0; lane < Lanes.COUNT; lane++) {
            long at = ((bases[lane] + offset) & mask) + shift;
            offsets[lane] = at;
            anyBits |= at;
            anySign |= last - at;
        }
        return isInside(anyBits, anySign)
                ? lanes
                : Lanes.where(lanes, lane -> isInside(offsets[lane], last - offsets[lane]));
    }

    private boolean isInside(long at, long toSpare) {
        return (at | toSpare) >= 0 && (at & (bytes - 1)) == 0;
    }

    /** The region that a lane reaches, or else its fault. */
    Region region(Warp warp, int lane) {
        long address = address(warp, lane);
        Region region = warp.block.reached[warp.following()];
        if (region == null || !isInside(address - region.start, region.start + region.size - bytes - address)) {
            region = find(warp, lane, address);
            warp.block.reached[warp.following()] = region;
        }
        return region;
    }

    private Region find(Warp warp, int lane, long address) {
        Region region = warp.block.nearest(address);
        if (region == null
                || !window.holds(address)
                || Math.abs(address - region.start) > NEAR + region.size
                || (address < Window.FIRST_GLOBAL && (address ^ region.start) >>> Integer.SIZE != 0)) {
            throw warp.fault(
                    lane,
                    "is out of bounds: no buffer or variable has the %s address 0x%x"
                            .formatted(window, address - window.start()));
        }
        if (!region.holds(address, bytes)) {
            throw fault(warp, lane, region, "is out of bounds");
        }
        if ((address & (bytes - 1)) != 0) {
            throw fault(warp, lane, region, "is misaligned");
        }
        if (writes && region.kind == Region.Kind.READ_ONLY) {
            throw fault(warp, lane, region, "writes to read-only memory");
        }
        return region;
    }

    /** Checks that something has written the part of the access that lies at the offset. */
    void checkWritten(Warp warp, int lane, Region region, long at, int size) {
        if (!region.isWritten(warp.thread(lane), at, size)) {
            throw fault(warp, lane, region, "reads memory that nothing wrote");
        }
    }

    RuntimeException fault(Warp warp, int lane, Region region, String what) {
        return warp.fault(
                lane,
                what + ": " + bytes + " bytes at offset " + (address(warp, lane) - region.start) + " of " + region.name
                        + ", which has " + region.size + " bytes");
    }
}
