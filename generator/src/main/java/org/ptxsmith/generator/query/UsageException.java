package org.ptxsmith.generator.query;

/** A request that makes no sense, whatever the spec: an unknown option value, or a filter that matches nothing. */
public final class UsageException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public UsageException(String message) {
        super(message);
    }
}
