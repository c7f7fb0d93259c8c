package org.ptxsmith.gputests;

import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.ptxsmith.generator.model.Choice;
import org.ptxsmith.generator.model.Effect;
import org.ptxsmith.generator.model.Form;
import org.ptxsmith.generator.model.Instruction;
import org.ptxsmith.generator.model.Operand;
import org.ptxsmith.generator.model.Spec;
import org.ptxsmith.generator.query.Samples;

/** How many variants of each register-to-register form are taken. */
enum Cases {
    /** One for each operand shape. */
    SHAPES(form -> firstOfEach(form, form.shapeSlots()).toList()),
    /** Each shape, modifier and rule, and each combination of the operands' types. */
    COVERING(form ->
            Samples.distinct(Stream.concat(Samples.covering(form).stream(), firstOfEach(form, form.operandSlots())))),
    ALL(form -> Choice.any(form).over(form.slotsWhere(_ -> true)));

    /** Their register holds an address or a handle. A made-up one faults, or means another thing on each device. */
    private static final Set<String> TAKE_HANDLES = Set.of("isspacep", "istypep", "suq", "txq");

    @SuppressWarnings("ImmutableEnumChecker")
    private final Function<Form, List<Choice>> variants;

    Cases(Function<Form, List<Choice>> variants) {
        this.variants = variants;
    }

    private static Stream<Choice> firstOfEach(Form form, List<Integer> slots) {
        return Choice.any(form).over(slots).stream().flatMap(choice -> choice.first().stream());
    }

    List<Case> of(Spec spec) {
        return spec.instructions().stream()
                .filter(instruction -> !instruction.isRegister() && !TAKE_HANDLES.contains(instruction.name()))
                .flatMap(this::of)
                .toList();
    }

    private Stream<Case> of(Instruction instruction) {
        return instruction.forms().stream()
                .filter(form -> form.effect() == Effect.PURE || form.effect() == Effect.WARP)
                .filter(form -> !form.availability().isObsolete())
                .flatMap(form -> variants.apply(form).stream())
                .filter(choice -> choice.operands().stream().allMatch(Cases::isValue))
                .map(choice -> Case.of(instruction, choice))
                .filter(one -> !one.results().isEmpty());
    }

    /** What an address converts to depends on where its kernel lies, so two kernels need not agree on it. */
    private static boolean isValue(Operand operand) {
        return operand instanceof Operand.Immediate
                || (operand instanceof Operand.Register register && register.holds() == null);
    }
}
