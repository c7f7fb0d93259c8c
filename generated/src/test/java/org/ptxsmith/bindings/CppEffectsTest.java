package org.ptxsmith.bindings;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertAll;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.ptxsmith.generator.model.Effect;

/** What the compiler may and may not do with a call: drop it, merge it, or move other code across it. */
@Execution(ExecutionMode.CONCURRENT)
class CppEffectsTest {
    /** A store to {@code mark[250]}, an offset that no example has. */
    private static final Pattern MARK = Pattern.compile("st\\.global\\.\\w+ \\[%rd\\d+\\+1000].*");

    private static final String PUT = """
            template <class T> __device__ void put(T& to, const T& from) { to = from; }
            template <class T, int N> __device__ void put(T (&to)[N], const T (&from)[N]) {
              for (int i = 0; i < N; ++i) to[i] = from[i];
            }
            """;

    /** Below sm_100 these are not merged when written by hand either, so that is what they are held against. */
    private static final Map<String, String> BY_HAND = Map.of(
            "div.u16", "asm(\"div.u16 %0, %1, %2;\" : \"=h\"(*d) : \"h\"(*a), \"h\"(*b));",
            "rem.u16", "asm(\"rem.u16 %0, %1, %2;\" : \"=h\"(*d) : \"h\"(*a), \"h\"(*b));",
            "fns.b32", "asm(\"fns.b32 %0, %1, %2, %3;\" : \"=r\"(*d) : \"r\"(mask), \"r\"(base), \"r\"(offset));",
            "createpolicy.range.L2::evict_last.b64", """
                    asm("createpolicy.range.L2::evict_last.b64 %0, [%1], %2, %3;"
                        : "=l"(*cache_policy) : "l"(a), "r"(primary_size), "r"(total_size));
                    """);

    /** Calling twice also shows that no scratch name collides, since the kernels are assembled. */
    @TestFactory
    Stream<DynamicTest> eachShapeCalledTwiceBetweenStoresHasItsEffect() {
        return Sweep.of(Sweep.SHAPES, (place, cases) -> {
            List<Example> examples = cases.stream()
                    .flatMap(one -> Example.all(one).stream())
                    .filter(CppEffectsTest::showsItsEffect)
                    .toList();
            String source = CudaCompiler.SET_UP + Sweep.source(examples, CppEffectsTest::twice);
            String ptx = place.assemblesFromCpp()
                    ? place.compiler().build(source, place.target(), CudaCompiler.HEADERS)
                    : Sweep.ptx(place, source);
            Sweep.each(examples, ptx, CppEffectsTest::checkEffect);
        });
    }

    /** A guard that is an {@code if} lets the compiler copy the stores, and a pure call with just a sink has no use. */
    private static boolean showsItsEffect(Example example) {
        return example.one().choice().form().effect() == Effect.PURE
                ? !example.results().isEmpty()
                : !(example.isGuarded() && example.one().instruction().branchesOnGuard());
    }

    /**
     * Store, call, store, call, store; all to one place, and with the results dropped. A pure call then follows twice
     * more with its results kept, and with inputs that differ.
     */
    private static String twice(Example example, String name) {
        List<Example.Parameter> results = example.results();
        String locals = results.stream()
                .map(result -> result.declareTarget(result.name() + "_dropped"))
                .collect(joining(" "));
        String dropping = call(example, name, p -> results.contains(p) ? "&" + p.name() + "_dropped" : p.name() + "_1");
        String body = "%s mark[250] = 1; %s mark[250] = 2; %s mark[250] = 3;".formatted(locals, dropping, dropping);
        if (example.one().choice().form().effect() == Effect.PURE) {
            body += call(example, name, p -> p.name() + "_1") + call(example, name, p -> p.name() + "_2");
        }
        return example.function(name + "_call") + kernel(name, example, body);
    }

    private static String call(Example example, String name, Function<Example.Parameter, String> argument) {
        return example.parameters().stream().map(argument).collect(joining(", ", name + "_call(", ");"));
    }

    /** A kernel that has each parameter of the example twice. */
    private static String kernel(String name, Example example, String body) {
        String parameters = example.parameters().stream()
                .flatMap(parameter ->
                        Stream.of("_1", "_2").map(set -> ", " + parameter.declare(parameter.name() + set)))
                .collect(joining());
        return "extern \"C\" __global__ void " + name + "(int* mark" + parameters + ") { " + body + " }\n";
    }

    private static void checkEffect(Example example, String kernel) {
        Set<String> inlined = Set.copyOf(PtxText.inlined(kernel));
        String order = PtxText.instructions(kernel).stream()
                .map(line -> inlined.contains(line)
                        ? example.isInstruction(line) ? "call " : ""
                        : MARK.matcher(line).matches() ? "store " : "")
                .collect(joining())
                .strip();
        // Pure calls without inputs are all alike, so the two that are kept may be one.
        boolean hasInputs = example.parameters().size() > example.results().size();
        String expected = switch (example.one().choice().form().effect()) {
            case PURE ->
                hasInputs ? "store call call|call store call|call call store" : "call store|store call( call)?";
            case WARP, CLOCK -> "(store )?call (store )?call store";
            case MEMORY -> "store call store call store";
        };
        assertThat(order).as("%s", example).matches(expected);
    }

    /**
     * Today's compilers keep accesses in order around any volatile statement, so the PTX cannot show a lost "memory"
     * clobber. The LLVM code of clang does.
     */
    @ParameterizedTest
    @ValueSource(strings = {"sm_90a", "sm_100a"})
    void eachStatementDeclaresItsEffect(String target) {
        Clang clang = Clang.of("21");
        List<Example> examples = Sweep.onePer(
                Sweep.SHAPES.stream()
                        .filter(one -> clang.targetFor(one, false).equals(Optional.of(target)))
                        .flatMap(one -> Example.all(one).stream()),
                example -> List.of(
                        example.one().instruction().name(),
                        example.one().choice().form().effect(),
                        example.isGuarded()));
        Path out = Tools.scratch().resolve("kernel.ll");
        String source = CudaCompiler.SET_UP + Sweep.source(examples, Example::kernel);
        clang.run(
                        source,
                        CudaCompiler.HEADERS,
                        "--cuda-gpu-arch=" + target,
                        "--cuda-device-only",
                        "-S",
                        "-emit-llvm",
                        "-o",
                        out.toString())
                .succeeded();
        Map<String, String> statements = Pattern.compile("(?s)\\ndefine [^@]*@(k\\d+)\\(.*? (asm [^\\n]*)")
                .matcher(Tools.read(out))
                .results()
                .collect(Collectors.toMap(found -> found.group(1), found -> found.group(2)));

        assertThat(statements).isNotEmpty().hasSameSizeAs(examples);
        assertAll(IntStream.range(0, examples.size()).mapToObj(i -> () -> {
            String statement = requireNonNull(statements.get("k" + i));
            Effect effect = examples.get(i).one().choice().form().effect();
            assertThat(statement.startsWith("asm sideeffect"))
                    .as("volatile: %s", statement)
                    .isEqualTo(effect != Effect.PURE);
            assertThat(statement.contains("~{memory}"))
                    .as("clobber: %s", statement)
                    .isEqualTo(effect == Effect.MEMORY);
        }));
    }

    /** Below sm_100 the PTX may have both calls, so this is judged in the machine code. */
    @ParameterizedTest
    @ValueSource(strings = {"sm_90a", "sm_100a"})
    void twoPureCallsWithTheSameInputsCostOne(String target) {
        Nvcc nvcc = Nvcc.onPath();
        List<Example> examples = Sweep.onePer(
                        Sweep.SHAPES.stream()
                                .filter(one -> one.choice().form().effect() == Effect.PURE
                                        && Sweep.exists(one.choice(), nvcc, target)
                                        && one.choice().form().directive().isEmpty()
                                        && nvcc.targetFor(one, true).isPresent()),
                        one -> one.instruction().opcode())
                .stream()
                .map(Example::of)
                .toList();
        Sass sass = Sass.compile(CudaCompiler.SET_UP + PUT + Sweep.source(examples, CppEffectsTest::withBound), target);

        assertThat(examples).hasSizeGreaterThan(50);
        assertAll(IntStream.range(0, examples.size())
                .mapToObj(i -> () -> assertThat(
                                sass.kernel("k" + i + "_twice").instructions().size())
                        .as("instructions of %s", examples.get(i))
                        .isLessThanOrEqualTo(sass.kernel("k" + i + bound(examples.get(i)))
                                .instructions()
                                .size())));
    }

    private static String bound(Example example) {
        return BY_HAND.containsKey(example.one().choice().mnemonic()) ? "_by_hand_twice" : "_once";
    }

    private static String withBound(Example example, String name) {
        String byHand = BY_HAND.get(example.one().choice().mnemonic());
        return onceAndTwice(example, name)
                + (byHand == null ? "" : onceAndTwice(example.withBody(byHand), name + "_by_hand"));
    }

    /** Two kernels that store two sets of results: from two calls, and from one. */
    private static String onceAndTwice(Example example, String name) {
        List<Example.Parameter> results = example.results();
        Function<String, String> compute = set -> results.stream()
                        .map(result -> result.declareTarget(result.name() + set))
                        .collect(joining(" "))
                + call(example, name, p -> results.contains(p) ? "&" + p.name() + set : p.name() + "_1");
        BiFunction<String, String, String> store = (to, from) -> results.stream()
                .map(result -> "put(*%1$s%2$s, %1$s%3$s);".formatted(result.name(), to, from))
                .collect(joining());
        String first = compute.apply("_x");
        return example.function(name + "_call")
                + kernel(name + "_once", example, first + store.apply("_1", "_x") + store.apply("_2", "_x"))
                + kernel(
                        name + "_twice",
                        example,
                        first + compute.apply("_y") + store.apply("_1", "_x") + store.apply("_2", "_y"));
    }

    /** The flag is followed like a register: the high word must depend on the low words, and on nothing between. */
    @ParameterizedTest
    @ValueSource(strings = {"sm_90a", "sm_100a"})
    void aCarrySurvivesAnotherSumAndAnUnusedLowWord(String target) {
        String between = "__int128* wide = static_cast<__int128*>(pv); wide[0] += wide[1];";
        List<Snippets.Row> rows = Stream.of(
                        "auto low = ptx::add<dot::cc>(u, 7u); %s *out = ptx::addc(i, 1, low.carry)",
                        "auto low = ptx::sub<dot::cc>(u, 7u); %s *out = ptx::subc(i, 1, low.borrow)",
                        "auto low = ptx::mad<dot::lo, dot::cc>(u, u, 7u); %s *out = ptx::madc<dot::hi>(i, 3, 1, low.carry)",
                        "auto low = ptx::add<dot::cc>(u, 7u); %s auto next = ptx::addc<dot::cc>(i, 1, low.carry);"
                                + " *pu = ptx::add<dot::cc>(ull, ull).carry; *out = ptx::addc(0, 0, next.carry)")
                .flatMap(code -> Stream.of(between, "").map(other -> new Snippets.Row(code.formatted(other), "")))
                .toList();

        Snippets.check(CudaCompiler.SET_UP, rows, target, (row, kernel) -> {
            assertThat(Flow.of(kernel, Snippets.NAMES, _ -> false)
                            .stored("out", 0)
                            .names())
                    .as(row.code())
                    .containsExactlyInAnyOrder("u", "i");
            // Where the compiler puts its own sum is luck, so no statement may read a flag that it did not set.
            for (List<String> statement : PtxText.statements(kernel)) {
                String flag = PtxText.mnemonics(statement).stream()
                        .filter(mnemonic -> mnemonic.matches("(addc|subc|madc)\\..*|.*\\.cc\\..*"))
                        .findFirst()
                        .orElse("");
                assertThat(flag).as(row.code()).doesNotMatch("(addc|subc|madc)\\..*");
            }
        });
    }

    @ParameterizedTest
    @CsvSource({"sm_90a, wgmma.mma_async, wgmma.wait_group", "sm_100a, tcgen05.ld, tcgen05.wait::ld"})
    void noUseOfALateResultMovesAboveItsWait(String target, String start, String wait) {
        String ptx = Nvcc.onPath().ptx(Tools.resource("late_writes.cu"), target, CudaCompiler.HEADERS);

        assertThat(PtxText.kernels(ptx)).isNotEmpty().allSatisfy((name, kernel) -> {
            String order = PtxText.mnemonics(PtxText.instructions(kernel)).stream()
                    .map(mnemonic -> mnemonic.startsWith(start)
                            ? "start "
                            : mnemonic.startsWith(wait)
                                    ? "wait "
                                    : mnemonic.matches("(add|mul|fma|max)\\..*f32") ? "use " : "")
                    .collect(joining());
            assertThat(order).as(name).contains("start ", "wait use ").doesNotContain("start use ");
            assertThat(kernel).as("the registers of " + name).doesNotContain(".local");
        });
        assertThat(Sass.assemble(ptx, target).log()).doesNotContain("(C75");
    }
}
