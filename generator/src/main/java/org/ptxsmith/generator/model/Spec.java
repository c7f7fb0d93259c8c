package org.ptxsmith.generator.model;

import static java.util.stream.Collectors.groupingBy;

import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** A whole instruction set. The instructions are in order of their names, and the special registers follow. */
public record Spec(
        Vocabulary vocabulary,
        List<Instruction> instructions,
        List<Disagreement> disagreements,
        CudaPtx cudaPtx,
        List<CarryChain> chains,
        List<HostLibrary> libraries) {
    public Optional<Instruction> instruction(String name) {
        return instructions.stream()
                .filter(instruction ->
                        instruction.name().equals(name) || instruction.aliases().contains(name))
                .findFirst();
    }

    public Spec with(List<Instruction> others) {
        return new Spec(vocabulary, others, disagreements, cudaPtx, chains, libraries);
    }

    public NavigableMap<String, List<Instruction>> byOpcode() {
        return instructions.stream().collect(groupingBy(Instruction::opcode, TreeMap::new, Collectors.toList()));
    }
}
