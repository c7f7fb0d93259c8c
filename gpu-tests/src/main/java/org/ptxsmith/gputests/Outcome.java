package org.ptxsmith.gputests;

import static java.util.stream.Collectors.joining;

import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import org.ptxsmith.runtime.Device;
import org.ptxsmith.runtime.DeviceBuffer;
import org.ptxsmith.runtime.Grid;

/** The rows of a case after one of its kernels has run. */
final class Outcome {
    /** Says where two results may differ. */
    interface Leeway {
        Leeway NONE = (_, _, _, _, _) -> false;

        boolean allows(Outcome outcome, int row, Lane lane, long ours, long theirs);
    }

    /** Who ran a case. Each finds other bytes in the place of the results, so two that write nothing disagree. */
    enum Runner {
        JAVA(0x55),
        CPP(0xAA),
        SIMULATOR(0x33);

        private final byte filler;

        Runner(int filler) {
            this.filler = (byte) filler;
        }
    }

    private static final int BLOCK = 64;

    private final Case one;
    private final Runner runner;
    private final byte[] rows;

    private Outcome(Case one, Runner runner, byte[] rows) {
        this.one = one;
        this.runner = runner;
        this.rows = rows;
    }

    static Outcome of(Case one, Runner runner, Device device, BiConsumer<Grid, DeviceBuffer> launch) {
        try (DeviceBuffer rows = device.copyOf(Inputs.rows(one, runner.filler))) {
            launch.accept(Grid.covering(Inputs.ROWS, BLOCK), rows);
            return new Outcome(one, runner, rows.toBytes());
        }
    }

    Case subject() {
        return one;
    }

    /** Returns each lane of an operand in a row. */
    List<Long> lanes(int row, Case.Field field) {
        Lane lane = Lane.of(field.type());
        return IntStream.range(0, field.bytes() / lane.bytes())
                .mapToObj(i -> lane.read(rows, row * one.rowBytes() + field.offset() + i * lane.bytes()))
                .toList();
    }

    /** Describes the first row in which the two differ, if there is one. */
    Optional<String> differenceFrom(Outcome other, Leeway leeway) {
        boolean[] differs = new boolean[Inputs.ROWS];
        for (Case.Field field : one.fields()) {
            Lane lane = Lane.of(field.type());
            for (int row = 0; row < Inputs.ROWS; row++) {
                int start = row * one.rowBytes() + field.offset();
                for (int at = start; at < start + field.bytes(); at += lane.bytes()) {
                    long ours = lane.read(rows, at);
                    long theirs = lane.read(other.rows, at);
                    differs[row] |= ours != theirs && !leeway.allows(this, row, lane, ours, theirs);
                }
            }
        }
        int[] bad = IntStream.range(0, Inputs.ROWS).filter(row -> differs[row]).toArray();
        return bad.length == 0
                ? Optional.empty()
                : Optional.of(bad.length + " of " + Inputs.ROWS + " rows differ, first row " + bad[0] + "\n"
                        + describe(bad[0]) + "\n" + other.describe(bad[0]));
    }

    private String describe(int row) {
        return one.fields().stream()
                .map(field -> field.name() + "="
                        + lanes(row, field).stream()
                                .map(value -> HexFormat.of()
                                        .toHexDigits(
                                                value, Lane.of(field.type()).bits() / 4))
                                .collect(joining(",")))
                .collect(joining(" ", runner + ": ", ""));
    }
}
