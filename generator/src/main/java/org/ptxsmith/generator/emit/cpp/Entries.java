package org.ptxsmith.generator.emit.cpp;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * The overloads that callers see. Where an instruction has few signatures, each has its own, with named parameters.
 * Otherwise one overload takes all that pass their arguments alike, since declarations are what makes a header slow.
 *
 * <p>Scalars go by value: nvcc refuses a reference to a {@code constexpr} variable. So an overload must tell them from
 * arrays, which would decay, and from results.
 */
final class Entries {
    /** An overload as the template writes it. */
    public record View(List<String> templateParameters, List<String> parameters, List<String> arguments) {}

    private enum Passing {
        VALUE,
        GUARD,
        RESULT,
        /** An array or a struct, where no signature has a scalar. */
        VECTOR,
        /** An array or a list in braces. Another overload takes a struct by value. */
        ARRAY
    }

    private static final int FEW_SIGNATURES = 3;
    private static final int FEW_VECTORS = 1;

    private final List<Signature> signatures;
    private final boolean named;

    private Entries(List<Signature> all) {
        Map<List<String>, Signature> distinct = new LinkedHashMap<>();
        all.forEach(signature -> distinct.putIfAbsent(
                signature.parameters().stream()
                        .map(parameter -> parameter.name() + parameter.vector())
                        .toList(),
                signature));
        signatures = List.copyOf(distinct.values());
        named = signatures.size() <= FEW_SIGNATURES
                && signatures.stream()
                                .map(signature -> signature.parameters().size())
                                .distinct()
                                .count()
                        == signatures.size();
    }

    static List<View> of(List<Signature> signatures) {
        Entries entries = new Entries(signatures);
        Map<List<Passing>, View> views = new LinkedHashMap<>();
        for (Signature signature : entries.signatures) {
            entries.patterns(signature)
                    .forEach(pattern -> views.putIfAbsent(pattern, entries.view(signature, pattern)));
        }
        return List.copyOf(views.values());
    }

    /** With the vectors as structs, and with them as arrays. */
    private List<List<Passing>> patterns(Signature signature) {
        List<List<Passing>> patterns =
                new ArrayList<>(List.of(pattern(signature, Passing.VALUE), pattern(signature, Passing.ARRAY)));
        // An address may be an array too. Where another signature has a vector, two overloads would then match.
        for (int i = 0; i < signature.parameters().size(); i++) {
            if (signature.parameters().get(i).role() == Signature.Role.ADDRESS
                    && others(signature, i).anyMatch(Entries::isVectorInput)) {
                for (List<Passing> pattern : List.copyOf(patterns.subList(1, patterns.size()))) {
                    List<Passing> withArray = new ArrayList<>(pattern);
                    withArray.set(i, Passing.ARRAY);
                    patterns.add(withArray);
                }
            }
        }
        return named
                ? patterns
                : patterns.stream().map(Entries::withoutLastValues).toList();
    }

    private List<Passing> pattern(Signature signature, Passing vectors) {
        boolean byReference = signatures.stream()
                .allMatch(any ->
                        any.parameters().stream().filter(Entries::isVectorInput).count() > FEW_VECTORS);
        List<Passing> pattern = new ArrayList<>();
        for (Signature.Parameter parameter : signature.parameters()) {
            if (isVectorInput(parameter)) {
                byReference = byReference && others(signature, pattern.size()).allMatch(Signature.Parameter::vector);
                pattern.add(byReference ? Passing.VECTOR : vectors);
            } else {
                pattern.add(
                        parameter.role() == Signature.Role.GUARD
                                ? Passing.GUARD
                                : parameter.role() == Signature.Role.OUTPUT ? Passing.RESULT : Passing.VALUE);
            }
        }
        return pattern;
    }

    private static boolean isVectorInput(Signature.Parameter parameter) {
        return parameter.vector() && parameter.role() == Signature.Role.INPUT;
    }

    /** The parameters at a position, in the signatures that have a guard just if this one does. */
    private Stream<Signature.Parameter> others(Signature signature, int index) {
        return signatures.stream()
                .filter(other -> other.guarded() == signature.guarded()
                        && other.parameters().size() > index)
                .map(other -> other.parameters().get(index));
    }

    private static List<Passing> withoutLastValues(List<Passing> pattern) {
        int end = pattern.size();
        while (end > 0 && (pattern.get(end - 1) == Passing.VALUE || pattern.get(end - 1) == Passing.GUARD)) {
            end--;
        }
        return pattern.subList(0, end);
    }

    private View view(Signature signature, List<Passing> pattern) {
        View view = new View(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
        List<String> conditions = new ArrayList<>();
        for (int i = 0; i < pattern.size(); i++) {
            String name = signature.parameters().get(i).name();
            String type = pattern.get(i) == Passing.GUARD ? "guard" : CppNames.typeParameter(name);
            if (pattern.get(i) != Passing.GUARD) {
                view.templateParameters().add("class " + type + (pattern.get(i) == Passing.ARRAY ? ", int N" + i : ""));
            }
            view.parameters()
                    .add(
                            switch (pattern.get(i)) {
                                case VALUE, GUARD -> "const " + type + " " + name;
                                case RESULT -> type + "& " + name;
                                case VECTOR -> "const " + type + "& " + name;
                                case ARRAY -> "const " + type + " (&" + name + ")[N" + i + "]";
                            });
            view.arguments().add(name);
            if (pattern.get(i) == Passing.RESULT
                    && i > 0
                    && others(signature, i).anyMatch(other -> other.role() != Signature.Role.OUTPUT)) {
                conditions.add("variable<" + type + ">");
            }
        }
        if (!named) {
            view.templateParameters().add("class... Rest");
            view.parameters().add("const Rest... rest");
            view.arguments().add("rest...");
            if (!pattern.isEmpty()
                    && !signature.guarded()
                    && signatures.stream().anyMatch(Signature::guarded)) {
                // Else a guarded call whose address is an array would match this overload too.
                conditions.add("unguarded<"
                        + CppNames.typeParameter(signature.parameters().get(0).name()) + ">");
            }
        }
        conditions.forEach(
                condition -> view.templateParameters().add("class = typename detail::" + condition + "::type"));
        return view;
    }
}
