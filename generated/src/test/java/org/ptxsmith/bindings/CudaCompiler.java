package org.ptxsmith.bindings;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.ptxsmith.generator.model.Disagreement;
import org.ptxsmith.generator.model.IsaVersion;

/** A compiler of CUDA C++, with the assembler that belongs to it. */
interface CudaCompiler {
    /** The committed headers. */
    Path HEADERS = Path.of("include").toAbsolutePath();

    /** The design's three set-up lines. */
    String SET_UP = """
            #include <ptxsmith/ptx.cuh>
            namespace ptx = ptxsmith;
            using ptx::dot;
            """;

    /** Few targets that between them have nearly everything, so that few runs are needed. */
    List<String> PREFERRED = List.of("sm_90a", "sm_100a", "sm_120a", "sm_107a");

    /** The compiler for a name such as "nvcc 12.9", "NVRTC 13.4" or "clang 21". */
    static CudaCompiler named(String name) {
        String version = name.substring(name.indexOf(' ') + 1);
        if (name.startsWith("NVRTC")) {
            return version.startsWith("12.") ? Nvrtc.old(version) : Nvrtc.of(version);
        }
        return name.startsWith("nvcc") ? Nvcc.of(version) : Clang.of(version);
    }

    IsaVersion isa();

    /** The numbers of the targets that it knows. */
    Set<Integer> sms();

    /** Compiles, with no warning, and returns the PTX. */
    String ptx(String source, String target, Path headers);

    /** Compiles and assembles, with no warning, and returns the PTX. */
    default String build(String source, String target, Path headers) {
        String ptx = ptx(source, target, headers);
        assemble(ptx, target).succeeded();
        return ptx;
    }

    /** Assembles PTX. */
    Tools.Result assemble(String ptx, String target);

    /**
     * A target for which this compiler has the variant; if {@code toAssemble}, one where it is not known to make no code.
     * What a later release mends is always left to that one, since nvcc has its assembler check even mere PTX.
     */
    default Optional<String> targetFor(Catalog.Case one, boolean toAssemble) {
        return one.choice().availability().byTarget().entrySet().stream()
                .filter(entry -> Catalog.refusals()
                        .filter(known -> toAssemble || !known.assemblers().isOpen())
                        .noneMatch(known -> known.assemblers().contains(isa())
                                && known.covers(one.instruction(), Disagreement.words(one.choice()), entry.getKey())))
                .filter(entry ->
                        sms().contains(entry.getKey().sm()) && entry.getValue().contains(isa()))
                .map(entry -> entry.getKey().name())
                .min(Comparator.comparingInt(
                        name -> PREFERRED.contains(name) ? PREFERRED.indexOf(name) : PREFERRED.size()));
    }
}
