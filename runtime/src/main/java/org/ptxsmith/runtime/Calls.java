package org.ptxsmith.runtime;

import java.util.ArrayList;
import java.util.List;
import org.ptxsmith.runtime.code.Operand;
import org.ptxsmith.runtime.code.Operand.Immediate;
import org.ptxsmith.runtime.code.Operand.Register;

/** How values cross a call: each in a register of its own, of at least 32 bits, as the ABI demands. */
final class Calls {
    private Calls() {}

    static int passedBits(Type<?> type) {
        return Math.max(Integer.SIZE, type.bits());
    }

    /** Calls the function, and returns its results. */
    static List<Reg> call(Body body, PtxFunction function, List<? extends Reg> arguments) {
        PtxFunction.checkTypes("takes", function.inputs(), arguments);
        List<Register> passed = new ArrayList<>();
        for (Reg argument : arguments) {
            passed.add(widened(body, argument.value().register(body, "an argument")));
        }
        List<Register> returned = function.results().stream()
                .map(type -> body.register(passedBits(type)))
                .toList();
        List<Operand> operands = new ArrayList<>(List.of(body.unit.function(function)));
        if (!returned.isEmpty()) {
            operands.addFirst(new Operand.RegisterList(returned));
        }
        if (!passed.isEmpty()) {
            operands.add(new Operand.RegisterList(passed));
        }
        body.plain.add(
                "call " + (returned.isEmpty() ? "" : "results, ") + "func" + (passed.isEmpty() ? "" : ", arguments"),
                operands.toArray(Operand[]::new));
        return received(body, returned, function.results());
    }

    static Register widened(Body body, Register value) {
        if (value.bits() == 1) {
            return body.plain.compute(Integer.SIZE, "selp.b32 d, a, b, c", Immediate.of(1), Immediate.of(0), value);
        }
        return value.bits() < Integer.SIZE
                ? body.plain.compute(Integer.SIZE, "cvt.u32.u" + value.bits() + " d, a", value)
                : value;
    }

    /** The values of these types, out of the registers in which they were passed. */
    static List<Reg> received(Body body, List<Register> passed, List<Type<?>> types) {
        List<Reg> values = new ArrayList<>();
        for (int i = 0; i < types.size(); i++) {
            body.plain.requireWidth(types.get(i));
            values.add(types.get(i).wrap(body.value(narrowed(body, passed.get(i), types.get(i).bits()))));
        }
        return List.copyOf(values);
    }

    private static Register narrowed(Body body, Register value, int bits) {
        if (bits == 1) {
            return body.plain.compute(bits, "setp.ne.b32 p, a, b", value, Immediate.of(0));
        }
        return bits < Integer.SIZE ? body.plain.compute(bits, "cvt.u" + bits + ".u32 d, a", value) : value;
    }
}
