package org.ptxsmith.bindings;

import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;
import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.SymbolLookup;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ptxsmith.generator.model.IsaVersion;

/** An NVRTC library. It stands in for a toolkit that is newer than the installed nvcc. */
@SuppressWarnings("restricted")
final class Nvrtc implements CudaCompiler {
    /** The PTX is empty if the compilation failed. */
    record Compiled(Tools.Result result, String ptx) {}

    private static final List<Nvrtc> ALL =
            Tools.paths("PTXSMITH_NVRTC").stream().map(Nvrtc::new).toList();

    private final SymbolLookup library;
    private final String version;
    private final Set<Integer> sms;

    private Nvrtc(Path file) {
        library = SymbolLookup.libraryLookup(file, Arena.global());
        try (Arena arena = Arena.ofConfined()) {
            MemorySegment first = arena.allocate(JAVA_INT);
            MemorySegment second = arena.allocate(JAVA_INT);
            check("nvrtcVersion", first, second);
            version = first.get(JAVA_INT, 0) + "." + second.get(JAVA_INT, 0);
            check("nvrtcGetNumSupportedArchs", first);
            MemorySegment archs = arena.allocate(JAVA_INT, first.get(JAVA_INT, 0));
            check("nvrtcGetSupportedArchs", archs);
            sms = IntStream.of(archs.toArray(JAVA_INT)).boxed().collect(toSet());
        }
    }

    /** The libraries that the environment variable PTXSMITH_NVRTC lists. */
    static List<Nvrtc> all() {
        return ALL;
    }

    static Nvrtc of(String version) {
        return Tools.require(
                ALL.stream().filter(nvrtc -> nvrtc.version.equals(version)).findFirst(),
                "PTXSMITH_NVRTC lists no libnvrtc " + version);
    }

    @Override
    public IsaVersion isa() {
        return Catalog.isaOf(version);
    }

    @Override
    public Set<Integer> sms() {
        return sms;
    }

    /** For an sm_ target, NVRTC always assembles. */
    @Override
    public String build(String source, String target, Path headers) {
        return ptx(source, target, headers);
    }

    @Override
    public String ptx(String source, String target, Path headers) {
        Compiled compiled = compile(source, "-arch=" + target, "-I" + headers);
        assertThat(compiled.result().succeeded().log()).doesNotContain("warning #");
        return compiled.ptx();
    }

    /** NVRTC takes no PTX, so the module goes in as an asm statement that closes a function and opens another. */
    @Override
    public Tools.Result assemble(String ptx, String target) {
        String module = ptx.replaceAll("(?m)^\\.(version|target|address_size) .*$", "");
        return compile("__global__ void before() { asm volatile(R\"ptx(ret; }\n" + module + "\n.entry after() {)ptx\"); }", "-arch=" + target).result();
    }

    Compiled compile(String source, String... options) {
        try (Arena arena = Arena.ofConfined()) {
            MemorySegment handle = arena.allocate(ADDRESS);
            check(
                    "nvrtcCreateProgram",
                    handle,
                    arena.allocateFrom(source),
                    arena.allocateFrom("kernel.cu"),
                    0,
                    MemorySegment.NULL,
                    MemorySegment.NULL);
            MemorySegment program = handle.get(ADDRESS, 0);
            MemorySegment list = arena.allocate(ADDRESS, options.length);
            for (int i = 0; i < options.length; i++) {
                list.setAtIndex(ADDRESS, i, arena.allocateFrom(options[i]));
            }
            int status = call("nvrtcCompileProgram", program, options.length, list);
            Compiled compiled = new Compiled(
                    new Tools.Result(status, text(arena, program, "ProgramLog")),
                    status == 0 ? text(arena, program, "PTX") : "");
            check("nvrtcDestroyProgram", handle);
            return compiled;
        }
    }

    private String text(Arena arena, MemorySegment program, String what) {
        MemorySegment size = arena.allocate(JAVA_LONG);
        check("nvrtcGet" + what + "Size", program, size);
        MemorySegment text = arena.allocate(size.get(JAVA_LONG, 0) + 1);
        check("nvrtcGet" + what, program, text);
        return text.getString(0);
    }

    private void check(String function, Object... arguments) {
        assertThat(call(function, arguments)).as(function).isZero();
    }

    private int call(String function, Object... arguments) {
        MemoryLayout[] layouts = Stream.of(arguments)
                .map(argument -> argument instanceof Integer ? JAVA_INT : ADDRESS)
                .toArray(MemoryLayout[]::new);
        try {
            return (int) Linker.nativeLinker()
                    .downcallHandle(library.find(function).orElseThrow(), FunctionDescriptor.of(JAVA_INT, layouts))
                    .invokeWithArguments(arguments);
        } catch (Throwable error) {
            throw new IllegalStateException(function, error);
        }
    }

    @Override
    public String toString() {
        return "NVRTC " + version;
    }
}
