package org.ptxsmith.generator.emit.java;

import static java.util.stream.Collectors.joining;
import static javax.lang.model.element.Modifier.FINAL;
import static javax.lang.model.element.Modifier.PRIVATE;
import static javax.lang.model.element.Modifier.STATIC;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import java.lang.invoke.MethodHandle;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.ptxsmith.generator.emit.OutputFile;
import org.ptxsmith.generator.model.HostLibrary;
import org.ptxsmith.generator.model.HostLibrary.Scalar;
import org.ptxsmith.generator.model.HostLibrary.Variable;
import org.ptxsmith.generator.model.IsaVersion;
import org.ptxsmith.generator.model.Spec;
import org.ptxsmith.generator.model.Vocabulary;

/** Writes a class for each host library and each of its structs. They stand beside the runtime's {@code Library}. */
public final class HostEmitter {
    private static final String PACKAGE = "org.ptxsmith.runtime.cuda";

    /** The folder that the sources are in. */
    public static final String FOLDER = RuntimeTypes.folder(PACKAGE);

    private static final ClassName LIBRARY = ClassName.get(PACKAGE, "Library");
    private static final ClassName SEGMENT = foreign("MemorySegment");
    private static final ClassName LAYOUT = foreign("MemoryLayout");

    private HostEmitter() {}

    public static List<OutputFile> emit(Spec spec) {
        List<TypeSpec> classes = new ArrayList<>(List.of(toolkits(spec.vocabulary())));
        for (HostLibrary library : spec.libraries()) {
            classes.add(library(library));
            library.structs().forEach(struct -> classes.add(struct(struct, library.header())));
        }
        return classes.stream().map(type -> RuntimeTypes.file(PACKAGE, type)).toList();
    }

    /** The generator's own Java version does not have these classes. */
    private static ClassName foreign(String name) {
        return ClassName.get("java.lang.foreign", name);
    }

    private static TypeSpec.Builder holder(String name) {
        return TypeSpec.classBuilder(name)
                .addModifiers(FINAL)
                .addMethod(MethodSpec.constructorBuilder().addModifiers(PRIVATE).build());
    }

    private static TypeSpec library(HostLibrary library) {
        TypeSpec.Builder type = holder(library.name())
                .addJavadoc("$L Each function is bound when it is first called.\n", library.summary())
                .addField(FieldSpec.builder(LIBRARY, "LIBRARY", STATIC, FINAL)
                        .initializer(
                                "$T.open($S,$W$T.of($L),$W$T.of($L))",
                                LIBRARY,
                                library.property(),
                                List.class,
                                strings(library.linuxFiles()),
                                List.class,
                                strings(library.windowsFiles()))
                        .build());
        for (HostLibrary.Enumeration enumeration : library.enums()) {
            enumeration
                    .constants()
                    .forEach((name, value) -> type.addField(FieldSpec.builder(int.class, name, STATIC, FINAL)
                            .initializer("$L", value)
                            .build()));
        }
        type.addMethod(statusName(library.status()));
        for (HostLibrary.Function function : library.functions()) {
            String handle = capitalised(function.name());
            type.addMethod(downcall(function, handle, library.status())).addType(handle(function, handle));
        }
        return type.build();
    }

    private static CodeBlock strings(List<String> texts) {
        return texts.stream().map(text -> CodeBlock.of("$S", text)).collect(CodeBlock.joining(",$W"));
    }

    private static String capitalised(String name) {
        return name.substring(0, 1).toUpperCase(Locale.ROOT) + name.substring(1);
    }

    private static MethodSpec statusName(HostLibrary.Enumeration status) {
        CodeBlock.Builder cases = CodeBlock.builder();
        status.constants().keySet().forEach(name -> cases.add("case $L -> $S;\n", name, name));
        return MethodSpec.methodBuilder("nameOf")
                .addJavadoc("Returns the name of a {@code $L}, without a call to the library.\n", status.name())
                .addModifiers(STATIC)
                .returns(String.class)
                .addParameter(int.class, "status")
                .addCode("return switch (status) {\n$>$Ldefault -> $S + status;\n$<};\n", cases.build(), "error ")
                .build();
    }

    private static MethodSpec downcall(HostLibrary.Function function, String handle, HostLibrary.Enumeration status) {
        List<Variable> parameters = function.parameters();
        MethodSpec.Builder method = MethodSpec.methodBuilder(function.name())
                .addJavadoc(
                        "{@code $L $L($L)}\n",
                        status.name(),
                        function.symbols().getFirst(),
                        parameters.stream()
                                .map(parameter -> parameter.type() + " " + parameter.name())
                                .collect(joining(", ")))
                .addModifiers(STATIC)
                .returns(int.class);
        parameters.forEach(parameter -> method.addParameter(javaType(parameter.scalar()), parameter.name()));
        return method.beginControlFlow("try")
                .addStatement(
                        "return (int) $L.HANDLE.invokeExact($L)",
                        handle,
                        parameters.stream().map(Variable::name).collect(joining(", ")))
                .nextControlFlow("catch ($T thrown)", Throwable.class)
                .addStatement("throw $T.unchecked(thrown)", LIBRARY)
                .endControlFlow()
                .build();
    }

    /** A class of its own makes the handle lazy, and still a constant for the JIT compiler. */
    private static TypeSpec handle(HostLibrary.Function function, String name) {
        CodeBlock.Builder binding = CodeBlock.builder()
                .add(
                        "LIBRARY.$L($T.of($L)",
                        function.trivial() ? "bindTrivial" : "bind",
                        List.class,
                        strings(function.symbols()));
        function.parameters().forEach(parameter -> binding.add(",$W$L", layout(parameter.scalar())));
        return TypeSpec.classBuilder(name)
                .addModifiers(PRIVATE, STATIC, FINAL)
                .addField(FieldSpec.builder(MethodHandle.class, "HANDLE", STATIC, FINAL)
                        .initializer(binding.add(")").build())
                        .build())
                .build();
    }

    private static TypeSpec struct(HostLibrary.Struct struct, String header) {
        TypeSpec.Builder type =
                holder(struct.name()).addJavadoc("The struct of $L, with the fields that are used.\n", header);
        List<CodeBlock> members = new ArrayList<>();
        int end = 0;
        for (HostLibrary.Field field : struct.fields()) {
            Variable variable = field.variable();
            pad(members, field.offset() - end);
            members.add(CodeBlock.of("$L.withName($S)", layout(variable.scalar()), variable.name()));
            end = field.offset() + variable.scalar().bytes();
            type.addMethod(setter(field));
        }
        pad(members, struct.size() - end);
        return type.addField(FieldSpec.builder(LAYOUT, "LAYOUT", STATIC, FINAL)
                        .initializer(
                                "$T.structLayout(\n$>$>$L)\n.withByteAlignment($L)$<$<",
                                LAYOUT,
                                CodeBlock.join(members, ",\n"),
                                struct.alignment())
                        .build())
                .build();
    }

    private static void pad(List<CodeBlock> members, int bytes) {
        if (bytes > 0) {
            members.add(CodeBlock.of("$T.paddingLayout($L)", LAYOUT, bytes));
        }
    }

    private static MethodSpec setter(HostLibrary.Field field) {
        Variable variable = field.variable();
        String name = List.of(variable.name().split("\\.", -1)).stream()
                .map(HostEmitter::capitalised)
                .collect(joining("", "set", ""));
        return MethodSpec.methodBuilder(name)
                .addJavadoc("{@code $L $L}\n", variable.type(), variable.name())
                .addModifiers(STATIC)
                .addParameter(SEGMENT, "struct")
                .addParameter(javaType(variable.scalar()), "value")
                .addStatement("struct.set($L, $L, value)", layout(variable.scalar()), field.offset())
                .build();
    }

    private static TypeName javaType(Scalar scalar) {
        return switch (scalar) {
            case BYTE -> TypeName.BYTE;
            case INT -> TypeName.INT;
            case LONG -> TypeName.LONG;
            case FLOAT -> TypeName.FLOAT;
            case POINTER -> SEGMENT;
        };
    }

    private static CodeBlock layout(Scalar scalar) {
        return CodeBlock.of("$T.$L", foreign("ValueLayout"), scalar == Scalar.POINTER ? "ADDRESS" : "JAVA_" + scalar);
    }

    private static TypeSpec toolkits(Vocabulary vocabulary) {
        CodeBlock.Builder cases = CodeBlock.builder();
        vocabulary
                .toolkits()
                .forEach((isa, cuda) -> IsaVersion.parse(cuda)
                        .ifPresent(toolkit -> cases.add(
                                "case $L -> $L;\n", isa.code(), toolkit.major() * 1000 + toolkit.minor() * 10)));
        return holder("Toolkits")
                .addJavadoc("Which CUDA version reads which PTX.\n")
                .addMethod(MethodSpec.methodBuilder("firstWith")
                        .addJavadoc("Returns 11080, as the driver numbers CUDA 11.8, for 708, which is PTX ISA 7.8.\n")
                        .addModifiers(STATIC)
                        .returns(int.class)
                        .addParameter(int.class, "isa")
                        .addCode("return switch (isa) {\n$>$Ldefault -> 0;\n$<};\n", cases.build())
                        .build())
                .build();
    }
}
