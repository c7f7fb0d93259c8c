package org.ptxsmith.generator.model;

import java.util.List;

/**
 * Instructions that hand a flag from word to word of an array. They are spelt without their type.
 *
 * @param first the instruction for the lowest word, where no flag comes in
 * @param steps the instruction for every word, or those for the even and the odd words
 * @param overlaid whether a later layer of the spec defines instructions, and so may have taken away those of the chain
 */
public record CarryChain(
        String name,
        String summary,
        String first,
        List<String> steps,
        List<RegisterType> types,
        boolean overlaid,
        Location location) {}
