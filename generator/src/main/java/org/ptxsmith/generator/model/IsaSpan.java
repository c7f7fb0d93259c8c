package org.ptxsmith.generator.model;

/** The ISA versions from {@code from} up to, but without, {@code until}. */
public record IsaSpan(IsaVersion from, IsaVersion until) {
    public static IsaSpan since(IsaVersion from) {
        return new IsaSpan(from, IsaVersion.NEVER);
    }

    public IsaSpan and(IsaSpan other) {
        return new IsaSpan(from.max(other.from), until.min(other.until));
    }

    public IsaSpan or(IsaSpan other) {
        return new IsaSpan(from.min(other.from), until.max(other.until));
    }

    public boolean isEmpty() {
        return !from.isBefore(until);
    }

    public boolean isOpen() {
        return until.equals(IsaVersion.NEVER);
    }

    public boolean contains(IsaVersion version) {
        return !version.isBefore(from) && version.isBefore(until);
    }
}
