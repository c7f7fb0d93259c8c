package org.ptxsmith.generator.spec;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.ptxsmith.generator.model.Piece;
import org.ptxsmith.generator.model.Slot;

/**
 * Reads the operand list of a form.
 *
 * @param explicit whether the form's syntax line, or an alternative to it, names an operand
 */
record OperandList(FormSource source, Predicate<String> explicit) {
    /** A slot for each optional operand and suffix. */
    List<Slot> slots() {
        List<Slot> slots = new ArrayList<>();
        for (int index = 0; index < source.line().parts().size(); index++) {
            SyntaxLine.Part part = source.line().parts().get(index);
            if (!part.option().isEmpty() && !isDecoration(index)) {
                Slot.Role role = part.kind() == SyntaxLine.Kind.SUFFIX ? Slot.Role.SUFFIX : Slot.Role.OPERAND;
                slots.add(new Slot(part.option(), role, List.of(part.option()), 0));
            }
        }
        return List.copyOf(new LinkedHashSet<>(slots));
    }

    /** Whether the part is a sign or a selector, which belongs to its operand. */
    private boolean isDecoration(int index) {
        return switch (source.line().parts().get(index).kind()) {
            case SIGN, SELECTOR -> true;
            case TEXT, OPERAND -> false;
            case SUFFIX ->
                source.line()
                        .at(index - 1, SyntaxLine.Kind.OPERAND)
                        .flatMap(operand -> source.inherited("operands", operand.text()))
                        .filter(node -> node instanceof Node.Mapping fields && fields.has("selectors"))
                        .isPresent();
        };
    }

    /** Empty if an operand has an error, which is then reported. */
    Optional<List<Piece>> pieces(Slots slots, OperandReader reader, Errors errors) {
        Node syntax = source.syntax();
        if (slots().size() > Limits.OPTIONAL_OPERANDS) {
            throw syntax.error("a form has at most " + Limits.OPTIONAL_OPERANDS + " optional operands");
        }
        List<Optional<Piece>> pieces = new ArrayList<>();
        Set<String> named = new HashSet<>();
        for (int index = 0; index < source.line().parts().size(); index++) {
            SyntaxLine.Part part = source.line().parts().get(index);
            if (isDecoration(index)) {
                continue;
            }
            int slot = part.option().isEmpty() ? Piece.ALWAYS : slots.index(part.option(), syntax);
            if (part.kind() != SyntaxLine.Kind.OPERAND) {
                pieces.add(Optional.of(new Piece(part.text(), null, slot)));
                continue;
            }
            if (!named.add(part.text())) {
                throw syntax.error("two operands are named " + part.text());
            }
            Optional<Node> node = errors.attempt(() -> source.inherited("operands", part.text())
                    .orElseThrow(() -> syntax.error("the operand " + part.text() + " is not under operands")));
            String sign = source.line()
                    .at(index - 1, SyntaxLine.Kind.SIGN)
                    .map(SyntaxLine.Part::text)
                    .orElse("");
            boolean needsSelector =
                    source.line().at(index + 1, SyntaxLine.Kind.SELECTOR).isPresent();
            pieces.add(node.flatMap(found ->
                    errors.attempt(() -> new Piece("", reader.read(part.text(), found, sign, needsSelector), slot))));
        }
        for (Node.Entry entry : source.fields().section("operands").entries()) {
            if (!explicit.test(entry.name())) {
                pieces.add(errors.attempt(() -> new Piece("", reader.implicit(entry), Piece.ALWAYS)));
            }
        }
        return pieces.contains(Optional.empty())
                ? Optional.empty()
                : Optional.of(pieces.stream().map(Optional::orElseThrow).toList());
    }
}
