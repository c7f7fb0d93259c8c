package org.ptxsmith.generator.verify;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.ptxsmith.generator.emit.Templates;
import org.ptxsmith.generator.model.Form;
import org.ptxsmith.generator.model.IsaVersion;

/** The PTX around the lines that an assembler is asked about. */
final class Modules {
    /** A line, with the type of each register that it names. */
    public record Kernel(String line, Map<String, String> registers) {}

    /** What the templates declare for an address that must be the name of a variable. */
    static final String VARIABLE = "variable";

    /** The state spaces in which the templates declare a variable whose address can be taken. */
    static final List<String> SPACES = List.of("shared", "global", "const", "local", "param");

    private static final List<String> REGISTER_TYPES = List.of(
            "pred", "b8", "b16", "b32", "b64", "b128", "u8", "u16", "u32", "u64", "s8", "s16", "s32", "s64", "f32",
            "f64");
    private static final Pattern REGISTER = Pattern.compile("%(" + String.join("|", REGISTER_TYPES) + ")_\\d+");
    private static final IsaVersion LISTS = new IsaVersion(2, 1);
    private static final IsaVersion OPAQUE_TYPES = new IsaVersion(1, 5);
    private static final Templates TEMPLATES = new Templates();

    private Modules() {}

    /** The name of the variable in the space that the modifier names. */
    static String variableIn(String space) {
        return "in_" + space.replaceFirst("::.*", "");
    }

    /** A module in which the lines are only parsed and checked. */
    static String parsed(String lines, String directive, IsaVersion isa) {
        return module(
                "verify/parsed.ptx.ftl",
                directive,
                !isa.isBefore(OPAQUE_TYPES),
                Map.of("lines", lines, "registerTypes", REGISTER_TYPES, "hasLists", !isa.isBefore(LISTS)));
    }

    /** A module that makes code for each line. */
    static String assembled(List<String> lines, String directive) {
        return module(
                "verify/assembled.ptx.ftl",
                directive,
                true,
                Map.of(
                        "lines",
                        String.join("\n", lines),
                        "kernels",
                        lines.stream().map(Modules::kernel).toList()));
    }

    /** A module for independent texturing starts with that directive, for the assembler to put in its heading. */
    private static String module(String template, String directive, boolean hasOpaqueTypes, Map<String, Object> own) {
        boolean ofModule = directive.equals(Form.INDEPENDENT_TEXTURING);
        boolean independent = ofModule && hasOpaqueTypes;
        Map<String, Object> model = new HashMap<>(own);
        model.put("directive", ofModule ? "" : directive);
        model.put("independent", independent);
        model.put("hasOpaqueTypes", hasOpaqueTypes);
        model.put("spaces", SPACES);
        return (independent ? directive + "\n" : "") + TEMPLATES.render(template, model);
    }

    private static Kernel kernel(String line) {
        Map<String, String> registers = new LinkedHashMap<>();
        REGISTER.matcher(line).results().forEach(register -> registers.put(register.group(), register.group(1)));
        return new Kernel(line, registers);
    }
}
