package org.ptxsmith.simulator;

import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.function.ToLongFunction;

/** Where things are in a warp's registers, which have a row of 32 lanes for each register, constant and address. */
final class Layout {
    static final int ZERO = 0;

    /** Takes the results that nobody wants. */
    static final int SINK = 1;

    private final Map<Long, Integer> constants = new HashMap<>(Map.of(0L, ZERO));
    private final Map<String, Integer> addresses = new HashMap<>();
    private final BitSet read = new BitSet();
    private int size = SINK + 1;

    int newRow() {
        return size++;
    }

    int constant(long value) {
        return constants.computeIfAbsent(value, _ -> newRow());
    }

    /** The row with the address of a variable or a function. */
    int address(String name) {
        return addresses.computeIfAbsent(name, _ -> newRow());
    }

    int noteRead(int row) {
        read.set(row);
        return row;
    }

    /** Whether any instruction reads the row. That is known once all have been decoded. */
    boolean isRead(int row) {
        return row != SINK && read.get(row);
    }

    long[][] newRegisters(ToLongFunction<String> addressOf) {
        long[][] registers = new long[size][Lanes.COUNT];
        constants.forEach((value, row) -> Arrays.fill(registers[row], value));
        addresses.forEach((name, row) -> Arrays.fill(registers[row], addressOf.applyAsLong(name)));
        return registers;
    }
}
