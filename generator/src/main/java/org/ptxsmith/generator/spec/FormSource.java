package org.ptxsmith.generator.spec;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import org.ptxsmith.generator.model.Availability;

/**
 * The YAML of a form, with one of the syntax lines that it stands for.
 *
 * @param root the instruction's file
 * @param syntax the line, at the place of the form's own
 */
record FormSource(Node.Mapping root, Node.Mapping fields, Node syntax, SyntaxLine line) {
    /** The form as it is written, and then once for each alternative under an operand's {@code or}. */
    static List<FormSource> all(Node.Mapping root, Node.Mapping fields, String instruction) {
        Node typed = fields.get("syntax");
        Node syntax = new Node.Scalar(SyntaxLine.tidy(typed.text()), typed.location());
        FormSource written = new FormSource(root, fields, syntax, SyntaxLine.parse(syntax, instruction));
        List<FormSource> all = new ArrayList<>(List.of(written));
        for (SyntaxLine.Part operand : written.operands()) {
            for (Node alternative : written.definition(operand).items("or")) {
                String[] halves = syntax.text().split(" ", 2);
                String replaced = halves[0] + " "
                        + halves[1].replaceFirst(
                                "(?<![.\\w])" + operand.text() + "\\b", Matcher.quoteReplacement(alternative.text()));
                SyntaxLine line = SyntaxLine.parse(new Node.Scalar(replaced, alternative.location()), instruction);
                all.add(new FormSource(root, fields, new Node.Scalar(replaced, syntax.location()), line));
            }
        }
        return all;
    }

    /** The form's own entry of that name, or else the instruction's. */
    Optional<Node> inherited(String section, String key) {
        return fields.section(section).find(key).or(() -> root.section(section).find(key));
    }

    /** What the instruction, the form and its operands need. */
    Availability availability(NeedsReader needs) {
        Availability all = needs.of(root).and(needs.of(fields));
        for (SyntaxLine.Part operand : operands()) {
            Node.Mapping definition = definition(operand);
            if (definition.has("needs") && !operand.option().isEmpty()) {
                throw definition.get("needs").error("a rule says what an optional operand needs");
            }
            all = all.and(needs.of(definition));
        }
        return all;
    }

    private List<SyntaxLine.Part> operands() {
        return line.parts().stream()
                .filter(part -> part.kind() == SyntaxLine.Kind.OPERAND)
                .toList();
    }

    /** Empty if it is missing or malformed, which the operand's reader reports. */
    private Node.Mapping definition(SyntaxLine.Part operand) {
        return inherited("operands", operand.text()).orElse(null) instanceof Node.Mapping mapping
                ? mapping
                : fields.empty();
    }
}
