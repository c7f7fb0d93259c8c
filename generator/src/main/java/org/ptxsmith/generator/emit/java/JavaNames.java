package org.ptxsmith.generator.emit.java;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import javax.lang.model.SourceVersion;
import org.ptxsmith.generator.emit.Wrap;
import org.ptxsmith.generator.model.Form;
import org.ptxsmith.generator.model.Instruction;

/** Makes Java identifiers and Javadoc from the words of a spec. */
final class JavaNames {
    /** The methods of Object and of the kernel builder, and the names that generated methods use themselves. */
    private static final Set<String> TAKEN =
            Set.of(("clone equals finalize getClass hashCode notify notifyAll toString wait "
                            + "allocate build chain constant emit globalIndex globalSize heading k kernel label next pointerParam "
                            + "results sink start tensorMapParam zeros breakLoop continueLoop")
                    .split(" "));

    private static final int WIDTH = 100;

    /** A few hundred words name all methods and parameters. */
    private static final Map<String, String> MEMBERS = new ConcurrentHashMap<>();

    private JavaNames() {}

    /** {@code L2::cache_hint} gives {@code l2CacheHint}, {@code 2d} gives {@code _2d}, and {@code const} gives {@code const_}. */
    static String member(String words) {
        return MEMBERS.computeIfAbsent(words, JavaNames::spellMember);
    }

    private static String spellMember(String words) {
        String pascal = type(words);
        String name = Character.toLowerCase(pascal.charAt(0)) + pascal.substring(1);
        if (Character.isDigit(name.charAt(0))) {
            return "_" + name;
        }
        return SourceVersion.isKeyword(name) || TAKEN.contains(name) ? name + "_" : name;
    }

    /** An underscore stays between two digits: {@code L2::128B} gives {@code L2_128B}. */
    static String type(String words) {
        StringBuilder name = new StringBuilder();
        for (String part : words.replace(':', '_').replace('.', '_').split("_", -1)) {
            if (part.isEmpty()) {
                continue;
            }
            if (!name.isEmpty()
                    && Character.isDigit(name.charAt(name.length() - 1))
                    && Character.isDigit(part.charAt(0))) {
                name.append('_');
            }
            name.append(Character.toUpperCase(part.charAt(0)));
            name.append(isCapitals(part) ? part.substring(1).toLowerCase(Locale.ROOT) : part.substring(1));
        }
        return name.toString();
    }

    private static boolean isCapitals(String part) {
        for (int i = 0; i < part.length(); i++) {
            if (!Character.isUpperCase(part.charAt(i))) {
                return false;
            }
        }
        return true;
    }

    /** The step that gives a result a selector with this letter. */
    static String into(char letter) {
        return letter == 'b' ? "intoBytes" : "intoHalves";
    }

    /** The method that reads a special register: {@code getSregTidX}, and {@code getSregTidXU16} for a legacy form. */
    static String reader(Instruction register, Form form) {
        return member(register.callName()) + (form.tag().isEmpty() ? "" : type(form.tag()));
    }

    /** The step that writes a sink for a result. */
    static String sink(String result) {
        return "sink" + type(result);
    }

    static String constant(String name) {
        return name.toUpperCase(Locale.ROOT);
    }

    /** Text that stays text in a Javadoc comment. */
    static String javadoc(String text) {
        return text.replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replace("@", "&#64;")
                .replace("\\", "&#92;")
                .replace("*/", "*&#47;");
    }

    /** A paragraph of Javadoc, which may hold HTML, broken into lines. It is text, and no format for JavaPoet. */
    static String paragraph(String html) {
        List<String> lines =
                html.length() <= WIDTH ? List.of(html) : Wrap.items(List.of(html.split(" ", -1)), " ", WIDTH);
        return String.join("\n", lines) + "\n";
    }

    static String code(String text) {
        return "<code>" + javadoc(text) + "</code>";
    }
}
