package org.ptxsmith.generator.cli;

import static java.util.stream.Collectors.joining;

import org.ptxsmith.generator.emit.cpp.CppExample;
import org.ptxsmith.generator.emit.java.JavaExample;
import org.ptxsmith.generator.model.Availability;
import org.ptxsmith.generator.model.Choice;
import org.ptxsmith.generator.model.Instruction;
import org.ptxsmith.generator.model.Rule;
import org.ptxsmith.generator.query.Spellings;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** What {@code show} prints. */
final class Answers {
    private Answers() {}

    static String json(String query, Spellings.Answer answer) {
        ObjectNode line = JsonNodeFactory.instance
                .objectNode()
                .put("query", query)
                .put("found", answer instanceof Spellings.Found);
        if (!(answer instanceof Spellings.Found found)) {
            return line.put("reason", ((Spellings.Unknown) answer).reason()).toString();
        }
        ArrayNode forms = line.put("ptx", found.spelling()).putArray("forms");
        for (Choice shape : found.shapes()) {
            Availability availability = shape.availability();
            ObjectNode form = forms.addObject()
                    .put("syntax", shape.toString())
                    .put("isa", availability.minimumIsa().toString());
            ObjectNode targets = form.putObject("targets");
            availability
                    .byTarget()
                    .forEach((target, versions) ->
                            targets.put(target.name(), versions.from().toString()));
            form.put("simulated", shape.isSimulated());
            form.put("cpp", CppExample.of(found.instruction(), shape).orElse(null));
            form.put(
                    "java",
                    shape.form().availability().isObsolete() ? null : JavaExample.of(found.instruction(), shape));
        }
        return line.toString();
    }

    static String text(Spellings.Found found) {
        Instruction instruction = found.instruction();
        StringBuilder text = new StringBuilder(found.spelling() + ": " + instruction.summary() + "\n");
        for (Choice shape : found.shapes()) {
            text.append('\n')
                    .append(shape)
                    .append("\n  needs ")
                    .append(shape.availability().describe())
                    .append(shape.isSimulated() ? "\n  the simulator runs it\n" : "\n  the simulator refuses it\n");
            shape.operands().stream()
                    .filter(operand -> !operand.note().isEmpty())
                    .forEach(operand -> text.append("  " + operand.name() + ": " + operand.note() + "\n"));
            shape.operands()
                    .forEach(operand -> shape.withSink(operand)
                            .ifPresent(needs -> text.append("  _ may stand for " + operand.name()
                                    + " (in a vector, for some of its elements); needs " + needs.describe() + "\n")));
            String cpp = CppExample.of(instruction, shape)
                    .orElseGet(() -> shape.outcomes(Rule.NoCpp.class)
                            .map(Rule.NoCpp::message)
                            .collect(joining("\n")));
            text.append("  C++:\n").append(cpp.indent(4));
            text.append("  Java:\n").append(JavaExample.of(instruction, shape).indent(4));
        }
        return text.toString();
    }
}
