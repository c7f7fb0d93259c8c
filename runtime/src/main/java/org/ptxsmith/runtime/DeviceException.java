package org.ptxsmith.runtime;

/**
 * A failure of a device, its driver or a compiler. A wrong argument gives an {@link IllegalArgumentException} instead,
 * and use after close an {@link IllegalStateException}.
 */
public class DeviceException extends RuntimeException {
    private static final long serialVersionUID = 1;

    /** What went wrong. */
    public enum Reason {
        /** The driver's library, or NVRTC's, is not installed. */
        NO_LIBRARY,
        /** The driver finds no GPU, or none with that index. */
        NO_DEVICE,
        /** The driver is older than the PTX ISA of a kernel, or lacks a function. */
        OLD_DRIVER,
        /** The device lacks an instruction or a feature. */
        UNSUPPORTED,
        /** PTX or CUDA C++ did not compile. The message has the log. */
        COMPILATION,
        OUT_OF_MEMORY,
        /** A kernel failed while it ran. A GPU does no more work for this process. */
        FAULT,
        OTHER
    }

    private final Reason reason;

    public DeviceException(Reason reason, String message) {
        super(message);
        this.reason = reason;
    }

    public final Reason reason() {
        return reason;
    }
}
