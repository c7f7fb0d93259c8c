package org.ptxsmith.generator.model;

import org.jspecify.annotations.Nullable;

/** The ISA versions from {@code from} up to, but without, {@code until}. */
public record IsaSpan(IsaVersion from, IsaVersion until) {
    public static final IsaSpan ALL = since(IsaVersion.FIRST);

    /** The one empty span that {@link #and} returns. */
    public static final IsaSpan NONE = new IsaSpan(IsaVersion.NEVER, IsaVersion.FIRST);

    public static IsaSpan since(IsaVersion from) {
        return new IsaSpan(from, IsaVersion.NEVER);
    }

    public IsaSpan and(IsaSpan other) {
        if (other.includes(this)) {
            return this;
        }
        if (includes(other)) {
            return other;
        }
        IsaSpan both = new IsaSpan(from.max(other.from), until.min(other.until));
        return both.isEmpty() ? NONE : both;
    }

    public IsaSpan or(IsaSpan other) {
        return includes(other) ? this : new IsaSpan(from.min(other.from), until.max(other.until));
    }

    public boolean includes(IsaSpan other) {
        return from.code() <= other.from.code() && other.until.code() <= until.code();
    }

    public boolean isEmpty() {
        return !from.isBefore(until);
    }

    public boolean isOpen() {
        return !until.isBefore(IsaVersion.NEVER);
    }

    /** Written out, since these are compared for each target, and a record's own methods are slow in a cold JVM. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof IsaSpan that && from.code() == that.from.code() && until.code() == that.until.code();
    }

    @Override
    public int hashCode() {
        return 31 * from.code() + until.code();
    }

    public boolean contains(IsaVersion version) {
        return !version.isBefore(from) && version.isBefore(until);
    }
}
