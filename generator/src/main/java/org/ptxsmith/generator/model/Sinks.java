package org.ptxsmith.generator.model;

/**
 * Where {@code _} may stand for a register operand, or for elements of a vector. One register always stays: in a vector,
 * and among several results.
 *
 * @param variants whether a variant allows it
 * @param needs what it needs, besides what the variant does
 */
public record Sinks(Lookup<Boolean> variants, Availability needs) {}
