package org.ptxsmith.runtime;

import java.lang.foreign.MemorySegment;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A module as PTX text, with its machine code if a compiler has made that too. */
public final class PtxCode {
    private final String ptx;
    private final byte @Nullable [] cubin;
    private final String log;

    PtxCode(String ptx, byte @Nullable [] cubin, String log) {
        this.ptx = ptx;
        this.cubin = cubin;
        this.log = log;
    }

    public static PtxCode of(String ptx) {
        return new PtxCode(ptx, null, "");
    }

    public String ptx() {
        return ptx;
    }

    /** Returns the machine code. A driver takes it even where it is too old for the compiler's PTX. */
    public Optional<MemorySegment> cubin() {
        return Optional.ofNullable(cubin).map(MemorySegment::ofArray).map(MemorySegment::asReadOnly);
    }

    /** Returns the compiler's warnings. */
    public String log() {
        return log;
    }
}
