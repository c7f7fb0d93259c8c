package org.ptxsmith.gputests;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.ptxsmith.generator.model.Choice;
import org.ptxsmith.generator.model.Instruction;
import org.ptxsmith.generator.model.Operand;
import org.ptxsmith.generator.model.Ranges;
import org.ptxsmith.generator.model.RegisterType;

/**
 * A register-to-register variant. Its kernels take one pointer, to a row for each thread, which holds that thread's
 * inputs and results.
 */
record Case(Instruction instruction, Choice choice, List<Field> fields, int rowBytes) {
    private static final int ALIGNMENT = 16;

    /** The place of an operand in a row. A scalar has one element. */
    record Field(
            String name,
            RegisterType type,
            boolean isVector,
            int count,
            boolean isInput,
            boolean isResult,
            int offset) {
        int bytes() {
            return count * type.bytes();
        }
    }

    static Case of(Instruction instruction, Choice choice) {
        List<Field> fields = new ArrayList<>();
        int offset = 0;
        for (Operand operand : choice.operands()) {
            if (operand instanceof Operand.Register register) {
                Field field = new Field(
                        register.name(),
                        register.type().get(choice),
                        register.isVector(choice),
                        Math.max(1, register.count().get(choice)),
                        register.direction() != Operand.Direction.OUT,
                        register.direction() != Operand.Direction.IN,
                        offset);
                fields.add(field);
                offset += Math.ceilDiv(field.bytes(), ALIGNMENT) * ALIGNMENT;
            }
        }
        return new Case(instruction, choice, fields, offset);
    }

    /** Finds an operand by the name that Java or C++ gives it. */
    Field field(String identifier) {
        return fields.stream()
                .filter(field -> plain(field.name()).equals(plain(identifier)))
                .findFirst()
                .orElseThrow(() -> new IllegalStateException(this + " has no operand " + identifier));
    }

    private static String plain(String name) {
        return name.replace("_", "").toLowerCase(Locale.ROOT);
    }

    List<Field> results() {
        return fields.stream().filter(Field::isResult).toList();
    }

    /** A value for each immediate, from within its range: the lowest is mostly 0, which hides the other operands. */
    List<Long> immediates() {
        List<Long> values = new ArrayList<>();
        for (Operand operand : choice.operands()) {
            if (operand instanceof Operand.Immediate immediate) {
                Ranges.Range range = immediate.values().get(choice).ranges().getLast();
                values.add(range.low() + Math.round(0.79 * (range.high() - range.low())));
            }
        }
        return values;
    }

    boolean has(String modifier) {
        return choice.words(_ -> true).contains(modifier);
    }

    @Override
    public String toString() {
        return choice.toString();
    }
}
