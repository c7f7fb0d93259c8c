package org.ptxsmith.generator.verify;

import static java.util.stream.Collectors.joining;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.ptxsmith.generator.model.IsaVersion;

/** The PTX around the lines that an assembler is asked about. */
final class Modules {
    private static final List<String> REGISTER_TYPES = List.of(
            "pred", "b8", "b16", "b32", "b64", "b128", "u8", "u16", "u32", "u64", "s8", "s16", "s32", "s64", "f32",
            "f64");
    private static final Pattern REGISTER = Pattern.compile("%([a-z]+\\d*)_\\d+");
    private static final int REGISTERS = 300;
    private static final IsaVersion LISTS = new IsaVersion(2, 1);

    /** A function for each number of results and arguments that a call may have. */
    private static final String FUNCTIONS = """
            .func f00 { ret; }
            .func f01 (.reg .b32 a) { ret; }
            .func (.reg .b32 r) f10 { mov.b32 r, 1; ret; }
            .func (.reg .b32 r) f11 (.reg .b32 a) { mov.b32 r, a; ret; }
            """;

    private static final String SYMBOLS = """
            labels: .branchtargets label;
            targets00: .calltargets f00; prototype00: .callprototype _;
            targets01: .calltargets f01; prototype01: .callprototype _ (.reg .b32 _);
            targets10: .calltargets f10; prototype10: .callprototype (.reg .b32 _) _;
            targets11: .calltargets f11; prototype11: .callprototype (.reg .b32 _) _ (.reg .b32 _);
            """;

    /** For an address that must be the name of a variable. */
    static final String VARIABLE = "variable";

    private Modules() {}

    /** A module with one kernel that declares every register and symbol that a line may name. */
    static String parsed(String lines, String directive, IsaVersion isa) {
        String registers = REGISTER_TYPES.stream()
                .map(type -> ".reg ." + type + " %" + type + "_<" + REGISTERS + ">;\n")
                .collect(joining());
        return FUNCTIONS + ".entry lines " + directive + " {\n" + registers + variable() + "label:\n"
                + (isa.isBefore(LISTS) ? "" : SYMBOLS) + lines + "}\n";
    }

    private static String variable() {
        return ".param .align 32 .b8 " + VARIABLE + "[32];\n";
    }

    /** The kernels, each of which {@link #kernel} made. */
    static String assembled(List<String> kernels) {
        return FUNCTIONS
                + IntStream.range(0, kernels.size())
                        .mapToObj(i -> ".visible .entry kernel" + i + kernels.get(i))
                        .collect(joining());
    }

    /** A kernel without its name. It loads each register before the line and stores it after, so that none is optimised away. */
    static String kernel(String line, String directive) {
        StringBuilder before = new StringBuilder();
        StringBuilder after = new StringBuilder();
        Set<String> seen = new HashSet<>();
        Matcher register = REGISTER.matcher(line);
        while (register.find()) {
            String name = register.group();
            String type = register.group(1);
            if (REGISTER_TYPES.contains(type) && seen.add(name)) {
                String address = "[memory+" + 16 * seen.size() + "]";
                before.append(".reg ." + type + " " + name + "; ");
                if (type.equals("pred")) {
                    before.append("ld.global.b32 word, " + address + "; setp.ne.b32 " + name + ", word, 0;\n");
                    after.append("@" + name + " st.global.b32 " + address + ", 1;\n");
                } else {
                    before.append("ld.global." + type + " " + name + ", " + address + ";\n");
                    after.append("st.global." + type + " " + address + ", " + name + ";\n");
                }
            }
        }
        return " (.param .b64 pointer) " + directive
                + " {\n.reg .b32 word; .reg .b64 memory; ld.param.b64 memory, [pointer];\n"
                + (line.contains(VARIABLE) ? variable() : "") + before
                + (line.matches(".*(labels|targets|prototype).*") ? SYMBOLS : "")
                + line + "\n" + after + "label: ret;\n}\n";
    }
}
