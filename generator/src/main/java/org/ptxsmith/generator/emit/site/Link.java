package org.ptxsmith.generator.emit.site;

/**
 * An instruction as a list shows it.
 *
 * @param isa the first version that has it
 * @param targets those that have it, in few words
 */
public record Link(String name, String page, String summary, String isa, String targets) {}
