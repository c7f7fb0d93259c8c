package org.ptxsmith.runtime;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.ptxsmith.runtime.cuda.NvrtcProgram;

/**
 * Compiles CUDA C++. It needs NVRTC's library, but no GPU. The source may include {@code <ptxsmith/ptx.cuh>} and its
 * siblings, which come from the jar of ptxsmith-bindings.
 */
public final class Nvrtc {
    private Nvrtc() {}

    /**
     * Returns NVRTC's version, such as 13.0.
     *
     * @throws DeviceException if it is not installed
     */
    public static String version() {
        return NvrtcProgram.version();
    }

    /**
     * Returns PTX and machine code for a target, such as that of {@link Device#target}.
     *
     * @param options NVRTC's own, such as {@code -DN=4}
     * @throws DeviceException with the compiler's log
     */
    public static PtxCode compile(String source, Target target, String... options) {
        return compile(source, Map.of(), target, options);
    }

    /** As {@link #compile(String, Target, String...)}, with the text of further headers under their names. */
    public static PtxCode compile(String source, Map<String, String> headers, Target target, String... options) {
        return run(source, headers, target.toString(), options);
    }

    /** Returns just the PTX, which is quicker. */
    public static PtxCode compileToPtx(String source, Target target, String... options) {
        return run(source, Map.of(), target.toString().replace("sm_", "compute_"), options);
    }

    private static PtxCode run(String source, Map<String, String> headers, String architecture, String[] options) {
        List<String> all = new ArrayList<>(List.of(options));
        all.add("--gpu-architecture=" + architecture);
        return NvrtcProgram.compile(source, Headers.neededBy(source, headers, List.of(options)), all);
    }
}
