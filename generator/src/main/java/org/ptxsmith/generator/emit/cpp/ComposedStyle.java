package org.ptxsmith.generator.emit.cpp;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.ptxsmith.generator.model.Decoration;
import org.ptxsmith.generator.model.Operand;
import org.ptxsmith.generator.model.Vocabulary;

/**
 * How a statement in the function of a shape names things.
 *
 * @param alike the signatures that share the statement
 * @param anonymous whether operands are named by their position, so that statements can be compared
 * @param longVectors is told of the vectors that need macros
 */
record ComposedStyle(
        Shape shape, List<Signature> alike, boolean anonymous, Consumer<LongVector> longVectors, Vocabulary vocabulary)
        implements AsmStatement.Style {
    private Signature signature() {
        return alike.getFirst();
    }

    @Override
    public String name(Operand operand) {
        int returned = signature().returned().indexOf(operand);
        return !anonymous
                ? CppNames.operand(operand)
                : returned >= 0 ? "d" + returned : "a" + signature().position(operand);
    }

    @Override
    public int room(Operand operand) {
        return shape.room(signature(), operand);
    }

    @Override
    public Map<Integer, String> gaps(Operand operand) {
        int position = signature().position(operand);
        Map<Integer, String> gaps = new HashMap<>();
        for (Signature other :
                position < 0 || room(operand) == Operand.Register.SCALAR ? List.<Signature>of() : alike) {
            Operand same = requireNonNull(other.parameters().get(position).operand());
            int spare = room(operand) - CppTypes.count(same, other.choice());
            if (spare > 0) {
                List.of(0, spare).forEach(at -> gaps.put(at, "gap<" + name(operand) + "_spare, " + at + ">"));
            }
        }
        return gaps;
    }

    @Override
    public String register(Operand operand, int index) {
        boolean isScalar = CppTypes.count(operand, signature().choice()) == Operand.Register.SCALAR
                && CppTypes.carrier(operand, signature().choice(), vocabulary).parts() == 1;
        if (isScalar) {
            return name(operand) + (operand instanceof Operand.Address ? "_r" : "");
        }
        return name(operand) + (signature().returned().equals(List.of(operand)) ? ".r[" : "[") + index + "]";
    }

    @Override
    public @Nullable String immediate(Operand.Immediate operand) {
        int index = signature().position(operand);
        return index < shape.bound() ? "+" + CppNames.typeParameter(name(operand)) + "::value" : null;
    }

    @Override
    public String decorated(Operand.Register register, String text, UnaryOperator<String> splice) {
        int index = signature().position(register);
        Decoration decoration = register.decoration();
        return (decoration.sign().equals("-") ? splice.apply("spelled<sign, Call, " + index + ">") : "")
                + text
                + (decoration.selectors().isEmpty() || index < 0
                        ? ""
                        : splice.apply("spelled<suffix, Call, " + index + ">"));
    }

    @Override
    public boolean splicesName() {
        return !shape.instruction().costly();
    }

    @Override
    public Optional<String> lastImmediates() {
        return shape.endsInImmediates()
                ? Optional.of("spelled<immediates, Call, " + shape.bound() + ">")
                : Optional.empty();
    }

    @Override
    public boolean hasMacros(LongVector vector) {
        longVectors.accept(vector);
        return true;
    }
}
