package org.ptxsmith.bindings;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Follows values through the PTX of a kernel without loops: where each operand comes from, and what each store holds. */
final class Flow {
    /** What {@link #probed} operands hold after their instruction. Its offset is the number of the operand. */
    static final String SLOT = "slot";

    /** A parameter of the kernel, or the bytes at an offset from where it points. */
    record Origin(String name, int offset) {
        @Override
        public String toString() {
            return offset == 0 ? name : name + "+" + offset;
        }
    }

    /** What a value was computed from, and by which instructions. */
    record Value(List<Origin> origins, List<String> steps) {
        static final Value CONSTANT = new Value(List.of(), List.of());

        static Value of(Origin origin) {
            return new Value(List.of(origin), List.of());
        }

        Value and(Value other) {
            return new Value(
                    Stream.concat(origins.stream(), other.origins.stream())
                            .distinct()
                            .toList(),
                    Stream.concat(steps.stream(), other.steps.stream())
                            .distinct()
                            .toList());
        }

        List<String> names() {
            return origins.stream().map(Origin::toString).toList();
        }
    }

    private static final Pattern REGISTER = Pattern.compile("%(?:r|rb|rs|rd|rq|f|fd|p)\\d+\\b|\\bptx_\\w+|%tmp");

    /** How nvcc narrows an address. */
    private static final Pattern ONE_LINE_BLOCK = Pattern.compile("\\{ \\.reg \\.b64 %tmp;\\s*(.*?);\\s*(.*?); }");

    private static final Pattern ADDRESS = Pattern.compile("\\[([%\\w]+)(?:\\+(\\d+))?]");
    private static final Pattern PARAMETER = Pattern.compile("\\w+_param_(\\d+)");
    private static final String CARRY = "carry flag";

    private final List<String> parameters;
    private final Map<String, Value> registers = new HashMap<>();
    private final Map<Origin, Value> stores = new LinkedHashMap<>();
    private final List<Value> probed = new ArrayList<>();
    private Value guard = Value.CONSTANT;
    private boolean predicated;

    private Flow(List<String> parameters) {
        this.parameters = parameters;
    }

    /** Runs through the kernel. Of the inline instruction that passes the test it notes the registers, and no more. */
    static Flow of(String kernel, List<String> parameters, Predicate<String> probe) {
        Flow flow = new Flow(parameters);
        Set<String> inlined = Set.copyOf(PtxText.inlined(kernel));
        for (String line : PtxText.instructions(ONE_LINE_BLOCK.matcher(kernel).replaceAll("$1;\n$2;"))) {
            String instruction = line.replaceFirst("^@\\S+ ", "");
            if (line.startsWith("@")) {
                flow.guard = flow.read(line.substring(0, line.indexOf(' ')));
            }
            if (inlined.contains(line) && probe.test(line)) {
                flow.predicated = line.startsWith("@");
                flow.probe(instruction);
            } else if (instruction.contains(" ")) {
                flow.step(instruction);
            }
        }
        return flow;
    }

    /** What each register of the probed instruction held before it, in the order of its text. */
    List<Value> probed() {
        return probed;
    }

    /** Whether the probed instruction has a predicate of its own. */
    boolean isPredicated() {
        return predicated;
    }

    /** The last predicate that guarded an instruction or a branch. */
    Value guard() {
        return guard;
    }

    /** What was stored through the parameters. */
    Map<Origin, Value> stores() {
        return stores;
    }

    Value stored(String parameter, int offset) {
        return stores.getOrDefault(new Origin(parameter, offset), Value.CONSTANT);
    }

    private void probe(String instruction) {
        List<String> names = names(instruction);
        names.forEach(name -> probed.add(read(name)));
        for (int i = 0; i < names.size(); i++) {
            // A register that stands in two slots is written, if at all, in the first.
            registers.put(names.get(i), Value.of(new Origin(SLOT, names.indexOf(names.get(i)))));
        }
    }

    private void step(String instruction) {
        String mnemonic = instruction.substring(0, instruction.indexOf(' '));
        String operands = instruction.substring(mnemonic.length() + 1);
        int split = operands.indexOf(',', operands.startsWith("{") ? operands.indexOf('}') : 0);
        if (split < 0) {
            return;
        }
        String first = operands.substring(0, split);
        String rest = operands.substring(split + 1);
        if (mnemonic.startsWith("ld.")) {
            List<String> elements = elements(first);
            IntStream.range(0, elements.size())
                    .forEach(i -> registers.put(elements.get(i), Value.of(place(rest, mnemonic, i))));
        } else if (mnemonic.startsWith("st.")) {
            List<String> elements = elements(rest);
            IntStream.range(0, elements.size())
                    .forEach(i -> stores.put(place(first, mnemonic, i), read(elements.get(i))));
        } else {
            Value flag = mnemonic.matches("(addc|subc|madc)\\..*")
                    ? registers.getOrDefault(CARRY, Value.CONSTANT)
                    : Value.CONSTANT;
            Value result = read(rest).and(flag).and(new Value(List.of(), List.of(mnemonic)));
            names(first).forEach(name -> registers.put(name, result));
            if (mnemonic.contains(".cc.")) {
                registers.put(CARRY, result);
            }
        }
    }

    /** Where element {@code index} of a load or a store lies. */
    private Origin place(String address, String mnemonic, int index) {
        MatchResult parts = ADDRESS.matcher(address).results().findFirst().orElseThrow();
        int bytes = Integer.parseInt(mnemonic.replaceFirst(".*\\D", "")) / Byte.SIZE;
        int offset = (parts.group(2) == null ? 0 : Integer.parseInt(parts.group(2))) + index * bytes;
        return new Origin(String.join(" and ", read(parts.group(1)).names()), offset);
    }

    private Value read(String text) {
        Matcher parameter = PARAMETER.matcher(text);
        if (parameter.matches()) {
            return Value.of(new Origin(parameters.get(Integer.parseInt(parameter.group(1))), 0));
        }
        return names(text).stream()
                .map(name -> registers.getOrDefault(name, Value.CONSTANT))
                .reduce(Value.CONSTANT, Value::and);
    }

    private static List<String> elements(String operand) {
        return List.of(operand.replaceAll("[{} ]", "").split(",", -1));
    }

    private static List<String> names(String text) {
        return REGISTER.matcher(text).results().map(MatchResult::group).toList();
    }
}
