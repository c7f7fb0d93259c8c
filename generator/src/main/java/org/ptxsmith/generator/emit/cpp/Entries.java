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
    public record View(
            List<String> templateParameters, List<String> parameters, List<String> arguments) {}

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

    private List<List<Passing>> patterns(Signature signature) {
        List<List<Passing>> patterns = List.of(List.of());
        for (int i = 0; i < signature.parameters().size(); i++) {
            List<Passing> ways = ways(signature, i);
            patterns = patterns.stream()
                    .flatMap(start -> ways.stream()
                            .map(way -> Stream.concat(start.stream(), Stream.of(way))
                                    .toList()))
                    .toList();
        }
        return named
                ? patterns
                : patterns.stream().map(Entries::withoutLastValues).toList();
    }

    private List<Passing> ways(Signature signature, int index) {
        Signature.Parameter parameter = signature.parameters().get(index);
        if (parameter.role() == Signature.Role.GUARD) {
            return List.of(Passing.GUARD);
        }
        if (parameter.role() == Signature.Role.OUTPUT) {
            return List.of(Passing.RESULT);
        }
        if (!parameter.vector()) {
            return List.of(Passing.VALUE);
        }
        boolean alwaysVector = signatures.stream()
                .filter(other -> other.parameters().size() > index)
                .allMatch(other -> other.parameters().get(index).vector());
        long vectors = signature.parameters().stream()
                .filter(other -> other.vector() && other.role() == Signature.Role.INPUT)
                .count();
        return alwaysVector && vectors > FEW_VECTORS ? List.of(Passing.VECTOR) : List.of(Passing.VALUE, Passing.ARRAY);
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
        }
        if (!named) {
            view.templateParameters().add("class... Rest");
            view.parameters().add("const Rest... rest");
            view.arguments().add("rest...");
            if (!pattern.isEmpty()
                    && !signature.guarded()
                    && signatures.stream().anyMatch(Signature::guarded)) {
                // Else a guarded call whose address is an array would match this overload too.
                view.templateParameters()
                        .add("class = detail::unguarded<" + CppNames.typeParameter(signature.parameters().get(0).name()) + ">");
            }
        }
        return view;
    }
}
