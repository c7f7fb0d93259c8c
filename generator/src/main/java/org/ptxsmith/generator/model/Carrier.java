package org.ptxsmith.generator.model;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How a value travels between C++ and an instruction.
 *
 * @param parts how many registers of the constraint hold one value
 * @param wider the carrier to use instead where an instruction takes a register wider than its type
 * @param widerResult the same, for a result
 */
public record Carrier(
        String name,
        String constraint,
        String cpp,
        int parts,
        @Nullable Scratch scratch,
        @Nullable String wider,
        @Nullable String widerResult) {
    /**
     * A register that inline asm has no constraint for, with the lines that fill and empty it.
     *
     * @param implicit whether the instruction uses the value without naming it, as it does the carry flag
     */
    public record Scratch(String type, String before, String after, boolean implicit) {
        public String declare(String name) {
            return ".reg ." + type + " " + name + ";";
        }

        public String fill(String name, List<String> registers) {
            return expand(before, name, registers);
        }

        public String empty(String name, List<String> registers) {
            return expand(after, name, registers);
        }

        /** Whether emptying it names the scratch register. */
        public boolean isNamedAfter() {
            return after.contains("{name}");
        }

        private static String expand(String line, String name, List<String> registers) {
            String text = line.replace("{name}", name);
            for (int i = 0; i < registers.size(); i++) {
                text = text.replace("{" + i + "}", registers.get(i));
            }
            return text;
        }
    }

    public boolean isImplicit() {
        return scratch != null && scratch.implicit();
    }
}
