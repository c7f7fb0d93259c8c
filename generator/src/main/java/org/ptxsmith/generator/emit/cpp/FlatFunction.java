package org.ptxsmith.generator.emit.cpp;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.ptxsmith.generator.model.Availability;
import org.ptxsmith.generator.model.Carrier;
import org.ptxsmith.generator.model.Choice;
import org.ptxsmith.generator.model.Instruction;
import org.ptxsmith.generator.model.Operand;
import org.ptxsmith.generator.model.Overlap;
import org.ptxsmith.generator.model.Ranges;
import org.ptxsmith.generator.model.RegisterType;
import org.ptxsmith.generator.model.StateSpace;
import org.ptxsmith.generator.model.Vocabulary;

/** A plain function for one variant in one signature, with a literal asm string under its guards. */
final class FlatFunction implements AsmStatement.Style {
    /** A function as the template writes it. */
    public record View(
            List<String> comment,
            List<String> templateParameters,
            String result,
            String name,
            List<String> parameters,
            List<String> before,
            String condition,
            String statement,
            String missing,
            List<String> unused,
            List<String> after) {}

    private final Instruction instruction;
    private final Signature signature;
    private final Choice choice;
    private final Vocabulary vocabulary;
    private final List<String> templateParameters = new ArrayList<>();
    private final List<String> before = new ArrayList<>();
    private final List<String> after = new ArrayList<>();

    private FlatFunction(Instruction instruction, Signature signature, Vocabulary vocabulary) {
        this.instruction = instruction;
        this.signature = signature;
        this.choice = signature.choice();
        this.vocabulary = vocabulary;
    }

    /** A {@code lazy} function is a template, which costs little until it is called. */
    static View of(Instruction instruction, Signature signature, Numbering numbering, boolean lazy) {
        FlatFunction function = new FlatFunction(instruction, signature, numbering.vocabulary());
        if (lazy) {
            function.templateParameters.add("int = 0");
        }
        numbering.resultStruct(signature.fields());
        return function.view();
    }

    static String name(Instruction instruction, Choice choice) {
        return CppNames.identifier(Stream.concat(Stream.of(instruction.callName()), choice.words(_ -> true).stream())
                .collect(joining(".")));
    }

    private View view() {
        String name = name(instruction, choice);
        List<String> parameters =
                signature.parameters().stream().map(this::parameter).toList();
        String result = result();
        Availability availability = choice.availability();
        return new View(
                Comments.variant(instruction, choice),
                templateParameters,
                result,
                name,
                parameters,
                before,
                Guards.condition(availability),
                AsmStatement.write(signature, this, vocabulary),
                Guards.missing(name, availability),
                signature.parameters().stream()
                        .flatMap(this::namedByStatementAlone)
                        .toList(),
                after);
    }

    /** Where the statement is left out, a compiler would warn that these are not used. */
    private Stream<String> namedByStatementAlone(Signature.Parameter parameter) {
        boolean alone = switch (parameter.role()) {
            case GUARD, ADDRESS -> true;
            case INPUT -> isDirect((Operand.Register) requireNonNull(parameter.operand()));
            default -> false;
        };
        return alone ? Stream.of(parameter.name()) : Stream.empty();
    }

    private String parameter(Signature.Parameter parameter) {
        String name = parameter.name();
        if (parameter.operand() instanceof Operand.Address address) {
            StateSpace space = address.space().get(choice);
            return "detail::address_in<detail::space::" + CppNames.identifier(space.name()) + ", "
                    + space.carrier().cpp() + (address.written() ? ", volatile void*> " : "> ") + name;
        }
        if (parameter.operand() instanceof Operand.Immediate immediate) {
            String constant = immediate(immediate);
            Ranges allowed = immediate.values().get(choice);
            templateParameters.add("long long " + constant);
            String test = allowed.ranges().stream()
                    .map(range -> range.low() == range.high()
                            ? constant + " == " + range.low()
                            : "(" + range.low() + " <= " + constant + " && " + constant + " <= " + range.high() + ")")
                    .collect(joining(" || "));
            if (sharesSignature()) {
                templateParameters.add("typename detail::only_if<(" + test + ")>::type* = nullptr");
            } else {
                before.add("static_assert(" + test + ", \"" + choice.mnemonic() + ": " + name + " must be " + allowed
                        + "\");");
            }
            return "imm_t<" + constant + ">";
        }
        if (parameter.operand() instanceof Operand.Register register && parameter.role() != Signature.Role.SINK) {
            return registerParameter(register, name);
        }
        return parameter.role() == Signature.Role.GUARD ? "guard when" : name + "_t";
    }

    /** Whether another form has this variant with the same operands, for other values of an immediate. */
    private boolean sharesSignature() {
        List<String> names = choice.operands().stream().map(Operand::name).toList();
        return instruction.forms().stream()
                .filter(other -> !other.location().equals(choice.form().location()))
                .flatMap(other -> Overlap.counterpart(choice, other, vocabulary).stream())
                .anyMatch(other -> other.form().operands().stream()
                        .map(Operand::name)
                        .toList()
                        .equals(names));
    }

    private String registerParameter(Operand.Register register, String name) {
        RegisterType type = register.type().get(choice);
        boolean isInput = register.direction() == Operand.Direction.IN;
        if (!isDirect(register)) {
            before.add(registers(register));
            if (isInput || signature.keeps(register)) {
                before.add("detail::convey(" + name + "_r, " + name + ");");
            }
        }
        if (!isInput) {
            after.add("detail::convey(" + name + ", " + name + "_r);");
        }
        if (register.isVector(choice)) {
            return (isInput ? "const " : "") + CppTypes.raw(type) + " (&" + name + ")["
                    + register.count().get(choice) + "]";
        }
        return isInput ? CppTypes.input(type) + " " + name : CppTypes.raw(type) + "& " + name;
    }

    private String result() {
        List<String> types = new ArrayList<>();
        List<String> values = new ArrayList<>();
        for (Operand.Register register : signature.returned()) {
            String name = CppNames.operand(register);
            String type = CppTypes.result(register.type().get(choice));
            String held = carrier(register).cpp();
            types.add(type);
            if (isDirect(register)) {
                before.add(held + " " + name + "{};");
                values.add(
                        type.equals(held) ? name : CppTypes.cast(register.type().get(choice), name));
            } else {
                before.add(registers(register));
                after.add(type + " " + name + ";");
                after.add("detail::convey(" + name + ", " + name + "_r);");
                values.add(name);
            }
        }
        if (types.size() < 2) {
            values.forEach(value -> after.add("return " + value + ";"));
            return types.isEmpty() ? "void" : types.getFirst();
        }
        after.add("return {" + String.join(", ", values) + "};");
        return Signature.struct(signature.fields()) + "<" + String.join(", ", types) + ">";
    }

    private Carrier carrier(Operand operand) {
        return CppTypes.carrier(operand, choice, vocabulary);
    }

    /** Declares the registers that carry an operand. */
    private String registers(Operand.Register register) {
        Carrier carrier = carrier(register);
        return carrier.cpp() + " " + CppNames.operand(register) + "_r["
                + Math.max(1, register.count().get(choice)) * carrier.parts() + "] = {};";
    }

    /** Whether the operand is one register, passed or returned by value, which the statement can name as it is. */
    private boolean isDirect(Operand.Register register) {
        return !register.isVector(choice)
                && !register.untyped()
                && carrier(register).parts() == 1
                && (register.direction() == Operand.Direction.IN
                        || signature.returned().contains(register));
    }

    @Override
    public int room(Operand operand) {
        return CppTypes.count(operand, signature.choice());
    }

    @Override
    public String register(Operand operand, int index) {
        String name = CppNames.operand(operand);
        if (!(operand instanceof Operand.Register register)) {
            return name + ".r";
        }
        if (!isDirect(register)) {
            return name + "_r[" + index + "]";
        }
        RegisterType type = register.type().get(choice);
        boolean fits = register.direction() != Operand.Direction.IN
                || (carrier(register).scratch() == null
                        && type.bytes() > 1
                        && CppTypes.input(type).equals(type.cpp()));
        return fits ? name : "static_cast<" + carrier(register).cpp() + ">(" + name + ")";
    }

    @Override
    public String immediate(Operand.Immediate operand) {
        return CppNames.typeParameter(CppNames.operand(operand));
    }

    @Override
    public String decorated(Operand.Register register, String text, UnaryOperator<String> splice) {
        return text;
    }

    @Override
    public boolean splicesName() {
        return false;
    }

    @Override
    public Optional<String> lastImmediates() {
        return Optional.empty();
    }

    @Override
    public boolean hasMacros(LongVector vector) {
        return false;
    }
}
