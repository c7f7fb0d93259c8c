package org.ptxsmith.runtime.code;

/** A line of a routine: an instruction, or the place of a label. */
public sealed interface Statement permits Op, Operand.Label {}
