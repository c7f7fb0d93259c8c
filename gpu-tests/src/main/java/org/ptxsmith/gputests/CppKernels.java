package org.ptxsmith.gputests;

import static java.util.stream.Collectors.joining;

import java.util.Iterator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ptxsmith.generator.emit.cpp.CppExample;
import org.ptxsmith.generator.model.Disagreement;
import org.ptxsmith.generator.model.IsaVersion;
import org.ptxsmith.generator.model.Spec;
import org.ptxsmith.generator.model.Target;

/** The C++ of cases. The example of {@code show} becomes a device function, which each thread calls on its row. */
final class CppKernels {
    private static final Pattern HEADING = Pattern.compile("extern \"C\" __global__ void example\\((.*)\\) \\{");
    private static final Pattern NAME = Pattern.compile(".*?(\\w+)(\\)\\[\\d+])?$");
    private static final Pattern IMMEDIATE = Pattern.compile("imm<-?\\d+>");
    private static final String SET_UP = """
            #include <ptxsmith/ptx.cuh>
            namespace ptx = ptxsmith;
            using ptx::dot;

            // Gives a parameter that is a pointer the field's address, and any other its value.
            struct field {
              char* address;
              template <class T> __device__ operator T*() const { return reinterpret_cast<T*>(address); }
              template <class T> __device__ operator T() const { return *reinterpret_cast<T*>(address); }
            };

            """;

    private CppKernels() {}

    /** Whether C++ has the call, and a compiler of that ISA version makes code for it. */
    static boolean canBuild(Case one, Spec spec, Target target, IsaVersion isa) {
        return one.choice().hasCpp()
                && one.choice().availability().allows(target, isa)
                && !isRefused(one, spec, target);
    }

    /** Whether the spec knows of an assembler that refuses the variant. */
    static boolean isRefused(Case one, Spec spec, Target target) {
        return spec.disagreements().stream()
                .anyMatch(known -> known.kind() == Disagreement.Kind.REFUSED
                        && known.covers(one.instruction(), Disagreement.words(one.choice()), target));
    }

    static String entry(int index) {
        return "k" + index;
    }

    static String source(List<Case> cases) {
        return IntStream.range(0, cases.size())
                .mapToObj(i -> kernel(cases.get(i), entry(i)))
                .collect(joining("\n", SET_UP, ""));
    }

    private static String kernel(Case one, String name) {
        Iterator<Long> immediates = one.immediates().iterator();
        Matcher heading = HEADING.matcher(IMMEDIATE
                .matcher(CppExample.of(one.instruction(), one.choice()).orElseThrow())
                .replaceAll(_ -> "imm<" + immediates.next() + ">"));
        if (!heading.find()) {
            throw new IllegalStateException("the example of " + one + " has no heading");
        }
        String fields = Stream.of(heading.group(1).split(", ", -1))
                .map(parameter -> one.field(NAME.matcher(parameter).replaceFirst("$1")))
                .map(field -> "field{row + " + field.offset() + "}")
                .collect(joining(", "));
        return heading.replaceFirst("static __device__ __forceinline__ void " + name + "_call($1) {") + "\n"
                + "extern \"C\" __global__ void " + name + "(char* rows) {\n"
                + "  char* row = rows + (blockIdx.x * blockDim.x + threadIdx.x) * " + one.rowBytes() + ";\n"
                + "  " + name + "_call(" + fields + ");\n}\n";
    }
}
