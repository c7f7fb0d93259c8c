package org.ptxsmith.generator.emit.cpp;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.BiPredicate;
import java.util.function.Consumer;
import org.ptxsmith.generator.emit.OutputException;
import org.ptxsmith.generator.model.Carrier;
import org.ptxsmith.generator.model.Choice;
import org.ptxsmith.generator.model.Decoration;
import org.ptxsmith.generator.model.Effect;
import org.ptxsmith.generator.model.Form;
import org.ptxsmith.generator.model.Instruction;
import org.ptxsmith.generator.model.Operand;
import org.ptxsmith.generator.model.Vocabulary;

/** An operand shape of an instruction: a function {@code run}, with a statement for each choice of registers. */
final class Shape {
    /** The statements of a shape are spread over functions by the length of their vectors, in steps of this many. */
    static final int PART = 16;

    /** The number of a function is this many times that of its shape, plus its part. */
    static final int STEP = 100;

    static final int KEY_CARRIERS = 64;
    static final int KEY_FACTOR = 8263;

    /** A statement, and when it is the right one. */
    public record Branch(String condition, String statement) {}

    /** One of a call's arguments. */
    public record Argument(String name, int position) {}

    /**
     * A function as the template writes it.
     *
     * @param addresses those in brackets
     * @param padded the vectors that may come with spare registers
     * @param result the name of what it returns, or an empty string
     * @param keyed whether the conditions of its branches read the key
     */
    public record View(
            String title,
            String guard,
            int number,
            List<String> templateParameters,
            List<String> parameters,
            List<Argument> addresses,
            List<Argument> padded,
            String result,
            boolean keyed,
            List<Branch> branches) {}

    /** Signatures with one key differ only in their registers, and in the immediates that end them. */
    private record Key(String title, List<String> parameters, Effect effect, List<String> decorations) {}

    private final Instruction instruction;
    private final Padding padding;
    private final Vocabulary vocabulary;
    private final Key key;
    private final List<Signature> signatures;

    /** How many parameters come before the immediates that end the list, and whether there are any of those. */
    private final int bound;

    private final boolean endsInImmediates;

    /** The signatures of each statement, by the condition that picks it. */
    private final Map<String, List<Signature>> byCondition = new LinkedHashMap<>();

    private final Map<Integer, List<Integer>> hashed = new HashMap<>();

    /** All that a caller depends on: how the parameters are passed, and each statement without its operands' names. */
    private final Set<String> outline = new HashSet<>();

    private Shape(
            Instruction instruction, Padding padding, Vocabulary vocabulary, Key key, List<Signature> signatures) {
        this.instruction = instruction;
        this.padding = padding;
        this.vocabulary = vocabulary;
        this.key = key;
        this.signatures = signatures;
        bound = bound(instruction, signatures.getFirst());
        endsInImmediates =
                signatures.stream().anyMatch(signature -> signature.parameters().size() > bound);
        (instruction.costly() ? variants() : signatures)
                .forEach(signature -> byCondition
                        .computeIfAbsent(condition(signature), _ -> new ArrayList<>())
                        .add(signature));
    }

    /** The shapes of these signatures, but for those whose guard is a branch. */
    static List<Shape> of(Instruction instruction, List<Signature> signatures, Padding padding, Vocabulary vocabulary) {
        IdentityHashMap<Form, Map<String, Key>> keys = new IdentityHashMap<>();
        Map<Key, List<Signature>> groups = new LinkedHashMap<>();
        for (Signature signature : signatures) {
            if (!signature.branches(instruction)) {
                Key key = keys.computeIfAbsent(signature.choice().form(), _ -> new HashMap<>())
                        .computeIfAbsent(signature.call(), _ -> key(instruction, signature));
                groups.computeIfAbsent(key, _ -> new ArrayList<>()).add(signature);
            }
        }
        return groups.entrySet().stream()
                .map(group -> new Shape(instruction, padding, vocabulary, group.getKey(), group.getValue()))
                .toList();
    }

    Instruction instruction() {
        return instruction;
    }

    int bound() {
        return bound;
    }

    boolean endsInImmediates() {
        return endsInImmediates;
    }

    List<Signature> signatures() {
        return signatures;
    }

    /** Its effect and how many operands it has: {@code pure_3}. */
    String kind() {
        Choice choice = signatures.getFirst().choice();
        return choice.form().effect().name().toLowerCase(Locale.ROOT) + "_"
                + choice.operands().size();
    }

    int statementCount() {
        return byCondition.size();
    }

    /** Whether every call of the other shape can use this one's function. */
    boolean serves(Shape other) {
        return byCondition.keySet().containsAll(other.byCondition.keySet())
                && outline().containsAll(other.outline());
    }

    private Set<String> outline() {
        if (outline.isEmpty()) {
            outline.add(parameters(new ArrayList<>()).stream()
                    .map(parameter ->
                            parameter.endsWith("_t") || parameter.startsWith("guard ") || parameter.endsWith("...")
                                    ? parameter
                                    : parameter.contains("&") ? "reference" : "value")
                    .collect(joining(",")));
            byCondition.forEach((condition, users) -> outline.add(condition + statement(users, true, _ -> {})));
        }
        return outline;
    }

    int room(Signature signature, Operand operand) {
        return padding.room(signature, operand, CppTypes.count(operand, signature.choice()));
    }

    private int part(Signature signature) {
        int part = 0;
        for (Operand operand : signature.registers()) {
            part |= room(signature, operand) / PART;
        }
        return part;
    }

    /**
     * How many parameters come before the immediates that end the list. Those are spliced in as text, so that lists of
     * any length share a statement.
     */
    private static int bound(Instruction instruction, Signature signature) {
        int count = signature.parameters().size();
        while (!instruction.costly()
                && count > 0
                && signature.parameters().get(count - 1).role() == Signature.Role.IMMEDIATE) {
            count--;
        }
        if (count == signature.parameters().size()) {
            return count;
        }
        String immediates = signature.parameters().stream()
                .skip(count)
                .map(parameter -> ", " + requireNonNull(parameter.operand()).name())
                .collect(joining());
        return signature.choice().operandText(Operand::name).endsWith(immediates)
                ? count
                : signature.parameters().size();
    }

    private static Key key(Instruction instruction, Signature signature) {
        int bound = bound(instruction, signature);
        List<String> passed = new ArrayList<>(signature.fields());
        for (Signature.Parameter parameter : signature.parameters().subList(0, bound)) {
            passed.add(parameter.role() + " " + parameter.name());
        }
        List<String> decorations = new ArrayList<>();
        for (Operand operand : signature.choice().operands()) {
            if (operand instanceof Operand.Register register
                    && register.decoration().isTextual()) {
                Decoration decoration = register.decoration();
                decorations.add(decoration.sign()
                        + register.name()
                        + decoration.selectors().isEmpty());
            }
        }
        String operands = signature
                .choice()
                .operandText(operand -> signature.has(Signature.Role.SINK, operand) ? "_" : operand.name());
        for (int i = signature.parameters().size(); i > bound; i--) {
            operands = operands.substring(0, operands.lastIndexOf(','));
        }
        String title = (signature.guarded() ? "@p " : "") + instruction.name() + " " + operands;
        return new Key(title.strip(), passed, signature.choice().form().effect(), decorations);
    }

    /**
     * A function for each part.
     *
     * @param users the shapes that this one serves, itself among them
     * @param longVectors is told of the vectors that need macros
     */
    List<View> views(int number, List<Shape> users, Consumer<LongVector> longVectors) {
        String title = key.title()
                + (users.stream().allMatch(user -> user.instruction.equals(instruction)) ? "" : ", and others like it");
        List<String> types = new ArrayList<>();
        List<String> parameters = parameters(types);
        Signature first = signatures.getFirst();
        NavigableMap<Integer, List<Branch>> parts = new TreeMap<>();
        byCondition.forEach((condition, alike) -> parts.computeIfAbsent(part(alike.getFirst()), _ -> new ArrayList<>())
                .add(new Branch(condition, statement(alike, false, longVectors))));
        return parts.entrySet().stream()
                .map(part -> new View(
                        title,
                        guard(users, part.getKey()),
                        STEP * number + part.getKey(),
                        types,
                        parameters,
                        arguments(part.getKey(), (_, operand) -> operand instanceof Operand.Address),
                        arguments(part.getKey(), this::hasSpare),
                        first.fields().size() == 1 ? first.fields().getFirst() : "",
                        part.getValue().size() > 1 && !instruction.costly(),
                        part.getValue()))
                .toList();
    }

    private boolean hasSpare(Signature signature, Operand operand) {
        return room(signature, operand) != CppTypes.count(operand, signature.choice());
    }

    /** Those whose operand passes the test in some signature of the part. */
    private List<Argument> arguments(int part, BiPredicate<Signature, Operand> test) {
        Map<Integer, Argument> found = new TreeMap<>();
        for (Signature signature : signatures) {
            for (int i = 0; i < bound; i++) {
                Signature.Parameter parameter = signature.parameters().get(i);
                if (parameter.operand() != null
                        && test.test(signature, parameter.operand())
                        && part(signature) == part) {
                    found.put(i, new Argument(parameter.name(), i));
                }
            }
        }
        return List.copyOf(found.values());
    }

    /** The function returns one result, and takes several by reference, before the arguments. Adds their types. */
    private List<String> parameters(List<String> types) {
        Signature first = signatures.getFirst();
        List<String> parameters = new ArrayList<>();
        BiConsumer<String, String> deduced = (name, declarator) -> {
            types.add("class " + CppNames.typeParameter(name));
            parameters.add(CppNames.typeParameter(name) + declarator);
        };
        if (first.fields().size() > 1) {
            first.fields().forEach(field -> deduced.accept(field, "& " + field));
        }
        for (Signature.Parameter parameter : first.parameters().subList(0, bound)) {
            switch (parameter.role()) {
                case GUARD -> parameters.add("guard when");
                case WITH_PRED, WITH_VALUE, SINK -> parameters.add(parameter.name() + "_t");
                case IMMEDIATE, SELECTOR -> deduced.accept(parameter.name(), "");
                case ADDRESS -> parameters.add("const volatile void* " + parameter.name());
                case INPUT, SUNK ->
                    fixedType(first.parameters().indexOf(parameter))
                            .ifPresentOrElse(
                                    type -> parameters.add(type + " " + parameter.name()),
                                    () -> deduced.accept(parameter.name(), " " + parameter.name()));
                case OUTPUT -> deduced.accept(parameter.name(), "& " + parameter.name());
            }
        }
        if (endsInImmediates) {
            types.add("class... Immediates");
            parameters.add("Immediates...");
        }
        return parameters;
    }

    /** The type of a scalar that is the same in all statements. It is cheaper to declare than a deduced one. */
    private Optional<String> fixedType(int position) {
        List<Optional<String>> types = byCondition.values().stream()
                .map(alike -> {
                    Choice choice = alike.getFirst().choice();
                    Operand operand = requireNonNull(
                            alike.getFirst().parameters().get(position).operand());
                    Carrier carrier = CppTypes.carrier(operand, choice, vocabulary);
                    return Optional.of(carrier.cpp())
                            .filter(_ ->
                                    carrier.parts() == 1 && CppTypes.count(operand, choice) == Operand.Register.SCALAR);
                })
                .distinct()
                .toList();
        return types.size() == 1 ? types.getFirst() : Optional.empty();
    }

    private String statement(List<Signature> alike, boolean anonymous, Consumer<LongVector> longVectors) {
        return AsmStatement.write(
                alike.getFirst(), new ComposedStyle(this, alike, anonymous, longVectors, vocabulary), vocabulary);
    }

    /** Where some call can reach the function. Elsewhere the compiler need not read it. */
    private static String guard(List<Shape> users, int part) {
        return Guards.condition(Signature.reach(users.stream()
                .flatMap(user -> user.signatures.stream().filter(signature -> user.part(signature) == part))));
    }

    /** A costly instruction has a statement for each variant. */
    private List<Signature> variants() {
        return instruction.forms().stream()
                .flatMap(form -> Choice.any(form).over(form.slotsWhere(_ -> true)).stream())
                .flatMap(variant -> Signature.of(variant).stream())
                .filter(signature -> key(instruction, signature).equals(key))
                .toList();
    }

    private String condition(Signature signature) {
        Choice choice = signature.choice();
        if (instruction.costly()) {
            return "spells(name<Call>, \"" + choice.mnemonic() + "\")";
        }
        // As binding.cuh works it out.
        int hash = 0;
        List<Integer> digits = new ArrayList<>();
        for (Operand operand : signature.registers()) {
            int carrier = CppTypes.carrier(operand, choice, vocabulary).name().charAt(0);
            digits.add(KEY_CARRIERS * room(signature, operand) + carrier % KEY_CARRIERS);
            hash = hash * KEY_FACTOR + digits.getLast();
        }
        if (!hashed.computeIfAbsent(hash, _ -> digits).equals(digits)) {
            throw new OutputException(instruction.location() + ": C++ cannot tell two lists of registers of "
                    + key.title() + " apart; give one of them another operand name");
        }
        return "key == " + Integer.toUnsignedString(hash);
    }
}
