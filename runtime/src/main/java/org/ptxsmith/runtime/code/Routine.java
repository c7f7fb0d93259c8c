package org.ptxsmith.runtime.code;

import java.util.List;

/**
 * The entry of a kernel, or a device function.
 *
 * @param parameters the registers that a call fills; the entry has none
 * @param results the registers that a call reads afterwards
 * @param registers all of its registers, each at the index that is its id
 * @param statements the last one is a {@code ret}
 */
public record Routine(
        String name,
        List<Operand.Register> parameters,
        List<Operand.Register> results,
        List<Operand.Register> registers,
        List<Operand.Declaration> declarations,
        List<Statement> statements) {
    public Routine {
        parameters = List.copyOf(parameters);
        results = List.copyOf(results);
        registers = List.copyOf(registers);
        declarations = List.copyOf(declarations);
        statements = List.copyOf(statements);
    }
}
