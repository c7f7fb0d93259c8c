package org.ptxsmith.simulator;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ptxsmith.runtime.code.Operand;
import org.ptxsmith.runtime.code.Routine;
import org.ptxsmith.runtime.code.Statement;

/** The kernel or a device function: the rows of its operands, and the places of its labels. */
final class Scope {
    final Layout layout;
    final Routine routine;
    final boolean isEntry;

    /** The place of its first instruction, among all of the module. */
    final int start;

    /** The first row of each register. A 128-bit one also has the next. */
    private final int[] rows;

    private final Map<String, Integer> places = new HashMap<>();

    Scope(Layout layout, Routine routine, boolean isEntry, int start) {
        this.layout = layout;
        this.routine = routine;
        this.isEntry = isEntry;
        this.start = start;
        this.rows = new int[routine.registers().size()];
        for (Operand.Register register : routine.registers()) {
            rows[register.id()] = layout.newRow();
            if (register.bits() > Long.SIZE) {
                layout.newRow();
            }
        }
        int place = start;
        for (Statement statement : routine.statements()) {
            if (statement instanceof Operand.Label label) {
                places.put(label.name(), place);
            } else {
                place++;
            }
        }
    }

    int place(Operand.Label label) {
        return Objects.requireNonNull(places.get(label.name()));
    }

    int input(Operand operand) {
        return switch (operand) {
            case Operand.Register register -> layout.noteRead(rows[register.id()]);
            case Operand.Decorated decorated -> input(decorated.register());
            case Operand.Immediate immediate -> layout.constant(immediate.bits());
            case Operand.Address address -> input(address.base());
            case Operand.Variable variable -> layout.address(variable.name());
            case Operand.Function function -> layout.address(function.name());
            case Operand.Sink _ -> Layout.SINK;
            default -> throw new Decoder.Unknown();
        };
    }

    /** The rows of an operand that may have several. {@code bits} is the width of an immediate that stands alone. */
    int[] inputs(Operand operand, int bits) {
        if (operand instanceof Operand.Immediate immediate && bits > Long.SIZE) {
            return new int[] {input(operand), layout.constant(immediate.bits() >> (Long.SIZE - 1))};
        }
        return elements(operand)
                .flatMapToInt(element -> IntStream.range(0, height(element)).map(i -> input(element) + i))
                .toArray();
    }

    Result result(Operand operand) {
        return switch (operand) {
            case Operand.Register register -> new Result(rows[register.id()], Scalar.ones(register.bits()));
            case Operand.Sink _ -> new Result(Layout.SINK, 0);
            default -> throw new Decoder.Unknown();
        };
    }

    Result[] results(Operand operand) {
        return elements(operand)
                .flatMap(element -> IntStream.range(0, height(element))
                        .mapToObj(i -> new Result(
                                result(element).row() + i, result(element).mask())))
                .toArray(Result[]::new);
    }

    static Stream<? extends Operand> elements(Operand operand) {
        return switch (operand) {
            case Operand.Vector vector -> vector.elements().stream();
            case Operand.RegisterList list -> list.registers().stream();
            default -> Stream.of(operand);
        };
    }

    private static int height(Operand operand) {
        return operand instanceof Operand.Register register && register.bits() > Long.SIZE ? 2 : 1;
    }
}
