package org.ptxsmith.simulator;

import java.util.function.BooleanSupplier;

/** {@code atom} and {@code red}. The lanes take turns, from the lowest. */
final class Atomics implements Step {
    private final String operation;
    private final int size;
    private final Scalar part;
    private final int[] operands;
    private final int[] replacements;
    private final Result[] results;
    private final Access access;
    private final Formula inShared;
    private final Formula inGlobal;
    private final BooleanSupplier reads;

    private Atomics(Decoder in) {
        in.ignore(Accesses.ORDERS_AND_HINTS);
        Scalar type = in.type();
        operation = in.pick("and", "or", "xor", "exch", "cas", "add", "inc", "dec", "min", "max");
        size = Accesses.partSize(in);
        part = Scalar.integer(size * Byte.SIZE, false);
        operands = in.scope().inputs(in.operand("b"), type.bits());
        replacements = in.hasOperand("c") ? in.scope().inputs(in.operand("c"), type.bits()) : operands;
        results = in.scope().results(in.operand("d"));
        access = Access.of(in, size * operands.length, true);
        inShared = type.each(update(type, false));
        inGlobal = type.each(update(type, !in.has("noftz") && type.floating() == Format.F32));
        // An exchange whose result nothing uses is a store, and may be the first.
        Layout layout = in.scope().layout;
        int first = results[0].row();
        reads = () -> !operation.equals("exch") || layout.isRead(first);
    }

    static Step decode(Decoder in) {
        return new Atomics(in);
    }

    /** The new value, from the old one and the operand. */
    private Formula update(Scalar type, boolean ftz) {
        return switch (operation) {
            case "exch", "cas" -> (_, b, _, _) -> b;
            case "inc" -> (a, b, _, _) -> type.compare(a, b) >= 0 ? 0 : a + 1;
            case "dec" -> (a, b, _, _) -> a == 0 || type.compare(a, b) > 0 ? b : a - 1;
            case "add" -> type.isFloat() ? sum(type.format(), ftz) : (a, b, _, _) -> a + b;
            case "min", "max" ->
                type.isFloat()
                        ? Floats.extreme(type.format(), operation.equals("max"), false)
                        : Integers.extreme(type, operation.equals("max"), false);
            default -> Bits.bitwise(operation);
        };
    }

    private static Formula sum(Format format, boolean ftz) {
        Ieee ieee = new Ieee(format, Rounding.RN, ftz);
        Formula sum = (a, b, _, _) -> {
            long bits = ieee.add(format.value(a), format.value(b));
            return format.isNaN(bits) ? format.nanOf(a, b) : bits;
        };
        return ftz ? (a, b, _, _) -> sum.apply(format.flush(a), format.flush(b), 0, 0) : sum;
    }

    @Override
    public void run(Warp warp, int lanes) {
        long[] old = new long[operands.length];
        boolean changed = false;
        for (int m = lanes; m != 0; m = Lanes.rest(m)) {
            changed |= run(warp, Lanes.first(m), old);
        }
        warp.block.changedMemory |= changed;
        if (!changed) {
            warp.polled();
        }
    }

    private boolean run(Warp warp, int lane, long[] old) {
        Region region = access.region(warp, lane);
        long at = access.address(warp, lane) - region.start;
        boolean shared = Window.SHARED.holds(region.start);
        if (region.kind == Region.Kind.PER_THREAD || (shared && operands.length > 1 && !isExchange())) {
            throw access.fault(warp, lane, region, "is not defined on this state space");
        }
        boolean writes = true;
        for (int i = 0; i < old.length; i++) {
            if (reads.getAsBoolean()) {
                access.checkWritten(warp, lane, region, at + (long) i * size, size);
            }
            old[i] = part.read(region.read(0, at + (long) i * size));
            writes &= old[i] == part.read(warp.registers[operands[i]][lane]) || !operation.equals("cas");
        }
        boolean changed = false;
        for (int i = 0; writes && i < old.length; i++) {
            long value = (shared ? inShared : inGlobal).apply(old[i], warp.registers[replacements[i]][lane], 0, 0);
            changed |= region.write(0, at + (long) i * size, size, value) != 0;
        }
        for (int i = 0; i < results.length; i++) {
            results[i].set(warp, lane, old[i]);
        }
        return changed;
    }

    private boolean isExchange() {
        return operation.equals("exch") || operation.equals("cas");
    }
}
