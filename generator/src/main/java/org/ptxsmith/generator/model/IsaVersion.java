package org.ptxsmith.generator.model;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A version of the PTX ISA. */
public record IsaVersion(int major, int minor) implements Comparable<IsaVersion> {
    /** The first version. */
    public static final IsaVersion FIRST = new IsaVersion(1, 0);

    /** Later than every real version. */
    public static final IsaVersion NEVER = new IsaVersion(99, 99);

    private static final Pattern SYNTAX = Pattern.compile("(\\d{1,2})\\.(\\d{1,2})");

    public static Optional<IsaVersion> parse(String text) {
        Matcher parts = SYNTAX.matcher(text);
        return parts.matches()
                ? Optional.of(new IsaVersion(Integer.parseInt(parts.group(1)), Integer.parseInt(parts.group(2))))
                : Optional.empty();
    }

    /** The version as generated code holds it: 708 for 7.8. */
    public int code() {
        return major * 100 + minor;
    }

    public boolean isBefore(IsaVersion other) {
        return code() < other.code();
    }

    public IsaVersion max(IsaVersion other) {
        return isBefore(other) ? other : this;
    }

    public IsaVersion min(IsaVersion other) {
        return isBefore(other) ? this : other;
    }

    @Override
    public int compareTo(IsaVersion other) {
        return Integer.compare(code(), other.code());
    }

    @Override
    public String toString() {
        return major + "." + minor;
    }
}
