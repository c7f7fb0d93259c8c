package org.ptxsmith.generator.model;

import java.util.stream.Collectors;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import static java.util.stream.Collectors.groupingBy;
/** A whole instruction set. The instructions are in order of their names, and the special registers follow. */
public record Spec(Vocabulary vocabulary, List<Instruction> instructions) {
    public Optional<Instruction> instruction(String name) {
        return instructions.stream().filter(instruction -> instruction.name().equals(name)).findFirst();
    }

    public SortedMap<String, List<Instruction>> byOpcode() {
        return instructions.stream().collect(groupingBy(Instruction::opcode, TreeMap::new, Collectors.toList()));
    }
}
