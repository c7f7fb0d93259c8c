package org.ptxsmith.generator.model;

import java.util.List;

/** The values that an immediate may have. */
public record Ranges(List<Range> ranges) {
    /** Both ends are included. */
    public record Range(long low, long high) {
        @Override
        public String toString() {
            return low == high ? Long.toString(low) : low + " to " + high;
        }
    }

    /** Whether each of the other's ranges lies within one of these. */
    public boolean includes(Ranges other) {
        return other.ranges.stream()
                .allMatch(part ->
                        ranges.stream().anyMatch(range -> range.low() <= part.low() && part.high() <= range.high()));
    }

    public boolean meets(Ranges other) {
        return other.ranges.stream()
                .anyMatch(part ->
                        ranges.stream().anyMatch(range -> range.low() <= part.high() && part.low() <= range.high()));
    }

    public long first() {
        return ranges.getFirst().low();
    }

    @Override
    public String toString() {
        return Words.or(ranges.stream().map(Range::toString).toList());
    }
}
