package org.ptxsmith.simulator;

/**
 * One result of an instruction, from its inputs in PTX order. It must not depend on the bits above an input's type,
 * and what it gives is cut to the width of the result's register.
 */
@FunctionalInterface
interface Formula {
    long apply(long a, long b, long c, long d);
}
