package org.ptxsmith.generator.cli;

import static java.util.stream.Collectors.joining;

import java.io.StringWriter;
import org.ptxsmith.generator.emit.cpp.CppExample;
import org.ptxsmith.generator.emit.java.JavaExample;
import org.ptxsmith.generator.model.Availability;
import org.ptxsmith.generator.model.Choice;
import org.ptxsmith.generator.model.Instruction;
import org.ptxsmith.generator.model.Rule;
import org.ptxsmith.generator.query.Spellings;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.ObjectWriteContext;
import tools.jackson.core.json.JsonFactory;

/** What {@code show} prints. */
final class Answers {
    private Answers() {}

    /** Streamed, since Jackson's trees take longer to load than the rest of the command to run. */
    static String json(String query, Spellings.Answer answer) {
        StringWriter line = new StringWriter();
        try (JsonGenerator json = new JsonFactory().createGenerator(ObjectWriteContext.empty(), line)) {
            json.writeStartObject()
                    .writeStringProperty("query", query)
                    .writeBooleanProperty("found", answer instanceof Spellings.Found);
            if (answer instanceof Spellings.Found found) {
                json.writeStringProperty("ptx", found.spelling()).writeArrayPropertyStart("forms");
                found.shapes().forEach(shape -> write(json, found.instruction(), shape));
                json.writeEndArray();
            } else {
                json.writeStringProperty("reason", ((Spellings.Unknown) answer).reason());
            }
            json.writeEndObject();
        }
        return line.toString();
    }

    private static void write(JsonGenerator json, Instruction instruction, Choice shape) {
        Availability availability = shape.availability();
        json.writeStartObject()
                .writeStringProperty("syntax", shape.toString())
                .writeStringProperty("isa", availability.minimumIsa().toString())
                .writeObjectPropertyStart("targets");
        availability
                .byTarget()
                .forEach((target, versions) ->
                        json.writeStringProperty(target.name(), versions.from().toString()));
        json.writeEndObject()
                .writeBooleanProperty("simulated", shape.isSimulated())
                .writeStringProperty("cpp", CppExample.of(instruction, shape).orElse(null))
                .writeStringProperty(
                        "java", shape.form().availability().isObsolete() ? null : JavaExample.of(instruction, shape))
                .writeEndObject();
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
