package org.ptxsmith.bindings;

import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.ptxsmith.generator.model.Choice;
import org.ptxsmith.generator.model.Operand;
import org.ptxsmith.generator.model.StateSpace;

/** Follows each argument of each shape into its operand, and each result out of it. */
@Execution(ExecutionMode.CONCURRENT)
class CppOperandsTest {
    @TestFactory
    Stream<DynamicTest> eachArgumentLandsInItsOwnSlot() {
        return Sweep.of(Sweep.SHAPES, CppOperandsTest::check);
    }

    /** Clang gets the text of a statement in another way, so each shape is a case of its own there. */
    @TestFactory
    Stream<DynamicTest> onClangToo() {
        Clang clang = Clang.of("21");
        Map<String, List<Catalog.Case>> byTarget = new TreeMap<>();
        Sweep.SHAPES.forEach(one -> clang.targetFor(one, false)
                .ifPresent(target ->
                        byTarget.computeIfAbsent(target, _ -> new ArrayList<>()).add(one)));
        return byTarget.entrySet().stream()
                .map(batch -> dynamicTest(
                        batch.getValue().size() + " on " + batch.getKey(),
                        () -> check(new Batches.Place(clang, batch.getKey(), false), batch.getValue())));
    }

    /** In a loop the compiler may give an output the register of an input, which must then have been read. */
    @ParameterizedTest
    @ValueSource(strings = {"sm_90a", "sm_100a"})
    void noInputIsReadAfterAnOutputIsWritten(String target) {
        List<Snippets.Row> rows = Stream.of(
                        "auto r = ptx::addc<dot::cc>(u, u, h); u = r.carry; h = r.d",
                        "auto r = ptx::subc<dot::cc>(u, 1u, *pu); u = r.d + r.borrow",
                        "auto r = ptx::shfl_sync<dot::up>(ptx::with_pred, u, u, u, u); u = r.p ? r.d : 0",
                        "auto r = ptx::setp<dot::lt, dot::and_>(ptx::with_pred, u, u + k, b); b = r.p; u = r.q",
                        "ptx::atom<dot::cas>(ptx::when(u > 1), u, ptx::shared_addr{u}, u, u)",
                        "auto r = ptx::mov<dot::b128>({ull, ull}); ull = r.high + r.low",
                        "unsigned char d[4]; ptx::mov<dot::b32>(d, u); u = ptx::mov<dot::b32>({d[3], d[2], d[1], d[0]})")
                .map(step -> new Snippets.Row(
                        "_Pragma(\"unroll 1\") for (int k = 0; k < i; ++k) { " + step + "; } *out = u + h + b + ull",
                        ""))
                .toList();

        Snippets.check(
                CudaCompiler.SET_UP,
                rows,
                target,
                (row, kernel) -> assertThat(PtxText.statements(kernel))
                        .isNotEmpty()
                        .allSatisfy(statement -> assertThat(readAfterWritten(statement))
                                .as(row.code())
                                .isEmpty()));
    }

    /** The compiler's registers that a line reads after an earlier one wrote them. A line may update one in place. */
    private static List<String> readAfterWritten(List<String> statement) {
        Pattern register = Pattern.compile("%\\w+");
        Set<String> written = new HashSet<>();
        List<String> late = new ArrayList<>();
        for (String line : statement) {
            String operands = line.replaceFirst("^(@\\S+ )?\\S+ ", "");
            String rest = operands.replaceFirst("^(\\{.*?}|[^,]*)", "");
            Set<String> results = register.matcher(operands.substring(0, operands.length() - rest.length()))
                    .results()
                    .map(MatchResult::group)
                    .collect(toSet());
            register.matcher(rest)
                    .results()
                    .map(MatchResult::group)
                    .filter(name -> written.contains(name) && !results.contains(name))
                    .forEach(late::add);
            written.addAll(results);
        }
        return late;
    }

    @ParameterizedTest
    @ValueSource(strings = {"sm_90a", "sm_100a"})
    void aMappedAddressStaysRemote(String target) {
        List<Snippets.Row> rows = Snippets.rows("""
                ptx::st(is<ptx::cluster_addr>(ptx::mapa(sa, u)), i)                              => mapa.shared::cluster.u32 st.shared::cluster.s32
                __shared__ int s[2]; ptx::st(ptx::mapa(ptx::shared_addr::of(s) + 4, u), i)       => mapa.shared::cluster.u32 st.shared::cluster.s32
                __shared__ int s[2]; *is<int*>(ptx::mapa(s + 1, u)) = i                          => mapa.u64 st.u32
                """);

        Snippets.check(
                CudaCompiler.SET_UP + Snippets.IS,
                rows,
                target,
                (row, kernel) -> assertThat(PtxText.mnemonics(PtxText.instructions(kernel)))
                        .as(row.code())
                        .filteredOn(mnemonic -> mnemonic.matches("(mapa|st)\\..*"))
                        .containsExactly(row.expected().split(" ", -1)));
    }

    private static void check(Batches.Place place, List<Catalog.Case> cases) {
        List<Example> examples = cases.stream()
                .flatMap(one -> Example.all(one).stream())
                .map(CppOperandsTest::withPointers)
                .toList();
        Sweep.each(
                examples,
                Sweep.ptx(place, CudaCompiler.SET_UP + Sweep.source(examples, Example::kernel)),
                CppOperandsTest::check);
    }

    /** Makes each address a pointer that comes from memory, so that the compiler knows nothing of its state space. */
    private static Example withPointers(Example example) {
        Example changed = example;
        for (Operand operand : example.one().choice().operands()) {
            if (operand instanceof Operand.Address address && takesPointer(address, example)) {
                Example.Parameter old = example.parameter(address);
                if (!old.type().equals("void*")) {
                    changed = changed.with(new Example.Parameter("void*", old.name(), true, 0))
                            .withBody(changed.body().replaceFirst("(?<=\\(|, )" + old.name() + "(?=[,)])", "*$0"));
                }
            }
        }
        return changed;
    }

    private static boolean takesPointer(Operand.Address address, Example example) {
        StateSpace space = address.space().get(example.one().choice());
        return space.convert() != null || space.name().equals(StateSpace.GENERIC);
    }

    private static void check(Example example, String kernel) {
        Choice choice = example.one().choice();
        assertThat(PtxText.inlined(kernel))
                .as("%s", example)
                .filteredOn(example::isInstruction)
                .hasSize(1);
        Flow flow = Flow.of(
                kernel,
                example.parameters().stream().map(Example.Parameter::name).toList(),
                example::isInstruction);
        int slot = 0;
        for (Operand operand : choice.operands()) {
            if (operand instanceof Operand.Address address) {
                checkAddress(example, address, flow.probed().get(slot++));
            } else if (operand instanceof Operand.Register register && !register.isImplicit()) {
                for (int element = 0; element < Math.max(1, register.count().get(choice)); element++) {
                    if (!example.isSink(register, element)) {
                        checkRegister(example, register, element, flow, slot++);
                    }
                }
            }
        }
        assertThat(flow.probed()).as("registers of %s", example).hasSize(slot);
        assertThat(flow.guard().names())
                .as("guard of %s", example)
                .isEqualTo(example.isGuarded() ? List.of("active") : List.of());
    }

    private static void checkAddress(Example example, Operand.Address address, Flow.Value value) {
        StateSpace space = address.space().get(example.one().choice());
        String what = address.name() + " of " + example;
        assertThat(value.names())
                .as(what)
                .containsExactly(example.parameter(address).name());
        // A pointer to the shared memory of a cluster points into that of its own block.
        List<String> conversions = space.convert() == null
                ? List.of()
                : List.of("cvta.to." + space.words().getFirst().replace("::cluster", "") + ".u64");
        assertThat(value.steps())
                .as(what)
                .filteredOn(step -> step.startsWith("cvta"))
                .isEqualTo(conversions);
    }

    private static void checkRegister(Example example, Operand.Register register, int element, Flow flow, int slot) {
        String name = example.parameter(register).name();
        String what = name + "[" + element + "] of " + example;
        int bytes = register.type().get(example.one().choice()).bytes();
        // A 128-bit value is read and written in two halves.
        List<Flow.Origin> own = IntStream.iterate(element * bytes, at -> at < (element + 1) * bytes, at -> at + 8)
                .mapToObj(at -> new Flow.Origin(name, at))
                .toList();
        // Under an `if`, the old value stays without going in.
        if (register.direction() != Operand.Direction.OUT || flow.isPredicated()) {
            // The compiler may load an element byte by byte.
            assertThat(flow.probed().get(slot).origins().stream()
                            .map(at -> new Flow.Origin(at.name(), at.offset() - at.offset() % Math.min(bytes, 8)))
                            .distinct())
                    .as("before, %s", what)
                    .containsExactlyElementsOf(own);
        }
        if (register.direction() != Operand.Direction.IN) {
            own.forEach(place -> assertThat(flow.stored(name, place.offset()).origins())
                    .as("after, %s", what)
                    .containsExactly(new Flow.Origin(Flow.SLOT, slot)));
        }
    }
}
