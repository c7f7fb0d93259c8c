package org.ptxsmith.generator.emit.cpp;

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
    /** A statement, and when it is the right one. */
    public record Branch(String condition, String statement) {}

    /** A function as the template writes it. */
    public record View(
            String title,
            String guard,
            List<String> parameters,
            boolean endsInImmediates,
            List<String> before,
            List<Branch> branches,
            List<String> after) {}

    /** Signatures with one key differ only in their registers, and in the immediates that end them. */
    private record Key(
            String title, List<String> parameters, List<String> fields, Effect effect, List<String> decorations) {}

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

    /** Takes in the signature, and returns the number of its function. */
    int add(Signature signature) {
        if (signature.branches(instruction)) {
            return BRANCH;
        }
        Key key = key(signature);
        groups.computeIfAbsent(key, fresh -> new ArrayList<>()).add(signature);
        return List.copyOf(groups.keySet()).indexOf(key);
    }

    List<View> views() {
        return groups.entrySet().stream()
                .map(group -> view(group.getKey(), group.getValue()))
                .toList();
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
        List<String> parameters =
                IntStream.range(0, bound).mapToObj(i -> parameter(signature, i)).toList();
        String operands = signature.choice().operandText(Operand::name);
        for (int i = signature.parameters().size(); i > bound; i--) {
            operands = operands.substring(0, operands.lastIndexOf(','));
        }
        String title = (signature.guarded() ? "@p " : "") + instruction.name() + " " + operands;
        return new Key(
                title.strip(),
                parameters,
                signature.fields(),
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

    private static String parameter(Signature signature, int index) {
        Signature.Parameter parameter = signature.parameters().get(index);
        String named = "<C, " + index + "> " + parameter.name();
        return switch (parameter.role()) {
            case GUARD -> "guard when";
            case IMMEDIATE, WITH_PRED, WITH_VALUE, SELECTOR -> "constant";
            case ADDRESS -> "address" + named;
            case INPUT -> "in" + named;
            case OUTPUT ->
                (signature.keeps((Operand.Register) requireNonNull(parameter.operand())) ? "inout_ref" : "out_ref")
                        + named;
        };
    }

    private View view(Key key, List<Signature> signatures) {
        boolean endsInImmediates = signatures.stream()
                .anyMatch(signature -> bound(signature) < signature.parameters().size());
        Map<String, Branch> branches = new LinkedHashMap<>();
        for (Signature signature : instruction.costly() ? variants(key) : signatures) {
            branches.computeIfAbsent(
                    condition(signature),
                    condition -> new Branch(
                            condition,
                            AsmStatement.write(signature, new Composed(signature, endsInImmediates), vocabulary)));
        }
        List<String> before = new ArrayList<>();
        List<String> results = new ArrayList<>();
        for (String field : key.fields()) {
            before.add("out<C, " + results.size() + "> " + field + ";");
            results.add(field + ".template as<result<C, " + results.size() + ">>()");
        }
        List<String> after = new ArrayList<>();
        signatures.get(0).parameters().stream()
                .filter(parameter -> parameter.role() == Signature.Role.OUTPUT)
                .forEach(parameter -> after.add(parameter.name() + ".store();"));
        if (!results.isEmpty()) {
            after.add(
                    results.size() == 1
                            ? "return " + results.get(0) + ";"
                            : "return results<C>{" + String.join(", ", results) + "};");
        }
        return new View(
                key.title(),
                guard(signatures),
                key.parameters(),
                endsInImmediates,
                before,
                List.copyOf(branches.values()),
                after);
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
            return "spelling<C> == key(\"" + choice.mnemonic() + "\")";
        }
        String registers = signature.registers().stream()
                .map(operand -> {
                    int count = CppTypes.count(operand, choice);
                    return CppTypes.carrier(operand, choice, vocabulary).name() + (count == 0 ? "" : count);
                })
                .collect(joining(" "));
        return "C::uses == key(\"" + registers + "\")";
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
            return CppNames.operand(operand) + ".r[" + index + "]";
        }

        @Override
        public @Nullable String immediate(Operand.Immediate operand) {
            int index = signature.position(operand);
            return index < bound(signature) ? "(number<C, " + index + ">)" : null;
        }

        @Override
        public String decorated(Operand.Register register, String text, UnaryOperator<String> splice) {
            int index = signature.position(register);
            Decoration decoration = register.decoration();
            return (decoration.sign().equals("-") ? splice.apply("sign<C, " + index + ">") : "")
                    + text
                    + (decoration.selectors().isEmpty() || index < 0 ? "" : splice.apply("suffix<C, " + index + ">"));
        }

        @Override
        public boolean splicesName() {
            return !instruction.costly();
        }

        @Override
        public boolean splicesImmediates() {
            return splicesImmediates;
        }

        @Override
        public boolean hasMacros(LongVector vector) {
            longVectors.add(vector);
            return true;
        }
    }
}
