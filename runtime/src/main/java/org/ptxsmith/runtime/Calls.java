package org.ptxsmith.runtime;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.ptxsmith.runtime.code.Operand;
import org.ptxsmith.runtime.code.Operand.Immediate;
import org.ptxsmith.runtime.code.Operand.Register;
import org.ptxsmith.runtime.code.Routine;

/**
 * How values cross a call: each in a register of its own, of at least 32 bits, as the ABI demands. The ABI has one
 * result, so several go through the caller's local memory, whose address is then the last argument.
 */
final class Calls {
    /** The room of each result in memory, which suits every type. */
    private static final int RESULT_BYTES = 16;

    private Calls() {}

    static int passedBits(Type<?> type) {
        return Math.max(Integer.SIZE, type.bits());
    }

    /** Calls the function, and returns its results. */
    static List<Reg> call(KernelBuilder k, PtxFunction function, List<? extends Reg> arguments) {
        PtxFunction.checkTypes("takes", function.inputs(), arguments);
        List<Type<?>> types = function.results();
        if (types.size() < 2) {
            return call(k.body, function, arguments, types);
        }
        Ptr<Local> room = k.allocate(Space.LOCAL, RESULT_BYTES * types.size(), RESULT_BYTES);
        List<Reg> all = new ArrayList<>(arguments);
        all.add(k.address(room.generic(), Type.U64));
        call(k.body, function, all, List.of());
        return IntStream.range(0, types.size())
                .<Reg>mapToObj(i -> k.load(room.plus(RESULT_BYTES * i), types.get(i)))
                .toList();
    }

    private static List<Reg> call(Body body, PtxFunction function, List<? extends Reg> arguments, List<Type<?>> types) {
        List<Register> passed = arguments.stream()
                .map(argument -> widened(body, argument.value().register(body, "an argument")))
                .toList();
        List<Register> returned =
                types.stream().map(type -> body.register(passedBits(type))).toList();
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
        return received(body, returned, types);
    }

    /** Builds the function as a device function, in a new body. */
    static Routine define(Body body, PtxFunction function) {
        boolean inMemory = function.results().size() > 1;
        List<Register> parameters = formals(body, "%argument", function.inputs());
        if (inMemory) {
            parameters.add(body.register(Long.SIZE, "%results"));
        }
        List<Register> outputs = formals(body, "%result", inMemory ? List.of() : function.results());
        List<? extends Reg> returned = function.run(body, received(body, parameters, function.inputs()));
        for (int i = 0; i < returned.size(); i++) {
            Register value = returned.get(i).value().register(body, "a result");
            if (inMemory) {
                Operand.Address room = new Operand.Address(parameters.getLast(), RESULT_BYTES * i, Space.GENERIC);
                body.plain.store(room, returned.get(i).type(), value);
            } else {
                body.plain.move(outputs.get(i), widened(body, value));
            }
        }
        return body.finish(parameters, outputs);
    }

    private static List<Register> formals(Body body, String name, List<Type<?>> types) {
        List<Register> formals = new ArrayList<>();
        types.forEach(type -> formals.add(body.register(passedBits(type), name + formals.size())));
        return formals;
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
    private static List<Reg> received(Body body, List<Register> passed, List<Type<?>> types) {
        List<Reg> values = new ArrayList<>();
        for (int i = 0; i < types.size(); i++) {
            body.plain.requireWidth(types.get(i));
            values.add(types.get(i)
                    .wrap(body.value(narrowed(body, passed.get(i), types.get(i).bits()))));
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
