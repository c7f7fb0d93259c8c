package org.ptxsmith.bindings;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * An overload, as a comment in cuda::ptx's header documents it.
 *
 * @param isa the first ISA version, as in 86 for 8.6
 * @param words the values of each modifier that a tag or a type chooses
 */
record CudaPtxPrototype(
        String result, String name, List<String> parameters, Map<String, List<String>> words, int isa, String target) {
    private static final Pattern COMMENT = Pattern.compile("(?s)/\\*\n(// .*?)\\*/");
    private static final Pattern DECLARATION = Pattern.compile("static inline (\\w+) (\\w+)\\((.*)\\);");
    private static final Pattern WORDS = Pattern.compile("\\.(\\w+) += \\{ ([^}]*) }");
    private static final Pattern NEEDS = Pattern.compile("PTX ISA (\\d+)((?:, SM_\\w+)*)");
    private static final Pattern PARAMETER = Pattern.compile("(.*?) ?(?:\\(&(\\w+)\\)\\[(\\d+)]|(&?) (\\w+))?");
    private static final Pattern PLACEHOLDER = Pattern.compile("\\b(?:[BUS]\\d+|Type)\\b");

    /** The types that stand in turn for a template parameter. */
    private static final Map<String, List<String>> TYPES = Map.of(
            "B8", List.of("uint8_t", "int8_t"),
            "B16", List.of("uint16_t"),
            "B32", List.of("uint32_t", "float"),
            "B64", List.of("uint64_t", "double"),
            "B128", List.of("wide<2>"),
            "B256", List.of("wide<4>"),
            "U32", List.of("unsigned"),
            "S32", List.of("int"),
            "U64", List.of("unsigned long long", "unsigned long"),
            "S64", List.of("long long", "long"));

    /** The immediates that cannot be 1. */
    private static final Map<String, Integer> IMMEDIATES = Map.of("size", 128, "initval", 0, "imm_reg_count", 64);

    static List<CudaPtxPrototype> in(String header) {
        return COMMENT.matcher(header)
                .results()
                .map(comment -> parse(comment.group(1).replace("//", " ").replaceAll("\\s+", " ")))
                .toList();
    }

    private static CudaPtxPrototype parse(String comment) {
        Matcher declaration = DECLARATION.matcher(comment);
        Matcher needs = NEEDS.matcher(comment);
        assertThat(declaration.find() && needs.find()).as(comment).isTrue();
        Map<String, List<String>> words = new HashMap<>();
        WORDS.matcher(comment)
                .results()
                .forEach(line -> words.put(
                        line.group(1), List.of(line.group(2).replace(".", "").split(", ", -1))));
        String targets = needs.group(2);
        return new CudaPtxPrototype(
                declaration.group(1),
                declaration.group(2),
                Stream.of(declaration.group(3).split(",", -1))
                        .map(parameter -> parameter.strip().replace("cuda::ptx::", "ptx::"))
                        .filter(parameter -> !parameter.isEmpty())
                        .toList(),
                words,
                Integer.parseInt(needs.group(1)),
                targets.contains("SM_103") && !targets.contains("SM_100") ? "sm_103a" : "sm_100a");
    }

    /** Calls that between them have each documented value of each modifier. The seed varies the types. */
    List<String> calls(int seed) {
        int turns = words.values().stream().mapToInt(List::size).max().orElse(1);
        return IntStream.range(0, turns).mapToObj(turn -> call(seed + turn)).toList();
    }

    /** The statements of one kernel, with the helpers of set-up.cuh. */
    private String call(int turn) {
        StringBuilder before = new StringBuilder();
        StringBuilder after = new StringBuilder();
        List<String> arguments = new ArrayList<>();
        for (String parameter : parameters) {
            Matcher parts = PARAMETER.matcher(parameter);
            assertThat(parts.matches()).as(parameter).isTrue();
            boolean isArray = parts.group(3) != null;
            // The toolkit's header does not compile with an array of floats for results.
            String type = concrete(parts.group(1), isArray && !parameter.startsWith("const ") ? 0 : turn);
            if (type.startsWith("ptx::")) {
                arguments.add(tag(type, parts.group(5), turn));
                continue;
            }
            String variable = "a" + arguments.size();
            boolean isResult = (isArray || parts.group(4).equals("&")) && !type.startsWith("const ");
            before.append(type.endsWith("*") ? type : type.replace("const ", ""))
                    .append(" " + variable + (isArray ? "[" + parts.group(3) + "]; " : "; "));
            (isResult ? after : before).append((isResult ? "io.put(" : "io.get(") + variable + "); ");
            arguments.add(variable);
        }
        String type = concrete(result, turn);
        boolean deduced = !PLACEHOLDER.matcher(result).matches()
                || parameters.stream().anyMatch(parameter -> parameter.contains(result));
        String call = "ptx::" + name + (deduced ? "" : "<" + type + ">") + "(" + String.join(", ", arguments) + ")";
        return before + "static_assert(same<decltype(" + call + "), " + type + ">); "
                + (type.equals("void") ? call : "io.put(" + call + ")") + "; " + after;
    }

    private String concrete(String type, int turn) {
        return PLACEHOLDER.matcher(type).replaceAll(found -> {
            String placeholder =
                    found.group().equals("Type") ? "B" + word("type", turn).substring(1) : found.group();
            List<String> types = TYPES.get(placeholder);
            return types.get(turn % types.size());
        });
    }

    private String word(String modifier, int turn) {
        List<String> values = words.get(modifier);
        return values.get(turn % values.size());
    }

    private String tag(String type, String parameter, int turn) {
        if (type.startsWith("ptx::n32_t")) {
            return "ptx::n32_t<" + IMMEDIATES.getOrDefault(parameter, 1) + ">{}";
        }
        if (!type.contains("<")) {
            return type.replaceFirst("_t$", "");
        }
        String kind = type.replaceAll("ptx::|_t<.*", "");
        String word = word(kind, turn);
        return "ptx::" + kind + "_"
                + switch (word) {
                    case "shared::cta" -> "shared";
                    case "and", "or", "xor" -> word + "_op";
                    default -> word.replaceFirst(".*::", "");
                };
    }
}
