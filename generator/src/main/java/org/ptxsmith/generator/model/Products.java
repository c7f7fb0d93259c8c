package org.ptxsmith.generator.model;

import java.util.List;
import java.util.Map;

/**
 * The GPUs and toolkits by which people know targets and ISA versions.
 *
 * @param releases each CUDA version, with the ISA version that it writes
 * @param chips by the name of a target
 */
public record Products(Map<String, IsaVersion> releases, Map<String, Chip> chips) {
    /**
     * What the targets of one number are for. A text that the spec does not give is empty.
     *
     * @param dropped the first CUDA version that no longer builds for it
     */
    public record Chip(String architecture, List<String> gpus, String dropped) {}

    private static final Chip UNNAMED = new Chip("", List.of(), "");

    /** The CUDA versions that write the ISA version. */
    public List<String> writing(IsaVersion isa) {
        return releases.keySet().stream()
                .filter(cuda -> isa.equals(releases.get(cuda)))
                .toList();
    }

    /** An {@code a} or {@code f} target has the chip of the plain one. */
    public Chip chip(Target target) {
        return chips.getOrDefault("sm_" + target.sm(), UNNAMED);
    }
}
