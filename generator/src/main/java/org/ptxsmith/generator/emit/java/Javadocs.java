package org.ptxsmith.generator.emit.java;

import org.ptxsmith.generator.emit.FormText;
import org.ptxsmith.generator.model.Form;
import org.ptxsmith.generator.model.Instruction;

/** The Javadoc of an instruction. */
final class Javadocs {
    private Javadocs() {}

    /** Its summary; then for each form the syntax, the words of the slots, the ISA version and the targets. */
    static String of(Instruction instruction) {
        StringBuilder doc = new StringBuilder(JavaNames.paragraph(JavaNames.javadoc(instruction.summary())));
        for (Form form : instruction.forms()) {
            FormText text = new FormText(form);
            String tag = form.tag().isEmpty() ? "" : ", after " + JavaNames.code(JavaNames.member(form.tag()) + "()");
            String summary = text.summary().isEmpty() ? "" : ": " + JavaNames.javadoc(text.summary());
            doc.append("\n")
                    .append(JavaNames.paragraph("<p>" + JavaNames.code(text.syntax()) + tag + summary))
                    .append("<ul>\n");
            text.slots()
                    .forEach(slot -> doc.append(JavaNames.paragraph(
                            "<li>" + JavaNames.code("." + slot.name()) + " is one of " + JavaNames.code(slot.text()))));
            doc.append(JavaNames.paragraph("<li>Needs " + JavaNames.javadoc(text.needs())));
            text.furtherNeeds().forEach(needs -> doc.append(JavaNames.paragraph("<li>" + JavaNames.javadoc(needs))));
            doc.append("</ul>\n");
        }
        if (!instruction.manualUrl().isEmpty()) {
            doc.append("\n@see <a href=\"" + instruction.manualUrl() + "\">NVIDIA's manual</a>\n");
        }
        return doc.toString();
    }
}
