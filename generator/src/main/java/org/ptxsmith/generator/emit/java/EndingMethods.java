package org.ptxsmith.generator.emit.java;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toCollection;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeVariableName;
import com.palantir.javapoet.WildcardTypeName;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import javax.lang.model.element.Modifier;
import org.jspecify.annotations.Nullable;
import org.ptxsmith.generator.model.Choice;
import org.ptxsmith.generator.model.Instruction;
import org.ptxsmith.generator.model.Operand;
import org.ptxsmith.generator.model.RegisterType;
import org.ptxsmith.generator.model.StateSpace;
import org.ptxsmith.generator.model.Vocabulary;

/**
 * Writes the methods that end a chain. Their words and names are identifiers, so they can stand in a format of JavaPoet,
 * which takes long over each argument.
 */
final class EndingMethods {
    private static final TypeVariableName CARRIED = TypeVariableName.get("T");

    private final Instruction instruction;
    private final String packageName;

    private final Vocabulary vocabulary;

    /** The type parameter that holds the space which the chain has named, if the classes have one. */
    private final @Nullable TypeName namedSpace;

    private final Map<ClassName, List<String>> resultRecords;

    // An instruction may have thousands of these methods, with the same few texts.
    private final Map<String, String> escaped = new HashMap<>();
    private final Map<String, String> paragraphs = new HashMap<>();
    private final Map<String, ClassName> records = new HashMap<>();

    /** Adds each record of several results that it uses to {@code resultRecords}, with its fields. */
    EndingMethods(
            Instruction instruction,
            Vocabulary vocabulary,
            String packageName,
            @Nullable TypeName namedSpace,
            Map<ClassName, List<String>> resultRecords) {
        this.instruction = instruction;
        this.packageName = packageName;
        this.vocabulary = vocabulary;
        this.namedSpace = namedSpace;
        this.resultRecords = resultRecords;
    }

    /** A method for each group, and one that takes a plain number last where no other has that signature. */
    List<MethodSpec> of(List<List<Ending>> groups) {
        Set<String> taken =
                groups.stream().map(group -> group.getFirst().erasure()).collect(toCollection(HashSet::new));
        List<MethodSpec> methods = new ArrayList<>();
        for (List<Ending> group : groups) {
            MethodSpec method = method(group);
            methods.add(method);
            plainNumber(group.getFirst(), method, taken).ifPresent(methods::add);
        }
        return methods;
    }

    private MethodSpec method(List<Ending> group) {
        Ending ending = group.getFirst();
        List<String> types = ending.types();
        String last = types.isEmpty() ? "" : types.getLast();
        MethodSpec.Builder method = MethodSpec.methodBuilder(ending.method()).addModifiers(Modifier.PUBLIC);
        StringBuilder doc = new StringBuilder(JavaNames.paragraph("Adds " + JavaNames.code(instruction.name())
                + (last.isEmpty() ? "" : " with " + JavaNames.code("." + last)) + " to the kernel."));
        doc.append(ending.choice().operands().isEmpty() ? "" : "\n");
        List<Set<StateSpace>> spaces = Ending.spaces(group);
        Operand carried = ending.carried();
        for (int i = 0; i < spaces.size(); i++) {
            Operand parameter = ending.parameters().get(i);
            String name = JavaNames.member(parameter.name());
            TypeName type =
                    spaces.get(i).isEmpty() ? ending.typed(parameter).type() : pointer(method, i, spaces.get(i));
            if (carried != null && parameter.name().equals(carried.name())) {
                method.addTypeVariable(CARRIED.withBounds(type));
                type = CARRIED;
            }
            method.addParameter(type, name);
            doc.append(paragraph("@param " + name + " " + note(parameter) + values(group, i)));
        }
        return finish(method, doc.toString(), ending, last.isEmpty() ? "chain" : "chain.with(\"" + last + "\")");
    }

    private TypeName pointer(MethodSpec.Builder method, int position, Set<StateSpace> spaces) {
        List<StateSpace> widest = spaces.stream()
                .filter(inner -> spaces.stream().noneMatch(outer -> outer.name().equals(inner.within())))
                .toList();
        boolean fixed = spaces.size() == 1 || (widest.size() == 1 && namedSpace == null);
        TypeName space = fixed ? RuntimeTypes.of(widest.getFirst()) : namedSpace;
        if (space == null) {
            TypeVariableName own = RuntimeTypes.among("S" + position, spaces, vocabulary);
            method.addTypeVariable(own);
            return ParameterizedTypeName.get(RuntimeTypes.PTR, own);
        }
        return ParameterizedTypeName.get(RuntimeTypes.PTR, WildcardTypeName.subtypeOf(space));
    }

    /** What an immediate may be, in the variants that share the method. */
    private static String values(List<Ending> group, int position) {
        Set<String> allowed = new LinkedHashSet<>();
        for (Ending ending : group) {
            if (ending.parameters().get(position) instanceof Operand.Immediate immediate) {
                for (Choice variant : ending.variants().over(immediate.values().slots())) {
                    allowed.add(immediate.values().get(variant).toString());
                }
            }
        }
        return allowed.isEmpty() ? "" : " Values: " + String.join("; or, with other modifiers, ", allowed) + ".";
    }

    private String note(Operand operand) {
        return operand.note().isEmpty()
                ? "the operand " + operand.name()
                : escaped.computeIfAbsent(operand.note(), JavaNames::javadoc);
    }

    private String paragraph(String html) {
        return paragraphs.computeIfAbsent(html, JavaNames::paragraph);
    }

    /**
     * Gives the method its result type, its Javadoc and a body that emits the chain.
     *
     * @param doc the Javadoc, up to that of the results
     * @param chain a format for JavaPoet, with a {@code $T} for each of the {@code chainTypes}
     */
    MethodSpec finish(MethodSpec.Builder method, String doc, Ending ending, String chain, Object... chainTypes) {
        List<Operand.Register> results = ending.results();
        StringBuilder emit = new StringBuilder(chain).append(".emit(").append(results.size());
        for (Operand parameter : ending.parameters()) {
            emit.append(", ").append(JavaNames.member(parameter.name()));
        }
        emit.append(")");
        List<Object> named = new ArrayList<>(List.of(chainTypes));
        if (results.isEmpty()) {
            return method.addJavadoc("$L", doc)
                    .addCode(emit + ";\n", chainTypes)
                    .build();
        }
        if (results.size() == 1) {
            return method.addJavadoc("$L", doc + paragraph("@return " + note(results.getFirst())))
                    .returns(resultType(ending, 0))
                    .addCode("return " + emit + "." + result(ending, 0, named) + ";\n", named.toArray())
                    .build();
        }
        List<String> fields = new ArrayList<>();
        StringJoiner notes = new StringJoiner(" ", "@return ", "");
        TypeName[] types = new TypeName[results.size()];
        StringJoiner values = new StringJoiner(", ");
        ClassName record = record(results);
        named.addFirst(RuntimeTypes.RESULTS);
        named.add(record);
        for (int i = 0; i < results.size(); i++) {
            fields.add(JavaNames.member(results.get(i).name()));
            notes.add(JavaNames.code(fields.get(i)) + ": " + note(results.get(i)));
            types[i] = resultType(ending, i);
            values.add("results." + result(ending, i, named));
        }
        resultRecords.put(record, fields);
        return method.addJavadoc("$L", doc + paragraph(notes.toString()))
                .returns(ParameterizedTypeName.get(record, types))
                .addCode("$T results = " + emit + ";\nreturn new $T<>(" + values + ");\n", named.toArray())
                .build();
    }

    private ClassName record(List<Operand.Register> results) {
        StringJoiner name = new StringJoiner("And");
        for (Operand.Register result : results) {
            name.add(JavaNames.type(result.name()));
        }
        return records.computeIfAbsent(name.toString(), simple -> ClassName.get(packageName, simple));
    }

    private static TypeName resultType(Ending ending, int index) {
        return index == 0 && ending.carried() != null
                ? CARRIED
                : ending.typed(ending.results().get(index)).type();
    }

    /** The format of the call that gives a result. Adds the type that it names. */
    private static String result(Ending ending, int index, List<Object> named) {
        Operand carried = index == 0 ? ending.carried() : null;
        if (carried != null) {
            return "like(0, " + JavaNames.member(carried.name()) + ")";
        }
        Ending.Typed typed = ending.typed(ending.results().get(index));
        named.add(RuntimeTypes.TYPE);
        return (typed.vector() ? "vector(" : "value(") + index + ", "
                + RuntimeTypes.constant(requireNonNull(typed.register())) + ")";
    }

    private static Optional<MethodSpec> plainNumber(Ending ending, MethodSpec method, Set<String> taken) {
        int last = method.parameters().size() - 1;
        Ending.Typed typed = last < 0 ? null : ending.typed(ending.parameters().get(last));
        RegisterType type = typed == null || typed.vector() ? null : typed.register();
        TypeName primitive = type == null ? null : primitive(type);
        if (type == null || primitive == null) {
            return Optional.empty();
        }
        String name = method.parameters().get(last).name();
        List<ParameterSpec> parameters = new ArrayList<>(method.parameters());
        parameters.set(last, ParameterSpec.builder(primitive, name).build());
        if (!taken.add(
                ending.erasure(parameters.stream().map(ParameterSpec::type).toList()))) {
            return Optional.empty();
        }
        StringBuilder call = new StringBuilder(ending.results().isEmpty() ? "" : "return ")
                .append(method.name())
                .append('(');
        parameters.subList(0, last).forEach(other -> call.append(other.name()).append(", "));
        // A number has no register type for the result to keep.
        boolean keepsNone = method.parameters().get(last).type().equals(CARRIED);
        return Optional.of(MethodSpec.methodBuilder(method.name())
                .addJavadoc("The same, with a constant for {@code " + name + "}.\n")
                .addModifiers(Modifier.PUBLIC)
                .addTypeVariables(method.typeVariables().stream()
                        .filter(variable -> !keepsNone || !variable.name().equals(CARRIED.name()))
                        .toList())
                .addParameters(parameters)
                .returns(keepsNone ? bound(method.returnType(), RuntimeTypes.of(type)) : method.returnType())
                .addCode(
                        call + "chain.constant(" + RuntimeTypes.constant(type) + ", " + name + "));\n",
                        RuntimeTypes.TYPE)
                .build());
    }

    /** A result, or a record of results, with this type in place of the carried one. */
    private static TypeName bound(TypeName result, TypeName carried) {
        if (result instanceof ParameterizedTypeName record) {
            TypeName[] fields = record.typeArguments().toArray(TypeName[]::new);
            fields[0] = carried;
            return ParameterizedTypeName.get(record.rawType(), fields);
        }
        return carried;
    }

    private static @Nullable TypeName primitive(RegisterType type) {
        return switch (type.kind()) {
            case PREDICATE -> TypeName.BOOLEAN;
            case FLOAT -> type.bits() == Float.SIZE ? TypeName.FLOAT : TypeName.DOUBLE;
            case BITS, UNSIGNED, SIGNED, FLAG ->
                type.bits() <= Integer.SIZE ? TypeName.INT : type.bits() == Long.SIZE ? TypeName.LONG : null;
            case NARROW, PACKED -> null;
        };
    }
}
