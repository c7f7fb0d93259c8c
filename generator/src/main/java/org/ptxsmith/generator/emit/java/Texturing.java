package org.ptxsmith.generator.emit.java;

import java.util.Optional;
import org.ptxsmith.generator.model.Form;
import org.ptxsmith.generator.model.Instruction;
import org.ptxsmith.generator.model.Operand;

/** Works out the texturing mode that a form needs. A module has one, so the builder refuses to mix them. */
final class Texturing {
    private static final String UNIFIED = ".target texmode_unified";

    private Texturing() {}

    /** What a kernel or its module must declare to use the form. */
    static Optional<String> directive(Instruction instruction, Form form) {
        if (!form.directive().isEmpty()) {
            return Optional.of(form.directive());
        }
        boolean unified = instruction.forms().stream().anyMatch(other -> replaces(other, form));
        return unified ? Optional.of(UNIFIED) : Optional.empty();
    }

    /** Whether the one form does with a sampler what the other does with a texture alone. */
    private static boolean replaces(Form withSampler, Form form) {
        return withSampler.directive().equals(Form.INDEPENDENT_TEXTURING)
                && form.hasBrackets()
                && withSampler.modifiers().containsAll(form.modifiers())
                && (withSampler.operands().size() > form.operands().size()
                        || form.operands().stream().anyMatch(Texturing::isTexture));
    }

    private static boolean isTexture(Operand operand) {
        return operand instanceof Operand.Symbol symbol && symbol.kind() == Operand.Symbol.Kind.TEXTURE;
    }
}
