package org.ptxsmith.simulator;

/** {@code ld} and {@code ldu}. The lanes that reach one region are served together. */
final class Load implements Step {
    private final int size;
    private final Scalar type;
    private final Result[] parts;
    private final Access access;
    private final boolean polls;

    Load(Decoder in) {
        size = Accesses.partSize(in);
        type = Scalar.integer(size * Byte.SIZE, in.type().signed());
        parts = in.scope().results(in.operand("d"));
        access = Access.of(in, size * parts.length, false);
        polls = !in.pick("volatile", "relaxed", "acquire").isEmpty();
    }

    @Override
    public void run(Warp warp, int lanes) {
        for (int left = lanes; left != 0; ) {
            Region region = access.region(warp, Lanes.first(left));
            int served = access.within(warp, left, region);
            for (int i = 0; i < parts.length; i++) {
                if (parts[i].row() != Layout.SINK) {
                    gather(warp, served, region, i * size, parts[i]);
                }
            }
            left &= ~served;
        }
        if (polls) {
            warp.polled();
        }
    }

    private void gather(Warp warp, int lanes, Region region, int further, Result to) {
        long[] offsets = warp.offsets;
        long[] values = warp.registers[to.row()];
        for (int m = region.tracksWrites() ? lanes : 0; m != 0; m = Lanes.rest(m)) {
            access.checkWritten(warp, Lanes.first(m), region, offsets[Lanes.first(m)] + further, size);
        }
        for (int lane = 0; lane < Lanes.COUNT; lane++) {
            if (lanes == Lanes.ALL || Lanes.has(lanes, lane)) {
                values[lane] = type.read(region.read(warp.thread(lane), offsets[lane] + further)) & to.mask();
            }
        }
    }
}
