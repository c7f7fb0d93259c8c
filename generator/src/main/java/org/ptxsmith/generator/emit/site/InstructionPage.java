package org.ptxsmith.generator.emit.site;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.ptxsmith.generator.emit.FormText;
import org.ptxsmith.generator.emit.cpp.CppExample;
import org.ptxsmith.generator.emit.java.JavaExample;
import org.ptxsmith.generator.model.Choice;
import org.ptxsmith.generator.model.Form;
import org.ptxsmith.generator.model.Instruction;
import org.ptxsmith.generator.model.Rule;
import org.ptxsmith.generator.model.Slot;
import org.ptxsmith.generator.model.Vocabulary;

/** What the page of an instruction says. */
public final class InstructionPage {
    /**
     * A form.
     *
     * @param types its types, where another form has the same syntax line
     * @param isa the first version that has it
     */
    public record Section(
            FormText text,
            String types,
            String isa,
            String manual,
            String directive,
            String effect,
            String meaning,
            String simulated) {}

    /**
     * The variant that the page opens with, and the only one that it shows without its script.
     *
     * @param cpp a kernel, or a comment that says why there is none
     */
    public record Example(String spelling, String ptx, boolean hasCpp, String cpp, String java) {}

    private static final int USUAL_BITS = 32;

    private InstructionPage() {}

    static Map<String, Object> model(Entry entry, Vocabulary vocabulary) {
        Instruction instruction = entry.instruction();
        List<Section> sections = new ArrayList<>();
        List<Json> calls = new ArrayList<>();
        for (Form form : instruction.forms()) {
            sections.add(new Section(
                    new FormText(form),
                    hasTwin(form, instruction) ? types(form) : "",
                    entry.formReaches().get(sections.size()).minimumIsa().toString(),
                    form.manualUrl(),
                    form.directive(),
                    form.effect().name().toLowerCase(Locale.ROOT),
                    form.effect().meaning(),
                    form.simulated().describe(form.slots())));
            calls.add(CallPatterns.of(instruction, form));
        }
        return Map.of(
                "link", entry.link(),
                "group", instruction.group(),
                "manual", instruction.manualUrl(),
                "aliases", instruction.aliases(),
                "header", instruction.opcode() + ".cuh",
                "example", example(instruction, vocabulary),
                "forms", sections,
                "calls", new Json().with("forms", calls).text());
    }

    private static boolean hasTwin(Form form, Instruction instruction) {
        int same = 0;
        for (Form other : instruction.forms()) {
            same += other.syntax().equals(form.syntax()) ? 1 : 0;
        }
        return same > 1;
    }

    /** ".f16/f32 .e4m3/e5m2". */
    static String types(Form form) {
        List<String> types = new ArrayList<>();
        for (Slot slot : form.slots()) {
            if (slot.isType() && !slot.isOptional()) {
                types.add("." + String.join("/", slot.words()));
            }
        }
        return String.join(" ", types);
    }

    private static Example example(Instruction instruction, Vocabulary vocabulary) {
        List<Form> current = instruction.forJava().forms();
        Choice variant = usual(current.isEmpty() ? instruction.forms().getFirst() : current.getFirst(), vocabulary);
        return new Example(
                instruction.spelling(variant),
                variant + ";",
                variant.hasCpp(),
                CppExample.of(instruction, variant)
                        .orElseGet(() -> "// No call: "
                                + variant.outcomes(Rule.NoCpp.class)
                                        .findFirst()
                                        .orElseThrow()
                                        .message() + "."),
                JavaExample.of(instruction, variant));
    }

    /** The variant with the fewest modifiers, among those with the most 32-bit types: ld.b32, not ld.b8. */
    private static Choice usual(Form form, Vocabulary vocabulary) {
        Choice choice = Choice.any(form);
        for (int index : form.slotsWhere(slot -> slot.isType() && !slot.isOptional())) {
            Slot slot = form.slots().get(index);
            long values = 0;
            for (String word : slot.words()) {
                values |= vocabulary.type(word).bits() == USUAL_BITS ? Slot.bit(slot.valueOf(word)) : 0;
            }
            Choice narrowed = choice.with(index, values);
            choice = narrowed.isPossible() ? narrowed : choice;
        }
        return choice.first().orElseThrow();
    }
}
