package org.ptxsmith.generator.verify;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.ptxsmith.generator.emit.Templates;
import org.ptxsmith.generator.model.IsaVersion;

/** The PTX around the lines that an assembler is asked about. */
final class Modules {
    /** A line, with the type of each register that it names. */
    public record Kernel(String line, Map<String, String> registers) {}

    /** What the templates declare for an address that must be the name of a variable. */
    static final String VARIABLE = "variable";

    private static final List<String> REGISTER_TYPES = List.of(
            "pred", "b8", "b16", "b32", "b64", "b128", "u8", "u16", "u32", "u64", "s8", "s16", "s32", "s64", "f32",
            "f64");
    private static final Pattern REGISTER = Pattern.compile("%(" + String.join("|", REGISTER_TYPES) + ")_\\d+");
    private static final IsaVersion LISTS = new IsaVersion(2, 1);
    private static final Templates TEMPLATES = new Templates();

    private Modules() {}

    /** A module in which the lines are only parsed and checked. */
    static String parsed(String lines, String directive, IsaVersion isa) {
        return TEMPLATES.render(
                "verify/parsed.ptx.ftl",
                Map.of(
                        "lines",
                        lines,
                        "directive",
                        directive,
                        "registerTypes",
                        REGISTER_TYPES,
                        "hasLists",
                        !isa.isBefore(LISTS)));
    }

    /** A module that makes code for each line. */
    static String assembled(List<String> lines, String directive) {
        return TEMPLATES.render(
                "verify/assembled.ptx.ftl",
                Map.of("kernels", lines.stream().map(Modules::kernel).toList(), "directive", directive));
    }

    private static Kernel kernel(String line) {
        Map<String, String> registers = new LinkedHashMap<>();
        REGISTER.matcher(line).results().forEach(register -> registers.put(register.group(), register.group(1)));
        return new Kernel(line, registers);
    }
}
