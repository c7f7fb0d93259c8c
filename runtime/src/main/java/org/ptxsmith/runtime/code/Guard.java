package org.ptxsmith.runtime.code;

/** The {@code @p} or {@code @!p} before an instruction. */
public record Guard(Operand.Register predicate, boolean negated) {}
