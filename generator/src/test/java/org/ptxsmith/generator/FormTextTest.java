package org.ptxsmith.generator;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.ptxsmith.generator.emit.FormText;
import org.ptxsmith.generator.model.Form;

class FormTextTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            elect.sync      | d     | .u32; _ may stand for it
            match           | d     | .b32; _ may stand for it with .all
            mbarrier.arrive | state | .b64; _ may stand for it, given PTX ISA 7.1 and sm_80 or later
            st              | b     | ; _ may stand for some elements with .v4 and with .b64, .u64, .s64 or .f64, or with .v8
            """)
    void saysWhereASinkMayStand(String instruction, String operand, String end) {
        Form form = BuiltIn.SPEC.instruction(instruction).orElseThrow().forms().getFirst();

        assertThat(new FormText(form).operands())
                .filteredOn(text -> text.name().equals(operand))
                .singleElement()
                .satisfies(text -> assertThat(text.type()).endsWith(end));
    }
}
