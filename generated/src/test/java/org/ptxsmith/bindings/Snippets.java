package org.ptxsmith.bindings;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.Stream;

/** Tables of statements. Each becomes a kernel with the same parameters, which are named after their types. */
final class Snippets {
    private static final String PARAMETERS = "unsigned* out, bool b, unsigned char c, short h, int i, unsigned u,"
            + " unsigned long long ull, float f, double g, void* pv, unsigned* pu, float* pf,"
            + " ptx::shared_addr sa, ptx::cluster_addr ca, ptx::tmem_addr ta";

    /** The names of the parameters, for {@link Flow}. */
    static final List<String> NAMES = Stream.of(PARAMETERS.split(", ", -1))
            .map(declaration -> declaration.substring(declaration.lastIndexOf(' ') + 1))
            .toList();

    static final String CUDA_TYPES = Stream.of("fp16", "bf16", "fp8", "fp6", "fp4")
            .map(name -> "#include <cuda_" + name + ".h>\n")
            .collect(joining());

    /** {@code is<T>(value)} passes the value on, and compiles only if it has that very type. */
    static final String IS = """
            template <class A, class B> constexpr bool same = false;
            template <class A> constexpr bool same<A, A> = true;
            template <class Expected, class T> __device__ T is(T value) {
              static_assert(same<Expected, T>);
              return value;
            }
            """;

    /** Statements, and what a test expects of them. */
    record Row(String code, String expected) {
        String kernel(String name) {
            return Snippets.kernel(name, code);
        }
    }

    private Snippets() {}

    /** One row a line, with {@code =>} between its two parts. */
    static List<Row> rows(String table) {
        return table.lines()
                .map(line -> line.split("\\s+=> ", -1))
                .map(parts -> new Row(parts[0], parts[1]))
                .toList();
    }

    static String kernel(String name, String code) {
        return "extern \"C\" __global__ void " + name + "(" + PARAMETERS + ") { " + code + "; }\n";
    }

    /** The set-up lines, with just the header of one opcode. That is far cheaper where each case needs its own run. */
    static String setUp(String opcode) {
        return CudaCompiler.SET_UP.replace("/ptx.cuh", "/" + opcode + ".cuh");
    }

    /** Compiles the rows with the nvcc on the PATH, assembles them, and checks the PTX of each. */
    static void check(String prelude, List<Row> rows, String target, BiConsumer<Row, String> check) {
        String source = prelude + Sweep.source(rows, Row::kernel);
        Sweep.each(rows, Nvcc.onPath().build(source, target, CudaCompiler.HEADERS), check);
    }
}
