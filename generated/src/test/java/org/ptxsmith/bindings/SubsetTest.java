package org.ptxsmith.bindings;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.ptxsmith.generator.emit.cpp.CppExample;
import org.ptxsmith.generator.emit.java.JavaExample;
import org.ptxsmith.generator.model.Choice;
import org.ptxsmith.generator.model.Instruction;
import org.ptxsmith.generator.model.Target;
import org.ptxsmith.generator.query.Selection;

/** Any part of the spec compiles by itself, and beside another. */
class SubsetTest {
    /** A set, and one variant that it must have. */
    private record Subset(GeneratedSet set, Instruction instruction, Choice variant) {
        @Override
        public String toString() {
            return variant.toString();
        }
    }

    private static final List<Subset> SUBSETS = new ArrayList<>();

    /** Each lacks something that most have: a register, a C++ call, an operand, or the instruction that it goes with. */
    @BeforeAll
    static void generate() {
        Stream.of("bra", "trap", "addc", "tcgen05.wait_ld", "%laneid", "ld.global.v4.f32")
                .forEach(only -> add(only, null, null));
        add("a*,mb*", "sm_80", "7.0");
        add("*", "sm_10", "1.0");
    }

    private static void add(String only, @Nullable String target, @Nullable String isa) {
        List<String> options = new ArrayList<>(List.of("--outputs", "cpp,java", "--only", only));
        if (target != null) {
            options.addAll(List.of("--target", target, "--isa", isa));
        }
        Selection selection = Selection.of(Catalog.SPEC, List.of(only.split(",", -1)), target, isa);
        Instruction first = selection.forms().instructions().getFirst();
        List<Choice> variant = new ArrayList<>();
        selection.visit(
                first,
                first.forms().getFirst(),
                chosen -> !variant.add(chosen.first().orElseThrow()));
        SUBSETS.add(new Subset(GeneratedSet.of("set" + SUBSETS.size(), options.toArray()), first, variant.getFirst()));
    }

    @Test
    void eachCompilesAsCpp() {
        Nvcc nvcc = Nvcc.onPath();
        assertThat(SUBSETS).allSatisfy(subset -> {
            Target target = Catalog.SPEC.vocabulary().target("sm_90a").orElseThrow();
            Optional<String> call = CppExample.of(subset.instruction(), subset.variant())
                    .filter(_ -> subset.variant().availability().allows(target, nvcc.isa()));
            String source =
                    "#include <cuda_fp16.h>\n#include <ptxsmith/ptx.cuh>\n#include <ptxsmith/cuda_ptx.cuh>\nnamespace ptx = "
                            + subset.set().name() + ";\n"
                            + call.map(kernel -> "using ptx::dot;\n" + kernel).orElse("");

            assertThat(nvcc.ptx(source, "sm_90a", subset.set().headers()))
                    .contains(call.isPresent() ? subset.variant().mnemonic() : ".target");
        });
    }

    @Test
    void allCompileAsJavaInOneProgram() throws Exception {
        List<Subset> callable = SUBSETS.stream()
                .filter(subset -> !subset.variant().form().availability().isObsolete())
                .toList();
        String kernels = callable.stream()
                .map(subset -> JavaExample.of(subset.instruction(), subset.variant())
                        .replaceAll("\\bPtx\\.", subset.set().name() + ".Ptx."))
                .collect(joining(".ptx(), ", "String.join(\"\", ", ".ptx())"));

        assertThat(GeneratedSet.evaluate(SUBSETS.stream().map(Subset::set).toList(), kernels))
                .contains(callable.stream()
                        .map(subset -> subset.variant().mnemonic())
                        .toList());
    }

    /** GCC takes two files with the same text and time stamp for one, and #pragma once then skips the second. */
    @ParameterizedTest
    @CsvSource({"composed, brev(x)", "flat, brev_b32(x)"})
    void twoSetsOfHeadersLiveInOneFile(String style, String call) throws Exception {
        GeneratedSet left = GeneratedSet.of("left", "--outputs", "cpp", "--only", "bfind,brev,add*");
        GeneratedSet right =
                GeneratedSet.of("right", "--outputs", "cpp", "--only", "bfind,brev,add*", "--style", style);
        GeneratedSet other = GeneratedSet.of("other", "--outputs", "cpp", "--only", "bfind,clz,sub*,elect.sync");
        StringBuilder source = new StringBuilder();
        for (GeneratedSet set : List.of(left, right, other)) {
            for (Path header : set.files(".cuh")) {
                Files.setLastModifiedTime(header, FileTime.fromMillis(1_000_000));
            }
            Stream.concat(set.files(File.separator + "ptx.cuh").stream(), set.files("cuda_ptx.cuh").stream())
                    .forEach(header -> source.append("#include \"" + header + "\"\n"));
        }
        source.append("""
                __global__ void k(unsigned x, unsigned long long y, unsigned* out) {
                  unsigned a[2] = {x, out[1]}, d[2];
                  out[0] = right::%s + left::bfind<left::dot::shiftamt>(x) + other::bfind(y) + other::clz(x);
                  out[1] = left::add_chain(d, a, a) + other::sub_chain(a, d, a) + a[1];
                }
                """.formatted(call));

        assertThat(Nvcc.onPath().ptx(source.toString(), "sm_90", Tools.scratch()))
                .contains("brev.b32", "bfind.shiftamt.u32", "bfind.u64", "clz.b32", "addc.cc.u32", "subc.cc.u32");
    }

    @Test
    void aTypeThatALayerAddsTravelsAsRawBits() throws Exception {
        Path spec = Tools.write("novel.yaml", """
                versions: {9.9: {}}
                types: {e9m6x2: {kind: packed, bits: 32, carrier: r}}
                ---
                instruction: novel
                summary: What no toolkit has yet.
                effect: pure
                forms:
                  - {syntax: "novel.e9m6x2 d, a", operands: {d: {out: $e9m6x2}, a: {in: $e9m6x2}}, needs: {isa: 9.9, sm: 90}}
                """).getParent();
        GeneratedSet set = GeneratedSet.of("novel", "--spec", spec, "--only", "novel");

        assertThat(GeneratedSet.evaluate(
                        List.of(set),
                        "novel.Ptx.kernel(\"k\", k -> { B32 d = k.novel().e9m6x2(k.param(Type.B32)); }).ptx()"))
                .contains(".version 9.9", "novel.e9m6x2");
    }
}
