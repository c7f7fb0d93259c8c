package org.ptxsmith.runtime;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;

/**
 * A stretch of code with no branch or label in it. Its parent runs before it on every path, so the scopes that are
 * open at some place are those whose registers are sure to hold a value there.
 */
final class Scope {
    final Body body;
    private final @Nullable Scope parent;
    private boolean open = true;
    private boolean hasValues;

    Scope(Body body, @Nullable Scope parent) {
        this.body = body;
        this.parent = parent;
    }

    boolean isOpen() {
        return open;
    }

    /** Notes that later code may rely on this scope having run. */
    Scope withValues() {
        hasValues = true;
        return this;
    }

    /** This scope if it is open, else the innermost open one around it. */
    Scope nearestOpen() {
        Scope scope = this;
        while (!scope.open) {
            scope = requireNonNull(scope.parent);
        }
        return scope;
    }

    /** Whether a jump to here from the open scopes would skip code that makes a value. */
    boolean reliesOnClosed() {
        for (Scope scope = this; !scope.open; scope = requireNonNull(scope.parent)) {
            if (scope.hasValues) {
                return true;
            }
        }
        return false;
    }

    /** Closes this scope, and those around it that lie within the other. */
    void closeUpTo(Scope outer) {
        for (Scope scope = this; scope != outer; scope = requireNonNull(scope.parent)) {
            scope.open = false;
        }
    }
}
