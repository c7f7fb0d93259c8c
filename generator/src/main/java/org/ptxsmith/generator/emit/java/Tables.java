package org.ptxsmith.generator.emit.java;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeSpec;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.function.Function;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;
import org.ptxsmith.generator.model.Availability;
import org.ptxsmith.generator.model.Carrier;
import org.ptxsmith.generator.model.Choice;
import org.ptxsmith.generator.model.Decoration;
import org.ptxsmith.generator.model.Form;
import org.ptxsmith.generator.model.Instruction;
import org.ptxsmith.generator.model.Lookup;
import org.ptxsmith.generator.model.Operand;
import org.ptxsmith.generator.model.RegisterType;
import org.ptxsmith.generator.model.Rule;
import org.ptxsmith.generator.model.Sinks;
import org.ptxsmith.generator.model.Slot;
import org.ptxsmith.generator.model.StateSpace;

/** Writes an instruction's rule table, as calls of the constructors in the runtime's {@code table} package. */
final class Tables {
    private static final ClassName INSTRUCTION = RuntimeTypes.table("Instruction");
    private static final ClassName FORM = RuntimeTypes.table("Form");
    private static final ClassName LIST = ClassName.get(List.class);
    private static final ClassName LOOKUP = RuntimeTypes.table("Lookup");
    private static final ClassName RULE = RuntimeTypes.table("Rule");
    private static final ClassName SLOT = RuntimeTypes.table("Slot");

    private Tables() {}

    /** A class for static members. */
    static TypeSpec.Builder container(String name, String doc) {
        return TypeSpec.classBuilder(name)
                .addJavadoc("$L\n", doc)
                .addModifiers(Modifier.FINAL)
                .addMethod(MethodSpec.constructorBuilder()
                        .addModifiers(Modifier.PRIVATE)
                        .build());
    }

    /** A class whose field {@code TABLE} is built when the instruction is first used. */
    static TypeSpec holder(ClassName name, Instruction instruction) {
        TypeSpec.Builder holder = container(name.simpleName(), "The forms of {@code " + instruction.name() + "}.");
        List<CodeBlock> forms = new ArrayList<>();
        for (Form form : instruction.forms()) {
            MethodSpec method = MethodSpec.methodBuilder("form" + forms.size())
                    .addJavadoc("$L", JavaNames.paragraph(JavaNames.code(form.syntax())))
                    .addModifiers(Modifier.PRIVATE, Modifier.STATIC)
                    .returns(FORM)
                    .addCode("return $L;\n", form(instruction, form))
                    .build();
            holder.addMethod(method);
            forms.add(CodeBlock.of("$N()", method));
        }
        return holder.addField(FieldSpec.builder(INSTRUCTION, "TABLE", Modifier.STATIC, Modifier.FINAL)
                        .initializer("new $T($S,$W$L)", INSTRUCTION, instruction.name(), CodeBlock.join(forms, ",$W"))
                        .build())
                .build();
    }

    /** A method that builds the small table of a special register. */
    static MethodSpec factory(String name, Instruction register) {
        return MethodSpec.methodBuilder(name)
                .addModifiers(Modifier.STATIC)
                .returns(INSTRUCTION)
                .addCode(
                        "return new $T($S, $L);\n",
                        INSTRUCTION,
                        register.name(),
                        register.forms().stream()
                                .map(form -> form(register, form))
                                .collect(CodeBlock.joining(",$W")))
                .build();
    }

    private static CodeBlock form(Instruction instruction, Form form) {
        Stream<Rule> rules = Stream.concat(
                Stream.of(new Rule(List.of(), new Rule.Needs(form.availability()))), form.rules().stream());
        return CodeBlock.of(
                "new $T($S, $S,\n$>$>$L,\n$L,\n$L,\n$L$<$<)",
                FORM,
                form.opcode(),
                form.tag(),
                lines(form.slots().stream().map(Tables::slot)),
                lines(form.operands().stream().map(Tables::operand)),
                lines(Choice.any(form).over(form.shapeSlots()).stream().map(Tables::shape)),
                lines(Stream.concat(rules.flatMap(rule -> rule(rule).stream()), marks(instruction, form).stream())));
    }

    /** The rows that say what is known of a form besides its rules. */
    private static List<CodeBlock> marks(Instruction instruction, Form form) {
        List<CodeBlock> rows = new ArrayList<>();
        if (form.simulated().any()) {
            rows.add(CodeBlock.of(
                    "$T.simulated($L)", RULE, clauses(form.simulated().clauses())));
        }
        Texturing.directive(instruction, form)
                .ifPresent(text -> rows.add(CodeBlock.of("$T.directive($S)", RULE, text)));
        return rows;
    }

    private static String clauses(List<Rule.Clause> clauses) {
        return clauses.stream()
                .map(clause -> clause.slot() + ", 0b" + Long.toBinaryString(clause.values()) + "L")
                .collect(joining(", "));
    }

    private static CodeBlock lines(Stream<CodeBlock> items) {
        List<CodeBlock> all = items.toList();
        return all.size() < 2
                ? CodeBlock.of("$T.of($L)", LIST, CodeBlock.join(all, ""))
                : CodeBlock.of("$T.of(\n$>$>$L$<$<)", LIST, CodeBlock.join(all, ",\n"));
    }

    /** It is plain text, since JavaPoet takes long over each piece of code. Every form has imported the class. */
    private static String list(List<?> items) {
        StringJoiner text = new StringJoiner(", ", "List.of(", ")");
        for (Object item : items) {
            text.add(item.toString());
        }
        return text.toString();
    }

    private static CodeBlock slot(Slot slot) {
        String words = slot.role() == Slot.Role.OPERAND ? "" : String.join(" ", slot.words());
        return CodeBlock.of("new $T($T.Role." + slot.role() + ", " + slot.order() + ", \"" + words + "\")", SLOT, SLOT);
    }

    private static CodeBlock operand(Operand operand) {
        if (operand instanceof Operand.Register register) {
            return CodeBlock.of(
                    "new $T(\"" + operand.name() + "\", $T." + register.direction() + ", $L, $L$L)",
                    RuntimeTypes.table("Formal", "Register"),
                    RuntimeTypes.table("Formal", "Direction"),
                    lookup(register.type(), RegisterType::bits, 0),
                    lookup(register.count(), count -> count, 0),
                    decoration(register.decoration()));
        }
        if (operand instanceof Operand.Symbol symbol && symbol.kind() == Operand.Symbol.Kind.VARIABLE) {
            Lookup<StateSpace> space = symbol.space();
            ClassName address = RuntimeTypes.table("Formal", "Address");
            return CodeBlock.of(
                    "new $T($S, $L, true)",
                    address,
                    operand.name(),
                    space == null ? CodeBlock.of("$T.of($T.ANY_SPACE)", LOOKUP, address) : spaces(space));
        }
        if (operand instanceof Operand.Symbol symbol) {
            return CodeBlock.of(
                    "new $T($S, $S)",
                    RuntimeTypes.table("Formal", "Symbol"),
                    operand.name(),
                    RuntimeTypes.of(symbol.kind()).simpleName());
        }
        if (operand instanceof Operand.Address address) {
            return CodeBlock.of(
                    "new $T($S, $L, false)",
                    RuntimeTypes.table("Formal", "Address"),
                    operand.name(),
                    spaces(address.space()));
        }
        CodeBlock ranges = lookup(
                ((Operand.Immediate) operand).values(),
                values -> values.ranges().stream()
                        .map(range -> range.low() + "L, " + range.high() + "L")
                        .collect(joining(", ", "List.of(", ")")),
                "List.of()");
        return CodeBlock.of("new $T($S, $L)", RuntimeTypes.table("Formal", "Immediate"), operand.name(), ranges);
    }

    private static CodeBlock spaces(Lookup<StateSpace> spaces) {
        return lookup(spaces, space -> "\"" + space.name() + "\"", "\"\"");
    }

    /** The further arguments of a register's constructor. */
    private static CodeBlock decoration(Decoration decoration) {
        Sinks sinks = decoration.sinks();
        if (sinks == null) {
            return decoration.isTextual() ? CodeBlock.of(", $S", decorations(decoration)) : CodeBlock.of("");
        }
        return CodeBlock.of(
                ", $S,$W$L,$W$T.of($L)",
                decorations(decoration),
                lookup(sinks.variants(), allowed -> allowed, false),
                LIST,
                needs(sinks.needs()));
    }

    /** A regular expression, such as {@code -?(b[0-3]|h[0-1])?}. */
    private static String decorations(Decoration decoration) {
        String selectors = decoration.selectors().stream()
                .map(pattern -> pattern.replaceAll("(.)(.)", "[$1-$2]").replaceAll("\\[(.)-\\1]", "$1"))
                .collect(joining("|", "(", decoration.needsSelector() ? ")" : ")?"));
        return (decoration.sign().equals("-") ? "-?" : "")
                + (decoration.selectors().isEmpty() ? "" : selectors);
    }

    private static <T> CodeBlock lookup(Lookup<T> lookup, Function<T, Object> code, Object none) {
        List<Object> values = new ArrayList<>();
        for (Optional<T> value : lookup.values()) {
            values.add(value.isPresent() ? code.apply(value.get()) : none);
        }
        if (lookup.slots().isEmpty()) {
            return CodeBlock.of("$T$L", LOOKUP, ".of(" + values.getFirst() + ")");
        }
        List<Integer> slots = new ArrayList<>();
        for (int i = 0; i < lookup.slots().size(); i++) {
            slots.add(lookup.slots().get(i));
            slots.add(lookup.radices().get(i));
        }
        return CodeBlock.of("new $T$L", LOOKUP, "<>(" + list(slots) + ", " + list(values) + ")");
    }

    private static CodeBlock shape(Choice shape) {
        Form form = shape.form();
        List<Operand> operands = shape.operands();
        String text = text(shape, operands)
                .replace("\\", "\\\\")
                .replace("\"", "\\\"")
                .replace("\n", "\\n");
        return CodeBlock.of(
                "new $T$L",
                RuntimeTypes.table("Shape"),
                "(" + list(form.shapeSlots().stream().map(shape::value).toList()) + ", "
                        + list(operands.stream().map(form.operands()::indexOf).toList()) + ", \"" + text + "\")");
    }

    /** A value that the instruction uses without naming it is put in place just before, or saved just after. */
    private static String text(Choice shape, List<Operand> operands) {
        List<String> lines = new ArrayList<>(List.of(
                ("$m " + shape.operandText(operand -> "$" + operands.indexOf(operand))).strip() + ";"));
        for (int i = 0; i < operands.size(); i++) {
            if (operands.get(i) instanceof Operand.Register register && register.isImplicit()) {
                Carrier.Scratch scratch = requireNonNull(
                        requireNonNull(register.type().distinct().getFirst().carrier())
                                .scratch());
                List<String> value = List.of("$" + i);
                if (register.direction() == Operand.Direction.IN) {
                    lines.addFirst("{ " + scratch.declare("unused") + " " + scratch.fill("unused", value) + " }");
                } else {
                    lines.add(scratch.empty("unused", value));
                }
            }
        }
        return String.join("\n", lines);
    }

    private static Optional<CodeBlock> rule(Rule rule) {
        String clauses = rule.clauses().isEmpty() ? "" : ", " + clauses(rule.clauses());
        return switch (rule.outcome()) {
            case Rule.Illegal(String message) ->
                Optional.of(CodeBlock.of("$T.illegal($S" + clauses + ")", RULE, message));
            case Rule.Needs needs ->
                Optional.of(CodeBlock.of("$T.needs($L" + clauses + ")", RULE, needs(needs.availability())));
            case Rule.NoCpp _ -> Optional.empty();
        };
    }

    private static CodeBlock needs(Availability availability) {
        String runs = availability.runs().stream()
                .map(run -> ", " + run.firstCode() + ", " + run.lastCode() + ", "
                        + run.span().from().code() + ", " + run.span().until().code())
                .collect(joining());
        return CodeBlock.of("$T.of($S" + runs + ")", RuntimeTypes.table("Needs"), availability.describe());
    }
}
