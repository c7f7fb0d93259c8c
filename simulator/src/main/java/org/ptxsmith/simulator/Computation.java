package org.ptxsmith.simulator;

/** Applies a formula in each lane. {@link Computations} copies this class, so it must not name itself or hold a lambda. */
final class Computation implements Step {
    private final Formula formula;
    private final int result;
    private final long mask;
    private final int[] inputs;

    Computation(Formula formula, Result result, int[] inputs) {
        this.formula = formula;
        this.result = result.row();
        this.mask = result.mask();
        this.inputs = inputs;
    }

    @Override
    public void run(Warp warp, int lanes) {
        long[] to = warp.registers[result];
        long[] a = warp.registers[inputs[0]];
        long[] b = warp.registers[inputs[1]];
        long[] c = warp.registers[inputs[2]];
        long[] d = warp.registers[inputs[3]];
        if (lanes == Lanes.ALL) {
            // The JIT makes vector code of this loop, if the formula has no branch.
            for (int lane = 0; lane < Lanes.COUNT; lane++) {
                to[lane] = formula.apply(a[lane], b[lane], c[lane], d[lane]) & mask;
            }
            return;
        }
        for (int m = lanes; m != 0; m = Lanes.rest(m)) {
            int lane = Lanes.first(m);
            to[lane] = formula.apply(a[lane], b[lane], c[lane], d[lane]) & mask;
        }
    }
}
