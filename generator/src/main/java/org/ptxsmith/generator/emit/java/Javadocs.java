package org.ptxsmith.generator.emit.java;

import com.palantir.javapoet.CodeBlock;
import org.ptxsmith.generator.emit.FormText;
import org.ptxsmith.generator.model.Form;
import org.ptxsmith.generator.model.Instruction;

/** The Javadoc of an instruction. */
final class Javadocs {
    private Javadocs() {}

    /** Its summary; then for each form the syntax, the words of the slots, the ISA version and the targets. */
    static CodeBlock of(Instruction instruction) {
        CodeBlock.Builder doc = CodeBlock.builder().add(JavaNames.paragraph(JavaNames.javadoc(instruction.summary())));
        for (Form form : instruction.forms()) {
            FormText text = FormText.of(form);
            String tag = form.tag().isEmpty() ? "" : ", after " + JavaNames.code(JavaNames.member(form.tag()) + "()");
            String summary = text.summary().isEmpty() ? "" : ": " + JavaNames.javadoc(text.summary());
            doc.add("\n")
                    .add(JavaNames.paragraph("<p>" + JavaNames.code(text.syntax()) + tag + summary))
                    .add("<ul>\n");
            text.slots()
                    .forEach(slot -> doc.add(JavaNames.paragraph(
                            "<li>" + JavaNames.code("." + slot.name()) + " is one of " + JavaNames.code(slot.text()))));
            doc.add(JavaNames.paragraph("<li>Needs " + JavaNames.javadoc(text.needs())));
            text.furtherNeeds().forEach(needs -> doc.add(JavaNames.paragraph("<li>" + JavaNames.javadoc(needs))));
            doc.add("</ul>\n");
        }
        if (!instruction.manualUrl().isEmpty()) {
            doc.add("\n@see <a href=\"$L\">NVIDIA's manual</a>\n", instruction.manualUrl());
        }
        return doc.build();
    }
}
