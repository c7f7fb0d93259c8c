package org.ptxsmith.generator.model;

import org.jspecify.annotations.Nullable;

/**
 * A {@code .target} of PTX.
 *
 * @param suffix empty, {@code f} for a family's features, or {@code a} for one architecture's
 * @param life the ISA versions that know the target by this name
 * @param renamedSm the number that replaces this one when its life ends, or the same
 */
public record Target(
        int sm, String suffix, IsaSpan life, @Nullable String family, int renamedSm) implements Comparable<Target> {
    public String name() {
        return "sm_" + sm + suffix;
    }

    /** The target as generated code holds it: 1000, 1001 and 1002 for sm_100, sm_100f and sm_100a. */
    public int code() {
        return sm * 10 + (isBaseline() ? 0 : suffix.equals("f") ? 1 : 2);
    }

    public boolean isBaseline() {
        return suffix.isEmpty();
    }

    /** Whether this target has the features that are specific to the other. */
    public boolean hasFeaturesOf(Target other) {
        boolean sameChip = sm == other.sm || other.renamedSm == sm || renamedSm == other.sm;
        boolean inFamily = other.suffix.equals("f") && family != null && family.equals(other.family);
        return inFamily ? sameChip || sm > other.sm : sameChip && suffix.equals(other.suffix);
    }

    @Override
    public int compareTo(Target other) {
        return Integer.compare(code(), other.code());
    }

    @Override
    public String toString() {
        return name();
    }
}
