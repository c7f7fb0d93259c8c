package org.ptxsmith.generator.emit.java;

import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import com.palantir.javapoet.TypeVariableName;
import com.palantir.javapoet.WildcardTypeName;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;
import org.ptxsmith.generator.emit.OutputFile;
import org.ptxsmith.generator.model.IsaSpan;
import org.ptxsmith.generator.model.RegisterType;
import org.ptxsmith.generator.model.StateSpace;
import org.ptxsmith.generator.model.Target;
import org.ptxsmith.generator.model.Vocabulary;

/** Writes the part of the runtime that is data in the spec: register types, state spaces and targets. */
public final class RuntimeEmitter {
    /** The folder that the sources are in. */
    public static final String FOLDER = RuntimeTypes.folder(RuntimeTypes.PACKAGE);

    private RuntimeEmitter() {}

    public static List<OutputFile> emit(Vocabulary vocabulary) {
        List<RegisterType> types = vocabulary.types().values().stream()
                .filter(RegisterType::isRegister)
                .toList();
        List<TypeSpec> classes =
                new ArrayList<>(List.of(typeClass(types), spaceClass(vocabulary), targetEnum(vocabulary)));
        types.stream()
                .filter(RuntimeEmitter::isData)
                .map(RegisterType::bits)
                .distinct()
                .map(RuntimeEmitter::width)
                .forEach(classes::add);
        types.stream().map(RuntimeEmitter::register).forEach(classes::add);
        vocabulary.spaces().values().forEach(space -> classes.add(space(space, vocabulary)));
        return classes.stream()
                .map(type -> RuntimeTypes.file(RuntimeTypes.PACKAGE, type))
                .toList();
    }

    private static boolean isData(RegisterType type) {
        return type.kind() != RegisterType.Kind.PREDICATE && type.kind() != RegisterType.Kind.FLAG;
    }

    private static TypeSpec width(int bits) {
        return TypeSpec.classBuilder(RuntimeTypes.ofWidth(bits))
                .addJavadoc("Any register of $L bits, which is what a {@code .b$L} operand takes.\n", bits, bits)
                .addModifiers(Modifier.PUBLIC, Modifier.ABSTRACT)
                .superclass(RuntimeTypes.REG)
                .addMethod(MethodSpec.constructorBuilder()
                        .addParameter(RuntimeTypes.VALUE, "value")
                        .addParameter(
                                ParameterizedTypeName.get(RuntimeTypes.TYPE, WildcardTypeName.subtypeOf(Object.class)),
                                "type")
                        .addStatement("super(value, type)")
                        .build())
                .build();
    }

    private static TypeSpec register(RegisterType type) {
        TypeSpec.Builder register = TypeSpec.classBuilder(RuntimeTypes.of(type))
                .addJavadoc(
                        type.isImplicit()
                                ? "A register that holds a $L: 0 or 1.\n"
                                : "A register of the type {@code .$L}.\n",
                        type.name())
                .addModifiers(Modifier.PUBLIC, Modifier.FINAL)
                .superclass(isData(type) ? RuntimeTypes.ofWidth(type.bits()) : RuntimeTypes.REG)
                .addMethod(MethodSpec.constructorBuilder()
                        .addParameter(RuntimeTypes.VALUE, "value")
                        .addStatement("super(value, " + RuntimeTypes.constant(type) + ")", RuntimeTypes.TYPE)
                        .build());
        if (type.kind() == RegisterType.Kind.PREDICATE) {
            register.addSuperinterface(RuntimeTypes.CONDITION);
        }
        return register.build();
    }

    private static TypeSpec typeClass(List<RegisterType> types) {
        TypeVariableName register = TypeVariableName.get("T", RuntimeTypes.REG);
        ClassName kind = RuntimeTypes.TYPE.nestedClass("Kind");
        TypeSpec.Builder kinds = TypeSpec.enumBuilder(kind)
                .addJavadoc("What the bits of a type mean.\n")
                .addModifiers(Modifier.PUBLIC);
        Stream.of(RegisterType.Kind.values()).forEach(each -> kinds.addEnumConstant(each.name()));
        MethodSpec.Builder create = MethodSpec.methodBuilder("create")
                .addJavadoc("Each case returns an Object by itself, so the JVM loads only the classes in use.\n")
                .addModifiers(Modifier.PRIVATE)
                .returns(Object.class)
                .addParameter(RuntimeTypes.VALUE, "value")
                .beginControlFlow("switch (name)");
        TypeSpec.Builder type = TypeSpec.classBuilder(RuntimeTypes.TYPE)
                .addJavadoc("A register type of PTX, whose registers have the class {@code T}.\n")
                .addModifiers(Modifier.PUBLIC, Modifier.FINAL)
                .addTypeVariable(register)
                .addType(kinds.build());
        for (RegisterType each : types) {
            create.addStatement("case $S: return new $T(value)", each.name(), RuntimeTypes.of(each));
            type.addField(constant(ParameterizedTypeName.get(RuntimeTypes.TYPE, RuntimeTypes.of(each)), each.name())
                    .addJavadoc("The type of {@link $T}.\n", RuntimeTypes.of(each))
                    .initializer(
                            "new $T<>($S, $L, $T.$L)", RuntimeTypes.TYPE, each.name(), each.bits(), kind, each.kind())
                    .build());
        }
        create.addStatement("default: throw new $T(name)", AssertionError.class).endControlFlow();
        return withFields(
                        type,
                        field(String.class, "name"),
                        field(int.class, "bits"),
                        ParameterSpec.builder(kind, "kind").build())
                .addMethod(getter(int.class, "bits", "Returns the width of a register."))
                .addMethod(getter(kind, "kind", "Returns what the bits mean."))
                .addMethod(MethodSpec.methodBuilder("bytes")
                        .addJavadoc("Returns the size of a value in memory, which is 1 for a predicate.\n")
                        .addModifiers(Modifier.PUBLIC)
                        .returns(int.class)
                        .addStatement("return (bits + 7) / 8")
                        .build())
                .addMethod(MethodSpec.methodBuilder("wrap")
                        .addAnnotation(AnnotationSpec.builder(SuppressWarnings.class)
                                .addMember("value", "$S", "unchecked")
                                .build())
                        .returns(register)
                        .addParameter(RuntimeTypes.VALUE, "value")
                        .addStatement("return (T) create(value)")
                        .build())
                .addMethod(create.build())
                .build();
    }

    private static TypeSpec spaceClass(Vocabulary vocabulary) {
        TypeSpec.Builder type = TypeSpec.classBuilder(RuntimeTypes.SPACE)
                .addJavadoc(
                        "A state space. Each has a subclass, which is the type argument of its {@link $T}.\n",
                        RuntimeTypes.PTR)
                .addModifiers(Modifier.PUBLIC, Modifier.ABSTRACT);
        for (StateSpace space : vocabulary.spaces().values()) {
            int bits = space.carrier().constraint().equals("l") ? Long.SIZE : Integer.SIZE;
            type.addField(constant(RuntimeTypes.of(space), space.name())
                    .addJavadoc("The $L space.\n", space.name().replace('_', ' '))
                    .initializer(
                            "new $T($S, $L, $S, $S)",
                            RuntimeTypes.of(space),
                            space.name(),
                            bits,
                            Objects.requireNonNullElse(space.within(), space.name()),
                            space.words().isEmpty() ? "" : space.words().getFirst())
                    .build());
            type.addType(TypeSpec.interfaceBuilder(RuntimeTypes.allBut(space))
                    .addJavadoc("Rules out {@link $T}, for an instruction that lacks it.\n", RuntimeTypes.of(space))
                    .addModifiers(Modifier.PUBLIC)
                    .build());
        }
        return withFields(type, spaceFields())
                .addMethod(getter(int.class, "bits", "Returns the width of an address."))
                .addMethod(getter(String.class, "word", "Returns the modifier that names it, or an empty string."))
                .addMethod(getter(
                        String.class,
                        "within",
                        "Returns the name of the widest space in which this one's addresses are valid."))
                .build();
    }

    private static ParameterSpec[] spaceFields() {
        return new ParameterSpec[] {
            field(String.class, "name"),
            field(int.class, "bits"),
            field(String.class, "within"),
            field(String.class, "word")
        };
    }

    private static TypeSpec space(StateSpace space, Vocabulary vocabulary) {
        StateSpace wider = space.within() == null ? null : vocabulary.spaces().get(space.within());
        return TypeSpec.classBuilder(RuntimeTypes.of(space))
                .addJavadoc("The $L state space.\n", space.name().replace('_', ' '))
                .addModifiers(Modifier.PUBLIC)
                .superclass(wider == null ? RuntimeTypes.SPACE : RuntimeTypes.of(wider))
                // A subclass inherits these, so a space does not rule out those that lie within it.
                .addSuperinterfaces(vocabulary.spaces().values().stream()
                        .filter(other -> !other.equals(space) && !space.name().equals(other.within()))
                        .map(RuntimeTypes::allBut)
                        .toList())
                .addMethod(MethodSpec.constructorBuilder()
                        .addParameters(List.of(spaceFields()))
                        .addStatement("super(name, bits, within, word)")
                        .build())
                .build();
    }

    private static TypeSpec targetEnum(Vocabulary vocabulary) {
        TypeSpec.Builder type = TypeSpec.enumBuilder(RuntimeTypes.TARGET)
                .addJavadoc("A {@code .target} of PTX. They stand in rising order.\n")
                .addModifiers(Modifier.PUBLIC);
        for (Target target : vocabulary.targets()) {
            IsaSpan life = target.life();
            type.addEnumConstant(
                    JavaNames.constant(target.name()),
                    TypeSpec.anonymousClassBuilder(
                                    "$S, $L, $L, $L",
                                    target.name(),
                                    target.code(),
                                    life.from().code(),
                                    life.until().code())
                            .addJavadoc("Since PTX ISA $L.\n", life.from())
                            .build());
        }
        return withFields(
                        type,
                        field(String.class, "name"),
                        field(int.class, "code"),
                        field(int.class, "firstIsa"),
                        field(int.class, "endIsa"))
                .addMethod(getter(int.class, "code", "Returns 900 for sm_90, 1001 for sm_100f and 1002 for sm_100a."))
                .addMethod(getter(int.class, "firstIsa", "Returns the ISA version that introduced it: 708 for 7.8."))
                .addMethod(getter(int.class, "endIsa", "Returns the first ISA version that no longer has it, or 9999."))
                .build();
    }

    private static FieldSpec.Builder constant(TypeName type, String name) {
        return FieldSpec.builder(type, JavaNames.constant(name), Modifier.PUBLIC, Modifier.STATIC, Modifier.FINAL);
    }

    private static ParameterSpec field(Class<?> type, String name) {
        return ParameterSpec.builder(type, name).build();
    }

    private static MethodSpec getter(Class<?> type, String name, String javadoc) {
        return getter(TypeName.get(type), name, javadoc);
    }

    private static MethodSpec getter(TypeName type, String name, String javadoc) {
        return MethodSpec.methodBuilder(name)
                .addJavadoc("$L\n", javadoc)
                .addModifiers(Modifier.PUBLIC)
                .returns(type)
                .addStatement("return $L", name)
                .build();
    }

    /** Adds the fields, a constructor that sets them, and a {@code toString} that gives the field {@code name}. */
    private static TypeSpec.Builder withFields(TypeSpec.Builder type, ParameterSpec... fields) {
        MethodSpec.Builder constructor = MethodSpec.constructorBuilder();
        for (ParameterSpec field : fields) {
            type.addField(field.type(), field.name(), Modifier.PRIVATE, Modifier.FINAL);
            constructor.addParameter(field).addStatement("this.$N = $N", field, field);
        }
        return type.addMethod(constructor.build())
                .addMethod(MethodSpec.methodBuilder("toString")
                        .addAnnotation(Override.class)
                        .addModifiers(Modifier.PUBLIC)
                        .returns(String.class)
                        .addStatement("return name")
                        .build());
    }
}
