package org.ptxsmith.runtime;

import java.util.BitSet;
import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import org.ptxsmith.runtime.code.Op;
import org.ptxsmith.runtime.code.Operand;
import org.ptxsmith.runtime.code.Statement;

/** Finds a result that is lost: one that was written in place into what {@link Var#get} returned, and never read. */
final class Updates {
    private final BitSet copies = new BitSet();

    /** Each with the mnemonic of the instruction that writes it. */
    private final IdentityHashMap<Operand.Vector, String> updatedCopies = new IdentityHashMap<>();

    void noteCopy(Operand.Register register) {
        copies.set(register.id());
    }

    void noteUpdate(Operand.Vector vector, String mnemonic) {
        if (vector.elements().getFirst() instanceof Operand.Register first && copies.get(first.id())) {
            updatedCopies.put(vector, mnemonic);
        }
    }

    void check(List<Statement> statements) {
        if (updatedCopies.isEmpty()) {
            return;
        }
        Set<Operand> read = new HashSet<>();
        for (Statement statement : statements) {
            if (statement instanceof Op op) {
                for (int i = 0; i < op.operands().size(); i++) {
                    if (!op.variant()
                            .resultNames()
                            .contains(op.variant().operandNames().get(i))) {
                        read.addAll(reads(op.operands().get(i)));
                    }
                }
            }
        }
        updatedCopies.forEach((vector, mnemonic) -> {
            if (Collections.disjoint(vector.elements(), read)) {
                throw new IllegalStateException(mnemonic + " writes in place to a copy from a variable's get(), and"
                        + " nothing reads that; set the variable to it, or pass a vector that is in no variable");
            }
        });
    }

    private List<? extends Operand> reads(Operand input) {
        return switch (input) {
            case Operand.Vector vector -> updatedCopies.containsKey(vector) ? List.of() : vector.elements();
            case Operand.RegisterList list -> list.registers();
            case Operand.Decorated decorated -> List.of(decorated.register());
            case Operand.Address address -> List.of(address.base());
            default -> List.of(input);
        };
    }
}
