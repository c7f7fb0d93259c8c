package org.ptxsmith.runtime;

import java.util.ArrayList;
import java.util.List;
import org.ptxsmith.runtime.code.Operand;

/** The registers that an instruction wrote, for the generated methods to give their types. */
public final class Results {
    private final Body body;
    private final List<Operand> operands;

    Results(Body body, List<Operand> operands) {
        this.body = body;
        this.operands = operands;
    }

    /** Returns the result at the index, which is one register. */
    public <T extends Reg> T value(int index, Type<T> type) {
        return type.wrap(body.value(operands.get(index)));
    }

    /** Returns the result at the index, with the type of the register whose bits it carries on. */
    public <T extends Reg> T like(int index, T register) {
        return ValueBuilder.like(register, body.value(operands.get(index)));
    }

    /** Returns the result at the index, which is a vector. */
    public <T extends Reg> Vec<T> vector(int index, Type<T> type) {
        List<T> registers = new ArrayList<>();
        for (Operand element : ((Operand.Vector) operands.get(index)).elements()) {
            registers.add(type.wrap(body.value(element)));
        }
        return new Vec<>(registers);
    }
}
