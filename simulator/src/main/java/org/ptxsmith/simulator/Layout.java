package org.ptxsmith.simulator;

import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.function.ToLongFunction;

/**
 * Where things are in a warp's registers: one array, with a row of 32 lanes for each register, constant and address. A
 * row is named by the index of its first lane.
 */
final class Layout {
    static final int ZERO = 0;

    /** Takes the results that nobody wants. */
    static final int SINK = Lanes.COUNT;

    private final Map<Long, Integer> constants = new HashMap<>(Map.of(0L, ZERO));
    private final Map<String, Integer> addresses = new HashMap<>();
    private final BitSet read = new BitSet();
    private int size = SINK + Lanes.COUNT;

    int newRow() {
        size += Lanes.COUNT;
        return size - Lanes.COUNT;
    }

    int constant(long value) {
        return constants.computeIfAbsent(value, unused -> newRow());
    }

    /** The row with the address of a variable or a function. */
    int address(String name) {
        return addresses.computeIfAbsent(name, unused -> newRow());
    }

    int noteRead(int row) {
        read.set(row / Lanes.COUNT);
        return row;
    }

    /** Whether any instruction reads the row. That is known once all have been decoded. */
    boolean isRead(int row) {
        return row != SINK && read.get(row / Lanes.COUNT);
    }

    long[] newRegisters(ToLongFunction<String> addressOf) {
        long[] registers = new long[size];
        constants.forEach((value, row) -> Arrays.fill(registers, row, row + Lanes.COUNT, value));
        addresses.forEach((name, row) -> Arrays.fill(registers, row, row + Lanes.COUNT, addressOf.applyAsLong(name)));
        return registers;
    }
}
