package org.ptxsmith.generator.emit.cpp;

import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.Optional;
import java.util.TreeMap;
import static java.util.stream.Collectors.groupingBy;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ptxsmith.generator.model.Availability;
import org.ptxsmith.generator.model.Choice;
import org.ptxsmith.generator.model.Decoration;
import org.ptxsmith.generator.model.Effect;
import org.ptxsmith.generator.model.Instruction;
import org.ptxsmith.generator.model.Operand;
import org.ptxsmith.generator.model.Vocabulary;

/** The functions {@code run} of an instruction: one for each operand shape, with a statement for each choice of registers. */
final class Shapes {
    /** The statements of a shape are spread over functions by the length of their vectors, in steps of this many. */
    static final int PART = 16;

    /** A statement, and when it is the right one. */
    public record Branch(String condition, String statement) {}

    /** A function as the template writes it. Its {@code number} is that of the shape, and of the part if it has parts. */
    public record View(
            String title,
            String guard,
            String number,
            List<String> templateParameters,
            List<String> parameters,
            List<Branch> branches) {}

    /** Signatures with one key differ only in their registers, and in the immediates that end them. */
    private record Key(String title, List<String> parameters, Effect effect, List<String> decorations) {}

    /** Stands for the function in call.cuh that makes the unguarded call under an {@code if}. */
    private static final int BRANCH = 0xffff;

    private final Instruction instruction;
    private final Vocabulary vocabulary;
    private final NavigableSet<LongVector> longVectors;
    private final Map<Key, List<Signature>> groups = new LinkedHashMap<>();

    /** Adds the vectors that need macros to {@code longVectors}. */
    Shapes(Instruction instruction, Vocabulary vocabulary, NavigableSet<LongVector> longVectors) {
        this.instruction = instruction;
        this.vocabulary = vocabulary;
        this.longVectors = longVectors;
    }

    /** Takes in the signature, and returns the number of its shape. */
    int add(Signature signature) {
        if (signature.branches(instruction)) {
            return BRANCH;
        }
        Key key = key(signature);
        groups.computeIfAbsent(key, fresh -> new ArrayList<>()).add(signature);
        return number(key);
    }

    private int number(Key key) {
        return List.copyOf(groups.keySet()).indexOf(key);
    }

    List<View> views() {
        List<View> views = new ArrayList<>();
        groups.forEach((key, signatures) -> signatures.stream()
                .collect(groupingBy(Shapes::part, TreeMap::new, Collectors.toList()))
                .forEach((part, some) -> views.add(view(key, part, some))));
        return views;
    }

    private static int part(Signature signature) {
        return signature.registers().stream()
                .mapToInt(operand -> CppTypes.count(operand, signature.choice()) / PART)
                .reduce(0, (a, b) -> a | b);
    }

    /**
     * How many parameters come before the immediates that end the list. Those are spliced in as text, so that lists of
     * any length share a statement.
     */
    private int bound(Signature signature) {
        int count = signature.parameters().size();
        while (!instruction.costly()
                && count > 0
                && signature.parameters().get(count - 1).role() == Signature.Role.IMMEDIATE) {
            count--;
        }
        boolean followsOperand = signature
                .choice()
                .operandText(Operand::name)
                .matches(".+"
                        + signature.parameters().stream()
                                .skip(count)
                                .map(parameter -> ", "
                                        + requireNonNull(parameter.operand()).name())
                                .collect(joining()));
        return followsOperand ? count : signature.parameters().size();
    }

    private Key key(Signature signature) {
        int bound = bound(signature);
        Stream<String> passed = signature.parameters().stream()
                .limit(bound)
                .map(parameter -> parameter.role() + " " + parameter.name());
        String operands = signature
                .choice()
                .operandText(operand -> signature.has(Signature.Role.SINK, operand) ? "_" : operand.name());
        for (int i = signature.parameters().size(); i > bound; i--) {
            operands = operands.substring(0, operands.lastIndexOf(','));
        }
        String title = (signature.guarded() ? "@p " : "") + instruction.name() + " " + operands;
        return new Key(
                title.strip(),
                Stream.concat(signature.fields().stream(), passed).toList(),
                signature.choice().form().effect(),
                signature.choice().operands().stream()
                        .flatMap(operand -> operand instanceof Operand.Register register
                                        && register.decoration().isTextual()
                                ? Stream.of(register.decoration().sign()
                                        + register.name()
                                        + register.decoration().selectors().isEmpty())
                                : Stream.empty())
                        .toList());
    }

    /** The function takes the returned results by reference, and then the call's arguments. */
    private View view(Key key, int part, List<Signature> signatures) {
        Signature first = signatures.get(0);
        List<String> types = new ArrayList<>();
        List<String> parameters = new ArrayList<>();
        BiConsumer<String, String> deduced = (name, declarator) -> {
            types.add("class " + CppNames.typeParameter(name));
            parameters.add(CppNames.typeParameter(name) + declarator);
        };
        first.fields().forEach(field -> deduced.accept(field, "& " + field));
        for (Signature.Parameter parameter : first.parameters().subList(0, bound(first))) {
            switch (parameter.role()) {
                case GUARD -> parameters.add("guard when");
                case WITH_PRED, WITH_VALUE, SINK -> parameters.add(parameter.name() + "_t");
                case IMMEDIATE, SELECTOR -> deduced.accept(parameter.name(), "");
                case INPUT, ADDRESS, SUNK -> deduced.accept(parameter.name(), " " + parameter.name());
                case OUTPUT -> deduced.accept(parameter.name(), "& " + parameter.name());
            }
        }
        boolean endsInImmediates = signatures.stream()
                .anyMatch(signature -> bound(signature) < signature.parameters().size());
        if (endsInImmediates) {
            types.add("class... Immediates");
            parameters.add("Immediates...");
        }

        Map<String, Branch> branches = new LinkedHashMap<>();
        for (Signature signature : instruction.costly() ? variants(key) : signatures) {
            branches.computeIfAbsent(
                    condition(signature),
                    condition -> new Branch(
                            condition,
                            AsmStatement.write(signature, new Composed(signature, endsInImmediates), vocabulary)));
        }
        return new View(
                key.title(),
                guard(signatures),
                number(key) + (part == 0 ? "" : ", " + part),
                types,
                parameters,
                List.copyOf(branches.values()));
    }

    /** Where some call can reach the function. Elsewhere the compiler need not read it. */
    private static String guard(List<Signature> signatures) {
        return Guards.condition(signatures.stream()
                .map(Signature::reach)
                .distinct()
                .reduce(Availability::or)
                .orElseThrow());
    }

    /** A costly instruction has a statement for each variant. */
    private List<Signature> variants(Key key) {
        return instruction.forms().stream()
                .flatMap(form -> Choice.any(form).over(form.slotsWhere(slot -> true)).stream())
                .flatMap(variant -> Signature.of(variant).stream())
                .filter(signature -> key(signature).equals(key))
                .toList();
    }

    private String condition(Signature signature) {
        Choice choice = signature.choice();
        if (instruction.costly()) {
            return "spells(Name, \"" + choice.mnemonic() + "\")";
        }
        String registers = signature.registers().stream()
                .map(operand -> {
                    int count = CppTypes.count(operand, choice);
                    return CppTypes.carrier(operand, choice, vocabulary).name() + (count == 0 ? "" : count);
                })
                .collect(joining(" "));
        return "Call.registers == key(\"" + registers + "\")";
    }

    private final class Composed implements AsmStatement.Style {
        private final Signature signature;
        private final boolean splicesImmediates;

        Composed(Signature signature, boolean splicesImmediates) {
            this.signature = signature;
            this.splicesImmediates = splicesImmediates;
        }

        @Override
        public String register(Operand operand, int index) {
            boolean isScalar = CppTypes.count(operand, signature.choice()) == Operand.Register.SCALAR
                    && CppTypes.carrier(operand, signature.choice(), vocabulary).parts() == 1;
            return CppNames.operand(operand) + (isScalar ? "" : "[" + index + "]");
        }

        @Override
        public @Nullable String immediate(Operand.Immediate operand) {
            int index = signature.position(operand);
            return index < bound(signature) ? CppNames.typeParameter(CppNames.operand(operand)) + "::value" : null;
        }

        @Override
        public String decorated(Operand.Register register, String text, UnaryOperator<String> splice) {
            int index = signature.position(register);
            Decoration decoration = register.decoration();
            return (decoration.sign().equals("-") ? splice.apply("spelled<sign, Call, " + index + ">") : "")
                    + text
                    + (decoration.selectors().isEmpty() || index < 0 ? "" : splice.apply("spelled<suffix, Call, " + index + ">"));
        }

        @Override
        public boolean splicesName() {
            return !instruction.costly();
        }

        @Override
        public Optional<String> lastImmediates() {
            return splicesImmediates ? Optional.of("spelled<immediates, Call, " + bound(signature) + ">") : Optional.empty();
        }

        @Override
        public boolean hasMacros(LongVector vector) {
            longVectors.add(vector);
            return true;
        }
    }
}
