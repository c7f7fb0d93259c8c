package org.ptxsmith.generator.emit.java;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import com.palantir.javapoet.TypeVariableName;
import com.palantir.javapoet.WildcardTypeName;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;

/** Writes the part of the class {@code Ptx} that does not depend on the spec. */
final class PtxClass {
    private static final String FUNCTION_DOC = """
            Returns a function, which a device can map over arrays and a kernel can call. The types of its inputs come
            first, then what it returns.
            """;

    private PtxClass() {}

    static TypeSpec.Builder start(ClassName ptx) {
        TypeSpec.Builder type = TypeSpec.classBuilder(ptx)
                .addJavadoc("""
                        Builds a kernel. Each instruction starts a chain that reads like its spelling, and ends in the
                        last type with the operands, or in {@code emit(...)} where there is no type.
                        """)
                .addModifiers(Modifier.PUBLIC, Modifier.FINAL)
                .superclass(RuntimeTypes.KERNEL_BUILDER)
                .addMethod(MethodSpec.constructorBuilder()
                        .addModifiers(Modifier.PRIVATE)
                        .addParameter(RuntimeTypes.BODY, "body")
                        .addStatement("super(body)")
                        .build())
                .addMethod(kernel(ptx));
        List<String> inputs = List.of("a", "b", "c", "d");
        for (int count = 1; count <= inputs.size(); count++) {
            type.addMethod(typedFunction(ptx, inputs.subList(0, count)));
        }
        return type.addMethod(function(ptx));
    }

    private static MethodSpec kernel(ClassName ptx) {
        return factory("kernel", """
                        Returns the kernel that the code builds.

                        @throws IllegalArgumentException if a call breaks a rule of its instruction
                        @throws IllegalStateException if a chain is left unfinished
                        """)
                .returns(RuntimeTypes.KERNEL)
                .addParameter(String.class, "name")
                .addParameter(ParameterizedTypeName.get(ClassName.get(Consumer.class), ptx), "code")
                .addStatement("return build(new $T(entry(name)), code)", ptx)
                .build();
    }

    private static MethodSpec typedFunction(ClassName ptx, List<String> inputs) {
        MethodSpec.Builder method = factory("function", FUNCTION_DOC);
        List<String> names = Stream.concat(inputs.stream(), Stream.of("result")).toList();
        List<TypeName> variables = new ArrayList<>();
        for (String name : names) {
            TypeVariableName variable =
                    TypeVariableName.get(JavaNames.constant(name.substring(0, 1)), RuntimeTypes.REG);
            variables.add(variable);
            method.addTypeVariable(variable).addParameter(ParameterizedTypeName.get(RuntimeTypes.TYPE, variable), name);
        }
        ClassName function = RuntimeTypes.FUNCTION.nestedClass("Of" + inputs.size());
        TypeName code = ParameterizedTypeName.get(
                RuntimeTypes.FUNCTION.nestedClass("Code" + inputs.size()),
                Stream.concat(Stream.of(ptx), variables.stream()).toArray(TypeName[]::new));
        return method.addParameter(code, "code")
                .returns(ParameterizedTypeName.get(function, variables.toArray(TypeName[]::new)))
                .addStatement("return new $T<>($T::new, $L, code)", function, ptx, String.join(", ", names))
                .build();
    }

    private static MethodSpec function(ClassName ptx) {
        TypeName types = ParameterizedTypeName.get(
                ClassName.get(List.class),
                ParameterizedTypeName.get(RuntimeTypes.TYPE, WildcardTypeName.subtypeOf(Object.class)));
        return factory("function", FUNCTION_DOC)
                .returns(RuntimeTypes.FUNCTION)
                .addParameter(types, "inputs")
                .addParameter(types, "results")
                .addParameter(ParameterizedTypeName.get(RuntimeTypes.FUNCTION.nestedClass("Code"), ptx), "code")
                .addStatement("return new $T($T::new, inputs, results, code)", RuntimeTypes.FUNCTION, ptx)
                .build();
    }

    private static MethodSpec.Builder factory(String name, String javadoc) {
        return MethodSpec.methodBuilder(name).addJavadoc(javadoc).addModifiers(Modifier.PUBLIC, Modifier.STATIC);
    }
}
