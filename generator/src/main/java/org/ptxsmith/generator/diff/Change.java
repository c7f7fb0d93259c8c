package org.ptxsmith.generator.diff;

import java.util.List;
import java.util.Locale;

/**
 * How one form differs between two sides. Variants are counted once for each operand shape.
 *
 * @param addedModifiers words that the new variants have, and that no form of the instruction had
 * @param details each other kind of difference, with one variant that shows it
 * @param breaking whether a call that was right before may not be now
 */
public record Change(
        String instruction,
        String form,
        Kind change,
        List<String> addedModifiers,
        List<String> removedModifiers,
        long addedVariants,
        long removedVariants,
        List<String> details,
        boolean breaking) {
    /** What happened to the form as a whole. */
    public enum Kind {
        ADDED,
        REMOVED,
        CHANGED;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }
}
