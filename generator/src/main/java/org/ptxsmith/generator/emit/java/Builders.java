package org.ptxsmith.generator.emit.java;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.partitioningBy;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import com.palantir.javapoet.TypeVariableName;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;
import org.ptxsmith.generator.model.Instruction;
import org.ptxsmith.generator.model.Operand;
import org.ptxsmith.generator.model.Slot;
import org.ptxsmith.generator.model.StateSpace;
import org.ptxsmith.generator.model.Vocabulary;

/** Writes the builder classes of one instruction. */
final class Builders {
    private static final TypeVariableName SPACE = TypeVariableName.get("S", RuntimeTypes.SPACE);
    private static final TypeVariableName SELF = TypeVariableName.get("Self");

    private final Instruction instruction;
    private final Vocabulary vocabulary;
    private final Chains chains;
    private final ClassName first;
    private final EndingMethods endings;

    /** Whether the classes have the state space that the chain has named as a type parameter. */
    private final boolean tracksSpace;

    /** The modifiers that leave the class of a chain as it is go into a base class, if there are several classes. */
    private final List<String> inherited;

    /** The modifiers that are no steps between classes, and that each class has a method for. */
    private final List<String> repeated;

    private final List<Character> selectorLetters;

    /** The results that may be sinks, by their names. */
    private final Map<String, List<Operand.Register>> sinks;

    private final IdentityHashMap<Chains.State, ClassName> names = new IdentityHashMap<>();

    /** The spaces of the addresses that may be in more than one. */
    private final Set<StateSpace> openSpaces = new HashSet<>();

    Builders(
            Instruction instruction,
            Vocabulary vocabulary,
            String packageName,
            Map<ClassName, List<String>> resultRecords) {
        this.instruction = instruction;
        this.vocabulary = vocabulary;
        this.chains = new Chains(instruction);
        this.first = ClassName.get(packageName, JavaNames.type(instruction.name()));
        for (Chains.State state : chains.all()) {
            for (List<Ending> group : state.endings()) {
                for (Set<StateSpace> spaces : Ending.spaces(group)) {
                    openSpaces.addAll(spaces.size() > 1 ? spaces : Set.of());
                }
            }
        }
        this.tracksSpace = !openSpaces.isEmpty()
                && instruction.forms().stream()
                        .allMatch(form -> form.slotsWhere(Slot::isSpace).size() <= 1);
        this.endings =
                new EndingMethods(instruction, vocabulary, packageName, tracksSpace ? SPACE : null, resultRecords);
        Map<Boolean, List<String>> modifiers = instruction.modifiers().stream()
                .filter(word -> !vocabulary.types().containsKey(word)
                        && !chains.deciding().contains(word))
                .collect(partitioningBy(
                        word -> chains.all().size() > 1 && trackedSpace(word).isEmpty()));
        this.inherited = requireNonNull(modifiers.get(true));
        this.repeated = requireNonNull(modifiers.get(false));
        this.selectorLetters = results()
                .flatMap(result -> result.decoration().selectors().stream())
                .map(selector -> selector.charAt(0))
                .distinct()
                .toList();
        this.sinks = results()
                .filter(result -> result.decoration().sink())
                .collect(groupingBy(Operand::name, TreeMap::new, Collectors.toList()));
    }

    /** The method of {@code Ptx} that starts a chain. */
    MethodSpec starter(CodeBlock table) {
        return MethodSpec.methodBuilder(JavaNames.member(instruction.name()))
                .addJavadoc("$L", JavaNames.paragraph(JavaNames.javadoc(instruction.summary())))
                .addModifiers(Modifier.PUBLIC)
                // With nothing to infer it from, the compiler takes the bounds themselves for the space.
                .addTypeVariables(
                        tracksSpace ? List.of(RuntimeTypes.among(SPACE.name(), openSpaces, vocabulary)) : List.of())
                .returns(typeOf(chains.start(), SPACE))
                .addCode(returnNew(chains.start(), "start($L)", table))
                .build();
    }

    /** The first class with the later ones inside it and, if there are several, a base class with the other modifiers. */
    List<TypeSpec> classes() {
        TypeSpec.Builder outer = builder(chains.start()).addJavadoc("$L", Javadocs.of(instruction));
        for (Chains.State state : chains.later()) {
            String example = state.path().stream()
                    .map(step -> "." + step.method() + "()")
                    .collect(joining());
            outer.addType(builder(state)
                    .addModifiers(Modifier.STATIC)
                    .addJavadoc(
                            "$L",
                            JavaNames.paragraph("A chain such as "
                                    + JavaNames.code(JavaNames.member(instruction.name()) + "()" + example) + "."))
                    .build());
        }
        return hasBase() ? List.of(outer.build(), base()) : List.of(outer.build());
    }

    private boolean hasBase() {
        return !inherited.isEmpty();
    }

    private ClassName baseName() {
        return first.peerClass(first.simpleName() + "Modifiers");
    }

    private Optional<StateSpace> trackedSpace(String word) {
        return vocabulary.spaceOf(word).filter(_ -> tracksSpace);
    }

    private TypeSpec base() {
        TypeSpec.Builder base = TypeSpec.classBuilder(baseName())
                .addJavadoc("The modifiers that every chain of {@link $T} takes.\n", first)
                .addModifiers(Modifier.PUBLIC, Modifier.ABSTRACT)
                .addTypeVariable(SELF);
        withChain(base, Modifier.FINAL);
        base.addMethod(MethodSpec.methodBuilder("next")
                .addModifiers(Modifier.ABSTRACT)
                .returns(SELF)
                .addParameter(RuntimeTypes.CHAIN, "longer")
                .build());
        inherited.forEach(word -> base.addMethod(modifier(word)
                .returns(SELF)
                .addCode("return next(chain.with(\"" + word + "\"));\n")
                .build()));
        return base.build();
    }

    private static void withChain(TypeSpec.Builder type, Modifier... modifiers) {
        type.addField(RuntimeTypes.CHAIN, "chain", modifiers)
                .addMethod(MethodSpec.constructorBuilder()
                        .addParameter(RuntimeTypes.CHAIN, "chain")
                        .addStatement("this.chain = chain")
                        .build());
    }

    private TypeSpec.Builder builder(Chains.State state) {
        TypeSpec.Builder type = TypeSpec.classBuilder(nameOf(state)).addModifiers(Modifier.PUBLIC, Modifier.FINAL);
        if (tracksSpace) {
            type.addTypeVariable(SPACE);
        }
        if (hasBase()) {
            type.superclass(ParameterizedTypeName.get(baseName(), typeOf(state, SPACE)))
                    .addMethod(MethodSpec.constructorBuilder()
                            .addParameter(RuntimeTypes.CHAIN, "chain")
                            .addStatement("super(chain)")
                            .build())
                    .addMethod(MethodSpec.methodBuilder("next")
                            .addAnnotation(Override.class)
                            .returns(typeOf(state, SPACE))
                            .addParameter(RuntimeTypes.CHAIN, "longer")
                            .addCode(returnNew(state, "longer"))
                            .build());
        } else {
            withChain(type, Modifier.PRIVATE, Modifier.FINAL);
        }
        repeated.forEach(word -> type.addMethod(step(new Step(Step.Kind.MODIFIER, word), state)));
        state.next().forEach((step, next) -> type.addMethod(step(step, next)));
        selectorLetters.forEach(letter -> type.addMethod(into(letter, state)));
        sinks.forEach((name, results) -> type.addMethod(sink(name, results, state)));
        return type.addMethods(endings.of(state.endings()));
    }

    private Stream<Operand.Register> results() {
        return instruction.forms().stream()
                .flatMap(form -> form.operands().stream())
                .flatMap(operand ->
                        operand instanceof Operand.Register register && register.direction() == Operand.Direction.OUT
                                ? Stream.of(register)
                                : Stream.empty());
    }

    private MethodSpec sink(String name, List<Operand.Register> results, Chains.State state) {
        boolean vector = results.stream()
                .flatMap(result -> result.count().distinct().stream())
                .anyMatch(count -> count != Operand.Register.SCALAR);
        MethodSpec.Builder method = MethodSpec.methodBuilder(JavaNames.sink(name))
                .addJavadoc(
                        "Writes {@code _} for the result {@code $L}$L. What is returned in its place cannot be read.\n",
                        name,
                        vector ? ", or for these elements of a vector" : "")
                .addModifiers(Modifier.PUBLIC)
                .returns(typeOf(state, SPACE));
        if (vector) {
            method.addParameter(int[].class, "elements").varargs();
        }
        return method.addCode(returnNew(state, "chain.sink($S$L)", name, vector ? ", elements" : ""))
                .build();
    }

    private MethodSpec into(char letter, Chains.State state) {
        return MethodSpec.methodBuilder(JavaNames.into(letter))
                .addJavadoc("Gives the result a selector: the indices 1 and 0 give {@code d.$L10}.\n", letter)
                .addModifiers(Modifier.PUBLIC)
                .returns(typeOf(state, SPACE))
                .addParameter(int[].class, "indices")
                .varargs()
                .addCode(returnNew(state, "chain.into('$L', indices)", letter))
                .build();
    }

    private MethodSpec step(Step step, Chains.State next) {
        MethodSpec.Builder method = switch (step.kind()) {
            case MODIFIER, TYPE -> modifier(step.word());
            case TAG -> named(step.word()).addJavadoc("Picks the form that has this name.\n");
            case RESULT -> named(step.word()).addJavadoc("Asks for the optional result.\n");
        };
        String chain = switch (step.kind()) {
            case MODIFIER, TYPE -> "chain.with(\"" + step.word() + "\")";
            case TAG -> "chain.tagged(\"" + step.word() + "\")";
            case RESULT -> "chain";
        };
        TypeName space =
                trackedSpace(step.word()).<TypeName>map(RuntimeTypes::of).orElse(SPACE);
        return method.returns(typeOf(next, space))
                .addCode(returnNew(next, chain))
                .build();
    }

    private static MethodSpec.Builder modifier(String word) {
        return named(word).addJavadoc("Adds {@code ." + word + "}.\n");
    }

    private static MethodSpec.Builder named(String word) {
        return MethodSpec.methodBuilder(JavaNames.member(word)).addModifiers(Modifier.PUBLIC);
    }

    private ClassName nameOf(Chains.State state) {
        return state.path().isEmpty()
                ? first
                : names.computeIfAbsent(
                        state,
                        _ -> first.nestedClass("After"
                                + JavaNames.type(
                                        state.path().stream().map(Step::word).collect(joining(".")))));
    }

    private TypeName typeOf(Chains.State state, TypeName space) {
        return tracksSpace ? ParameterizedTypeName.get(nameOf(state), space) : nameOf(state);
    }

    /** The statement that returns a builder for the chain, which is a format with these arguments. */
    private CodeBlock returnNew(Chains.State state, String chain, Object... arguments) {
        List<Object> all = new ArrayList<>(List.of(nameOf(state)));
        Collections.addAll(all, arguments);
        return CodeBlock.of((tracksSpace ? "return new $T<>(" : "return new $T(") + chain + ");\n", all.toArray());
    }
}
