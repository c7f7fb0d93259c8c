package org.ptxsmith.bindings;

import static java.util.stream.Collectors.toMap;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.ptxsmith.generator.query.Spellings;

/**
 * Reads a kernel without branches, so that two can be compared whatever registers they use. Its first parameter holds
 * the inputs, and its second takes the results; both are volatile.
 *
 * <p>Each register is replaced by what it holds: {@code in8} for the input at byte 8, {@code shared(in8)} after a
 * conversion, and {@code #0} for the first value that an instruction made. Copies leave no line.
 */
final class Dataflow {
    private static final Pattern REGISTER =
            Pattern.compile("%(?:r|rs|rd|rq|f|fd|p)\\d+\\b|(?<![%\\w.])(?!k\\w+_param_)[A-Za-z]\\w*");
    private static final Pattern COPY = Pattern.compile("(?:mov|cvt\\.[us]\\d+)\\.(?:[bus]\\d+|pred) \\S+"
            + "|mov\\.f\\d+ \\S+|setp\\.ne\\.\\w+ \\w*%?\\w+,[^,]+,0|selp\\.\\w+ [^,]+,1,0,[^,]+"
            + "|and\\.b\\d+ [^,]+,[^,]+,(?:255|65535)");

    private final Map<String, String> values = new HashMap<>();
    private final List<String> lines = new ArrayList<>();
    private int made;

    private Dataflow() {}

    /** The lines of each kernel, by its name. A brace that starts a line may be inline asm's, and ends no kernel. */
    static Map<String, List<String>> byKernel(String ptx) {
        return Stream.of(ptx.split("\\.entry ", -1))
                .skip(1)
                .collect(toMap(kernel -> kernel.substring(0, kernel.indexOf('(')), Dataflow::of));
    }

    private static List<String> of(String kernel) {
        Dataflow flow = new Dataflow();
        // Inline asm may put several statements, and the braces of a block, on one line.
        String statements = kernel.substring(kernel.indexOf('{'))
                .replaceAll("//.*", "")
                .replaceAll("(?m)(^|;)[\\s{}]+", "$1\n")
                .replace(";", ";\n");
        PtxText.instructions(statements).forEach(flow::step);
        return flow.lines;
    }

    private void step(String instruction) {
        String[] parts = instruction.split(" ", 2);
        String mnemonic = parts[0];
        String operands = parts.length > 1 ? parts[1].replace(" ", "") : "";
        List<String> registers =
                REGISTER.matcher(operands).results().map(MatchResult::group).toList();
        if (mnemonic.startsWith("ld.param")) {
            values.put(registers.getFirst(), operands.endsWith("_0]") ? "in" : "out");
        } else if (mnemonic.startsWith("ld.volatile")) {
            values.put(registers.getFirst(), place(operands));
        } else if (mnemonic.startsWith("st.volatile")) {
            lines.add(place(operands) + " = " + spell(operands.substring(operands.indexOf("],") + 2)));
        } else if (mnemonic.startsWith("cvta.to.")) {
            String from = spell(registers.getLast());
            values.put(
                    registers.getFirst(),
                    from.matches("in|out") ? from : mnemonic.split("\\.", -1)[2] + "(" + from + ")");
        } else if (COPY.matcher(mnemonic + " " + operands).matches()) {
            copy(mnemonic, operands, registers);
        } else if (!mnemonic.equals("ret")) {
            registers.forEach(register -> values.computeIfAbsent(register, _ -> "#" + made++));
            lines.add((canonical(mnemonic) + " " + spell(operands)).strip());
        }
    }

    private void copy(String mnemonic, String operands, List<String> registers) {
        if (operands.startsWith("{")) {
            for (int i = 0; i < registers.size() - 1; i++) {
                values.put(registers.get(i), spell(registers.getLast()) + "." + i);
            }
        } else {
            String source = mnemonic.startsWith("mov") ? operands.split(",", 2)[1] : registers.getLast();
            values.put(registers.getFirst(), spell(source));
        }
    }

    private String place(String operands) {
        String address = spell(operands.replaceAll(".*\\[(.*)].*", "$1"));
        return address.contains("+") ? address.replace("+", "") : address + "0";
    }

    private String spell(String operands) {
        return REGISTER.matcher(operands)
                .replaceAll(found -> Matcher.quoteReplacement(values.getOrDefault(found.group(), found.group())));
    }

    /** The assembler takes most modifiers in any order. */
    private static String canonical(String mnemonic) {
        return Spellings.find(Catalog.SPEC, mnemonic) instanceof Spellings.Found found ? found.spelling() : mnemonic;
    }
}
