package org.ptxsmith.generator.emit.java;

import static java.util.stream.Collectors.toSet;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.JavaFile;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import com.palantir.javapoet.TypeVariableName;
import com.palantir.javapoet.WildcardTypeName;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.ptxsmith.generator.emit.OutputFile;
import org.ptxsmith.generator.model.Operand;
import org.ptxsmith.generator.model.RegisterType;
import org.ptxsmith.generator.model.StateSpace;
import org.ptxsmith.generator.model.Vocabulary;

/** The classes of the runtime, as generated code names them. */
final class RuntimeTypes {
    static final String PACKAGE = "org.ptxsmith.runtime";

    /** JavaPoet takes long to check a name and to spell a type for comparing it, so each is made once. */
    private static final Map<String, ClassName> CLASSES = new ConcurrentHashMap<>();

    private static final Map<String, ClassName> REGISTERS = new ConcurrentHashMap<>();
    private static final Map<String, TypeName> VECTORS = new ConcurrentHashMap<>();

    static final ClassName BODY = named("Body");
    static final ClassName CHAIN = named("Chain");
    static final ClassName CONDITION = named("Condition");
    static final ClassName FUNCTION = named("PtxFunction");
    static final ClassName KERNEL = named("Kernel");
    static final ClassName KERNEL_BUILDER = named("KernelBuilder");
    static final ClassName PTR = named("Ptr");
    static final ClassName REG = named("Reg");
    static final ClassName RESULTS = named("Results");
    static final ClassName SPACE = named("Space");
    static final ClassName TARGET = named("Target");
    static final ClassName TYPE = named("Type");
    static final ClassName VALUE = named("Value");
    static final ClassName VEC = named("Vec");
    static final TypeName ANY_PTR = ParameterizedTypeName.get(PTR, WildcardTypeName.subtypeOf(Object.class));

    private RuntimeTypes() {}

    private static ClassName named(String name) {
        return CLASSES.computeIfAbsent(name, _ -> ClassName.get(PACKAGE, name));
    }

    static ClassName table(String name, String... nested) {
        return CLASSES.computeIfAbsent(
                "table." + name + String.join(".", nested), _ -> ClassName.get(PACKAGE + ".table", name, nested));
    }

    static ClassName of(RegisterType type) {
        return REGISTERS.computeIfAbsent(type.heldAs(), name -> named(JavaNames.type(name)));
    }

    static ClassName of(StateSpace space) {
        return named(JavaNames.type(space.name()));
    }

    /** The interface of every space whose addresses are not addresses of this one. */
    static ClassName allBut(StateSpace space) {
        return SPACE.nestedClass("Not" + JavaNames.type(space.name()));
    }

    /** A type variable that stands for just these spaces, and those that lie within them. */
    static TypeVariableName among(String name, Set<StateSpace> spaces, Vocabulary vocabulary) {
        Set<String> names = spaces.stream().map(StateSpace::name).collect(toSet());
        Stream<ClassName> others = vocabulary.spaces().values().stream()
                .filter(space -> !space.isAdded())
                .filter(space -> !names.contains(space.name()) && !names.contains(space.within()))
                .map(RuntimeTypes::allBut);
        return TypeVariableName.get(
                name, Stream.concat(Stream.of(SPACE), others).toArray(TypeName[]::new));
    }

    static ClassName of(Operand.Symbol.Kind kind) {
        return named("Symbol").nestedClass(JavaNames.type(kind.name()));
    }

    /** The class of all registers of a width. */
    static ClassName ofWidth(int bits) {
        return named("Reg" + bits);
    }

    static TypeName vector(TypeName element, boolean orSubtype) {
        return VECTORS.computeIfAbsent(
                element + " " + orSubtype,
                _ -> ParameterizedTypeName.get(VEC, orSubtype ? WildcardTypeName.subtypeOf(element) : element));
    }

    /** The format of a constant of {@link #TYPE}, which is its argument. */
    static String constant(RegisterType type) {
        return "$T." + JavaNames.constant(type.heldAs());
    }

    /** A source file with the banner. */
    static OutputFile file(String packageName, TypeSpec type) {
        JavaFile file = JavaFile.builder(packageName, type)
                .addFileComment("$L", OutputFile.BANNER)
                .skipJavaLangImports(true)
                .indent("    ")
                .build();
        return new OutputFile(folder(packageName) + "/" + type.name() + ".java", file.toString());
    }

    static String folder(String packageName) {
        return "java/" + packageName.replace('.', '/');
    }
}
