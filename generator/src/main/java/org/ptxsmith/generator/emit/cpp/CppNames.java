package org.ptxsmith.generator.emit.cpp;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.ptxsmith.generator.emit.Wrap;
import org.ptxsmith.generator.model.Operand;

/** Makes C++ identifiers, literals and comments from the words of a spec. */
public final class CppNames {
    private static final Set<String> RESERVED =
            Set.of(("alignas alignof and and_eq asm auto bitand bitor bool break case "
                            + "catch char class compl concept const constexpr continue decltype default delete do double else "
                            + "enum explicit export extern false float for friend goto if inline int long mutable namespace new "
                            + "noexcept not not_eq nullptr operator or or_eq private protected public register requires return "
                            + "short signed sizeof static struct switch template this throw true try typedef typeid typename "
                            + "union unsigned using virtual void volatile while xor xor_eq")
                    .split(" "));

    /** What the generated functions use besides their operands. */
    private static final Set<String> TAKEN = Set.of(
            "detail",
            "elements",
            "guard",
            "immediates",
            "key",
            "op",
            "rest",
            "shape",
            "sign",
            "spelled",
            "spells",
            "suffix",
            "tied",
            "when");

    private static final Set<String> TAKEN_TYPES = Set.of("M", "Call", "Name", "Last");

    /** The C library and windows.h define these as macros that take arguments. */
    private static final Set<String> MACROS = Set.of("alloca", "min", "max");

    private static final int COMMENT_WIDTH = 116;

    private CppNames() {}

    /** {@code L2::128B} gives {@code L2_128B}, {@code 2d} gives {@code _2d}, and {@code and} gives {@code and_}. */
    public static String identifier(String words) {
        String name = words.replace("::", "_").replace(':', '_').replace('.', '_');
        return Character.isDigit(name.charAt(0)) ? "_" + name : RESERVED.contains(name) ? name + "_" : name;
    }

    /** How a function is declared: in parentheses, if a macro might take its name for a call. */
    public static String declarator(String function) {
        return MACROS.contains(function) ? "(" + function + ")" : function;
    }

    public static String operand(Operand operand) {
        String name = identifier(operand.name().toLowerCase(Locale.ROOT));
        return TAKEN.contains(name) ? name + "_" : name;
    }

    /** The template parameter for a function parameter: {@code CachePolicy} for {@code cache_policy}. */
    public static String typeParameter(String parameter) {
        StringBuilder name = new StringBuilder();
        for (String part : parameter.split("_", -1)) {
            if (!part.isEmpty()) {
                name.append(Character.toUpperCase(part.charAt(0))).append(part, 1, part.length());
            }
        }
        return (TAKEN_TYPES.contains(name.toString()) ? "T" : "") + name;
    }

    /** The inside of a string literal. */
    static String literal(String text) {
        return text.replace("\\", "\\\\")
                .replace("\"", "\\\"")
                // No trigraphs: twice, for a run of three.
                .replace("??", "?\\?")
                .replace("??", "?\\?")
                .replace("\n", "\\n")
                .replace("\t", "\\t");
    }

    /** The lines of a comment, without their slashes. A final backslash would join the next line to it. */
    static List<String> comment(int depth, String text) {
        return Wrap.text(" " + "  ".repeat(depth), text, COMMENT_WIDTH).stream()
                .map(line -> line.endsWith("\\") || line.endsWith("??/") ? line + " ." : line)
                .toList();
    }
}
