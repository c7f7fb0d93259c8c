package org.ptxsmith.simulator;

/** {@code st}. The lanes that reach one region are served together, from the lowest. */
final class Store implements Step {
    private final int size;
    private final int[] parts;
    private final Access access;

    Store(Decoder in) {
        size = Accesses.partSize(in);
        parts = in.scope().inputs(in.operand("b"), in.type().bits());
        access = Access.of(in, size * parts.length, true);
    }

    @Override
    public void run(Warp warp, int lanes) {
        for (int left = lanes; left != 0; ) {
            Region region = access.region(warp, Lanes.first(left));
            int served = access.within(warp, left, region);
            for (int i = 0; i < parts.length; i++) {
                if (parts[i] != Layout.SINK) {
                    scatter(warp, served, region, i * size, parts[i]);
                }
            }
            left &= ~served;
        }
    }

    private void scatter(Warp warp, int lanes, Region region, int further, int from) {
        long[] offsets = warp.offsets;
        long[] values = warp.registers[from];
        long change = 0;
        for (int lane = 0; lane < Lanes.COUNT; lane++) {
            if (lanes == Lanes.ALL || Lanes.has(lanes, lane)) {
                change |= region.write(warp.thread(lane), offsets[lane] + further, size, values[lane]);
            }
        }
        warp.block.changedMemory |= change != 0;
    }
}
