package org.ptxsmith.runtime;

import java.lang.foreign.MemorySegment;
import java.util.Optional;

/** A module as PTX text, with its machine code if a compiler has made that too. */
public final class PtxCode {
    private final String ptx;
    private final byte[] cubin;
    private final String log;

    private PtxCode(String ptx, byte[] cubin, String log) {
        this.ptx = ptx;
        this.cubin = cubin;
        this.log = log;
    }

    public static PtxCode of(String ptx) {
        return of(ptx, new byte[0], "");
    }

    /** The machine code must be that of the same PTX, or empty. */
    public static PtxCode of(String ptx, byte[] cubin, String log) {
        return new PtxCode(ptx, cubin.clone(), log);
    }

    public String ptx() {
        return ptx;
    }

    /** Returns the machine code. A driver takes it even where it is too old for the compiler's PTX. */
    public Optional<MemorySegment> cubin() {
        return cubin.length == 0
                ? Optional.empty()
                : Optional.of(MemorySegment.ofArray(cubin).asReadOnly());
    }

    /** Returns the compiler's warnings. */
    public String log() {
        return log;
    }
}
