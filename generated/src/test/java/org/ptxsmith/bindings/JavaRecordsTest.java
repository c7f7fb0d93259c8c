package org.ptxsmith.bindings;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.ptxsmith.generator.model.Availability;
import org.ptxsmith.generator.model.Choice;
import org.ptxsmith.generator.model.Placement;
import org.ptxsmith.generator.model.Slot;
import org.ptxsmith.runtime.Kernel;
import org.ptxsmith.runtime.Space;
import org.ptxsmith.runtime.Type;
import org.ptxsmith.runtime.U32;
import org.ptxsmith.runtime.code.Op;
import org.ptxsmith.runtime.code.Operand;
import org.ptxsmith.runtime.code.Variant;

/** The records that a kernel is made of. */
class JavaRecordsTest {
    private static List<Op> ops(Kernel kernel) {
        return Stream.concat(Stream.of(kernel.entry()), kernel.functions().stream())
                .flatMap(routine -> routine.statements().stream())
                .flatMap(statement -> statement instanceof Op op ? Stream.of(op) : Stream.empty())
                .toList();
    }

    @Test
    void anInstructionHasItsModifiersGuardAndOperands() {
        List<Op> ops = ops(Ptx.kernel("records", k -> {
            U32 lane = k.getSregLaneid();
            k.when(k.pred(true).negated(), () -> k.shflSync().bfly().withPred().b32(lane, lane, lane, -1));
            k.wgmmaFence().emit();
        }));
        Op shuffle = ops.get(2);

        assertThat(ops.getFirst().operand("a")).isEqualTo(new Operand.Special("%laneid"));
        assertThat(find(ops.getFirst().variant())).map(Choice::toString).hasValue("mov.u32 d, a");
        assertThat(shuffle).hasToString("@!%p0 shfl.sync.bfly.b32 %r1|%p1, %r0, %r0, %r0, -1;");
        assertThat(shuffle.variant().instruction()).isEqualTo("shfl.sync");
        assertThat(shuffle.variant().modifiers()).containsExactly("bfly", "b32");
        assertThat(shuffle.variant().types()).containsExactly("b32");
        assertThat(shuffle.variant().resultNames()).containsExactly("d", "p");
        assertThat(shuffle.operand("membermask")).isEqualTo(Operand.Immediate.of(-1));
        assertThat(shuffle.variant().simulated()).isTrue();
        assertThat(ops.get(3).variant().simulated()).isFalse();
    }

    /** The builder writes these without the tables, so nothing else holds them to the spec. */
    @Test
    void theBuildersOwnInstructionsAreVariantsOfTheSpec() {
        List<Kernel> kernels = new ArrayList<>(List.of(JavaFlowTest.EVERYTHING));
        for (Space space :
                List.of(Space.GLOBAL, Space.SHARED, Space.SHARED_CLUSTER, Space.LOCAL, Space.CONST, Space.PARAM)) {
            kernels.add(Ptx.kernel("generic", k -> k.pointerParam(space).generic()));
        }
        kernels.add(Ptx.kernel("cluster", k -> k.load(k.pointerParam(Space.SHARED_CLUSTER), Type.U8)));
        kernels.add(Ptx.kernel("wide", k -> k.fromBits(Type.B128, 1)));
        kernels.add(Ptx.kernel("narrow", k -> k.variable(k.param(Type.U8)).get()));
        for (Kernel kernel : kernels) {
            Availability all = Availability.everywhere(Catalog.SPEC.vocabulary().targets());
            for (Op op : ops(kernel)) {
                Choice choice = find(op.variant()).orElseThrow(() -> new AssertionError("not in the spec: " + op));
                assertThat(op.variant().simulated()).as("%s", op).isEqualTo(choice.isSimulated());
                all = all.and(choice.availability());
            }
            EveryFormJavaTest.assertRunsJustOn(all, kernel, kernel.ptx());
        }
    }

    private static Optional<Choice> find(Variant variant) {
        return Catalog.SPEC.instruction(variant.instruction()).orElseThrow().forms().stream()
                .filter(form -> form.tag().equals(variant.tag()))
                .flatMap(form -> Placement.place(form, variant.modifiers(), Catalog.SPEC.vocabulary()).stream())
                .flatMap(placed -> placed.over(placed.form().shapeSlots()).stream())
                .filter(choice -> choice.mnemonic().equals(variant.mnemonic())
                        && choice.operands().stream()
                                .map(operand -> operand.name())
                                .toList()
                                .equals(variant.operandNames())
                        && choice.words(Slot::isType).equals(variant.types()))
                .findFirst();
    }
}
