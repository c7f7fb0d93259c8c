package org.ptxsmith.gputests;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.ptxsmith.generator.Generator;
import org.ptxsmith.generator.model.Effect;
import org.ptxsmith.generator.model.Form;
import org.ptxsmith.generator.model.Instruction;
import org.ptxsmith.generator.model.Operand;
import org.ptxsmith.generator.model.Spec;
import org.ptxsmith.generator.query.Spellings;
import org.ptxsmith.gputests.checks.Check;
import org.ptxsmith.runtime.Device;
import org.ptxsmith.runtime.code.Op;
import org.ptxsmith.runtime.code.Operand.Special;
import org.ptxsmith.runtime.code.Variant;
import org.ptxsmith.simulator.Simulator;

class ChecksTest {
    private static final Spec SPEC = Generator.load(List.of());

    static List<Check> checks() {
        return Check.all();
    }

    @ParameterizedTest
    @MethodSource("checks")
    void aCheckPassesOnTheSimulator(Check check) {
        try (Device device = Simulator.device()) {
            check.run(device);
        }
    }

    /** A trap would end the run on a GPU. */
    @Test
    void theChecksHaveEachSimulatedFormThatIsMoreThanAComputation() {
        List<Op> ops = Check.all().stream()
                .flatMap(check -> Stream.concat(Stream.of(check.kernel().entry()), check.kernel().functions().stream()))
                .flatMap(routine -> routine.statements().stream())
                .flatMap(statement -> statement instanceof Op op ? Stream.of(op) : Stream.empty())
                .toList();

        assertThat(SPEC.instructions().stream()
                        .flatMap(instruction -> instruction.forms().stream()
                                .filter(form -> form.simulated().any() && !isComputation(instruction, form))
                                .filter(form -> ops.stream().noneMatch(op -> isOf(op, instruction, form)))))
                .map(Form::syntax)
                .containsExactly("trap");
    }

    private static boolean isComputation(Instruction instruction, Form form) {
        return form.effect() == Effect.PURE
                && !instruction.isRegister()
                && form.operands().stream().noneMatch(operand -> operand instanceof Operand.Symbol);
    }

    private static boolean isOf(Op op, Instruction instruction, Form form) {
        Variant variant = op.variant();
        if (op.operand("a") instanceof Special special) {
            return special.name().equals(instruction.name())
                    && variant.mnemonic().equals(form.opcode());
        }
        return variant.instruction().equals(instruction.name())
                && variant.tag().equals(form.tag())
                && Spellings.find(SPEC, variant.mnemonic()) instanceof Spellings.Found found
                && found.shapes().stream()
                        .filter(shape -> shape.form().location().equals(form.location()))
                        .anyMatch(shape -> shape.operands().stream()
                                .map(Operand::name)
                                .toList()
                                .equals(variant.operandNames()));
    }
}
