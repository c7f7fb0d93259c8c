package org.ptxsmith.generator.emit.cpp;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ptxsmith.generator.model.Availability;
import org.ptxsmith.generator.model.Choice;
import org.ptxsmith.generator.model.Form;
import org.ptxsmith.generator.model.Instruction;
import org.ptxsmith.generator.model.Operand;
import org.ptxsmith.generator.model.Rule;
import org.ptxsmith.generator.model.Slot;

/**
 * How C++ calls one operand shape: the guard, the tags that ask for optional results, results by reference, then the
 * inputs in PTX order. The other results are returned.
 *
 * @param choice a choice with this shape; vector lengths and types may differ for others
 */
record Signature(Choice choice, boolean guarded, List<Parameter> parameters, List<Operand.Register> returned) {
    /** In the order of {@code operand_role} in table.cuh. */
    enum Role {
        INPUT,
        OUTPUT,
        ADDRESS,
        IMMEDIATE,
        GUARD,
        WITH_PRED,
        WITH_VALUE,
        SELECTOR,
        /** The tag that puts a sink in the place of the first result. */
        SINK,
        /** A vector with sinks among its elements. The table calls it an input. */
        SUNK
    }

    private static final Set<Role> WITHOUT_REGISTER = EnumSet.of(Role.IMMEDIATE, Role.SELECTOR, Role.SINK);

    /** The guard and the tags have no operand. That of a selector or a sink is the result that it is for, unless the form itself has the sink. */
    record Parameter(Role role, String name, @Nullable Operand operand, boolean vector) {
        boolean isVectorInput() {
            return vector && role == Role.INPUT;
        }
    }

    /** The signatures of a complete choice: the plain one, and those with a guard or a selector for the result. */
    static List<Signature> of(Choice choice) {
        if (!choice.hasCpp()) {
            return List.of();
        }
        Signature plain = of(choice, false);
        List<Signature> signatures = new ArrayList<>();
        Operand.Register selected = null;
        boolean needsSelector = false;
        for (Operand.Register result : plain.returned) {
            needsSelector |= result.decoration().needsSelector();
            selected = selected == null && !result.decoration().selectors().isEmpty() ? result : selected;
        }
        if (!needsSelector) {
            signatures.add(plain);
        }
        if (selected != null) {
            signatures.add(plain.tagged(Role.SELECTOR, selected, plain.returned));
        }
        if (!plain.returned.isEmpty() && plain.returned.getFirst().decoration().sink()) {
            signatures.add(plain.tagged(
                    Role.SINK, plain.returned.getFirst(), plain.returned.subList(1, plain.returned.size())));
        } else if (plain.returned.isEmpty() && choice.operandText(Operand::name).startsWith("_,")) {
            signatures.add(plain.tagged(Role.SINK, null, plain.returned));
        }
        if (choice.form().takesGuard()) {
            signatures.add(of(choice, true));
        }
        List<Signature> all = new ArrayList<>();
        for (Signature signature : signatures) {
            all.add(signature);
            signature.sunk().ifPresent(all::add);
        }
        return List.copyOf(all);
    }

    private Signature tagged(Role role, Operand.@Nullable Register result, List<Operand.Register> left) {
        String name = role == Role.SINK ? "sink" : CppNames.operand(requireNonNull(result)) + "_selector";
        Parameter tag = new Parameter(role, name, result, false);
        return new Signature(
                choice,
                false,
                Stream.concat(Stream.of(tag), parameters.stream()).toList(),
                left);
    }

    /** The signature with sinks in an input vector, if this variant takes them. */
    private Optional<Signature> sunk() {
        List<Parameter> changed = new ArrayList<>(parameters);
        changed.replaceAll(parameter -> parameter.role() == Role.INPUT
                        && parameter.vector()
                        && choice.withSink(requireNonNull(parameter.operand())).isPresent()
                ? new Parameter(Role.SUNK, parameter.name(), parameter.operand(), true)
                : parameter);
        return changed.equals(parameters)
                ? Optional.empty()
                : Optional.of(new Signature(choice, guarded, changed, returned));
    }

    /** Whether a parameter in that role is for the operand. */
    boolean has(Role role, Operand operand) {
        for (Parameter parameter : parameters) {
            Operand own = parameter.operand();
            if (parameter.role() == role && own != null && own.name().equals(operand.name())) {
                return true;
            }
        }
        return false;
    }

    /** A signature for each combination of the slots that the operands depend on. */
    static List<Signature> of(Form form) {
        if (!Choice.any(form).hasCpp()) {
            return List.of();
        }
        Form callable = form.mapRules(rule -> rule.outcome() instanceof Rule.NoCpp noCpp
                ? new Rule(rule.clauses(), new Rule.Illegal(noCpp.message()))
                : rule);
        List<Signature> signatures = new ArrayList<>();
        for (Choice choice : Choice.any(callable).over(form.operandSlots())) {
            signatures.addAll(of(choice.first().orElseThrow()));
        }
        return List.copyOf(signatures);
    }

    private static Signature of(Choice choice, boolean guarded) {
        List<Parameter> tags = new ArrayList<>();
        List<Parameter> references = new ArrayList<>();
        List<Parameter> inputs = new ArrayList<>();
        List<Operand.Register> returned = new ArrayList<>();
        if (guarded) {
            tags.add(new Parameter(Role.GUARD, "when", null, false));
        }
        for (Operand operand : choice.operands()) {
            String name = CppNames.operand(operand);
            if (!(operand instanceof Operand.Register register)) {
                inputs.add(new Parameter(
                        operand instanceof Operand.Address ? Role.ADDRESS : Role.IMMEDIATE, name, operand, false));
            } else if (register.direction() == Operand.Direction.IN) {
                inputs.add(new Parameter(Role.INPUT, name, operand, register.isVector(choice)));
            } else if (guarded || register.isVector(choice) || register.direction() == Operand.Direction.INOUT) {
                references.add(new Parameter(Role.OUTPUT, name, operand, register.isVector(choice)));
            } else {
                returned.add(register);
                choice.request(register)
                        .ifPresent(tag ->
                                tags.add(new Parameter(Role.valueOf(tag.toUpperCase(Locale.ROOT)), tag, null, false)));
            }
        }
        List<Parameter> parameters = new ArrayList<>(tags);
        parameters.addAll(references);
        parameters.addAll(inputs);
        return new Signature(choice, guarded, parameters, returned);
    }

    /** The same for the signatures of a form that differ only in the types and lengths of their operands. */
    String call() {
        StringBuilder call = new StringBuilder();
        for (Parameter parameter : parameters) {
            call.append(parameter.name())
                    .append(parameter.vector() ? '[' : ' ')
                    .append(parameter.role().name());
        }
        List<Slot> slots = choice.form().slots();
        for (int slot = 0; slot < slots.size(); slot++) {
            call.append(slots.get(slot).isInMnemonic() || choice.value(slot) == Slot.ABSENT ? '-' : '+');
        }
        return call.toString();
    }

    /** The first of a form's signatures for each {@link #call}. */
    static List<Signature> calls(List<Signature> ofForm) {
        Map<String, Signature> first = new LinkedHashMap<>();
        for (Signature signature : ofForm) {
            first.putIfAbsent(signature.call(), signature);
        }
        return List.copyOf(first.values());
    }

    /** The registers and addresses: those of the parameters, then the returned ones. */
    List<Operand> registers() {
        List<Operand> registers = new ArrayList<>();
        for (Parameter parameter : parameters) {
            if (parameter.operand() != null && !WITHOUT_REGISTER.contains(parameter.role())) {
                registers.add(parameter.operand());
            }
        }
        registers.addAll(returned);
        return registers;
    }

    Availability reach() {
        return choice.operandReach();
    }

    static Availability reach(Stream<Signature> signatures) {
        return signatures.map(Signature::reach).reduce(Availability::or).orElseThrow();
    }

    boolean hasResultAt(int position) {
        return position < parameters.size() && parameters.get(position).role() == Role.OUTPUT;
    }

    /** The position of the parameter for an operand, or -1. */
    int position(Operand operand) {
        for (int i = 0; i < parameters.size(); i++) {
            Operand own = parameters.get(i).operand();
            if (own != null && own.name().equals(operand.name())) {
                return i;
            }
        }
        return -1;
    }

    /** Whether the guard becomes an {@code if} around the call without it. */
    boolean branches(Instruction instruction) {
        return instruction.branchesOnGuard() && onlyAddsGuard();
    }

    /** Whether it has a guard, and without that its results would go by reference as well. */
    boolean onlyAddsGuard() {
        return guarded && of(choice, false).returned.isEmpty();
    }

    /** A signature with a sink stands for all the variants of its shape, though some may take none. */
    boolean takesItsSink() {
        return parameters.stream()
                .filter(parameter -> parameter.role() == Role.SINK)
                .allMatch(sink -> sink.operand() != null
                        && choice.withSink(sink.operand()).isPresent());
    }

    /** The flat style has no way to write a selector, or a sink among elements. */
    boolean isFlat() {
        return parameters.stream()
                .noneMatch(parameter -> parameter.role() == Role.SELECTOR || parameter.role() == Role.SUNK);
    }

    /** Whether a result's old value goes into the statement too. */
    boolean keeps(Operand.Register register) {
        return register.direction() == Operand.Direction.INOUT
                || (guarded && register.direction() == Operand.Direction.OUT);
    }

    /** The fields of the returned struct. */
    List<String> fields() {
        List<String> fields = new ArrayList<>();
        for (Operand.Register result : returned) {
            fields.add(CppNames.operand(result));
        }
        return fields;
    }

    /** The template that holds several results. */
    static String struct(List<String> fields) {
        return String.join("_and_", fields);
    }

    /** As the comments show it: {@code {d, p} = f(with_pred, a)}. Vectors have brackets. */
    String describe(String function) {
        String result = returned.size() > 1 ? "{" + String.join(", ", fields()) + "}" : String.join("", fields());
        return (result.isEmpty() ? "" : result + " = ")
                + function
                + parameters.stream()
                        .map(parameter -> switch (parameter.role()) {
                            case GUARD -> "when(p)";
                            case IMMEDIATE -> "imm<" + parameter.name() + ">";
                            case SUNK -> "sinks<i...>(" + parameter.name() + "[])";
                            default -> parameter.name() + (parameter.vector() ? "[]" : "");
                        })
                        .collect(joining(", ", "(", ")"));
    }
}
