package org.ptxsmith.generator.emit.cpp;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.ptxsmith.generator.model.Operand;

/**
 * The overloads that callers see. An instruction with one signature has it, with named parameters. Otherwise one
 * overload takes all that pass their arguments alike, since declarations are what makes a header slow.
 *
 * <p>Scalars go by value: nvcc refuses a reference to a {@code constexpr} variable. So an overload must tell them from
 * arrays, which would decay, and from results.
 */
final class Entries {
    /**
     * An overload as the template writes it.
     *
     * @param types those of the arguments, as the call sees them
     * @param isa if not 0, the code of the first ISA version that needs it
     * @param tied the variables whose registers it ties, or an empty string
     */
    public record View(
            List<String> templateParameters,
            List<String> parameters,
            List<String> types,
            List<String> arguments,
            int isa,
            String tied) {}

    private enum Passing {
        VALUE,
        GUARD,
        WITH_PRED,
        WITH_VALUE,
        RESULT,
        /** An array or a struct, where no signature has a scalar. */
        VECTOR,
        /** An array or a list in braces. Another overload takes a struct by value. */
        ARRAY;

        boolean isTag() {
            return this == GUARD || this == WITH_PRED || this == WITH_VALUE;
        }
    }

    private static final int FEW_VECTORS = 1;

    /** Overloads of the versions up to this one are always there, so that their calls take braces on any toolkit. */
    private static final int OLDEST_ISA = 900;

    private final List<Signature> all;
    private final List<Signature> signatures;
    private final boolean named;

    /** For each of the signatures, those that it stands for: they differ only in their types. */
    private final Collection<List<Signature>> alike;

    private final boolean hasManyVectors;

    private Entries(List<Signature> all) {
        Map<String, List<Signature>> byParameters = new LinkedHashMap<>();
        for (Signature signature : all) {
            StringBuilder key = new StringBuilder();
            for (Signature.Parameter parameter : signature.parameters()) {
                key.append(parameter.name()).append(parameter.vector()).append(parameter.role());
            }
            byParameters.computeIfAbsent(key.toString(), _ -> new ArrayList<>()).add(signature);
        }
        this.all = all;
        alike = byParameters.values();
        signatures = alike.stream().map(group -> group.getFirst()).toList();
        named = signatures.size() == 1;
        hasManyVectors = signatures.stream()
                .allMatch(any -> any.parameters().stream()
                                .filter(Signature.Parameter::isVectorInput)
                                .count()
                        > FEW_VECTORS);
    }

    static List<View> of(List<Signature> signatures, boolean ties) {
        Entries entries = new Entries(signatures);
        Map<List<Passing>, View> views = new LinkedHashMap<>();
        for (Signature signature : entries.signatures) {
            for (Passing vectors : List.of(Passing.VALUE, Passing.ARRAY)) {
                views.computeIfAbsent(entries.pattern(signature, vectors), pattern -> entries.view(signature, pattern));
            }
        }
        return views.values().stream()
                .sorted(Comparator.comparingInt(View::isa))
                .flatMap(view -> ties ? tying(view) : Stream.of(view))
                .toList();
    }

    /** The variables to tie come last. One alone may come before an immediate, as results by reference do. */
    private static Stream<View> tying(View view) {
        View last = new View(
                with(view.templateParameters(), "class... Tied"),
                with(view.parameters(), "Tied&... tied"),
                view.types(),
                view.arguments(),
                0,
                "tied...");
        if (view.arguments().size() != 1) {
            return Stream.of(last);
        }
        String name = view.arguments().getFirst();
        return Stream.of(
                last,
                new View(
                        List.of("class Tied", "long long N"),
                        List.of("Tied& tied", "const imm_t<N> " + name),
                        List.of("const imm_t<N>"),
                        view.arguments(),
                        0,
                        "tied"));
    }

    private static List<String> with(List<String> list, String more) {
        return Stream.concat(list.stream(), Stream.of(more)).toList();
    }

    private List<Passing> pattern(Signature signature, Passing vectors) {
        boolean byReference = hasManyVectors;
        List<Passing> pattern = new ArrayList<>();
        for (Signature.Parameter parameter : signature.parameters()) {
            if (parameter.isVectorInput()) {
                byReference = byReference && others(signature, pattern.size()).allMatch(Signature.Parameter::vector);
                pattern.add(byReference ? Passing.VECTOR : vectors);
            } else {
                pattern.add(passing(parameter));
            }
        }
        while (!named && !pattern.isEmpty() && isByValue(pattern.getLast())) {
            pattern.removeLast();
        }
        return pattern;
    }

    private static boolean isByValue(Passing passing) {
        return passing == Passing.VALUE || passing.isTag();
    }

    private static Passing passing(Signature.Parameter parameter) {
        return switch (parameter.role()) {
            case GUARD -> Passing.GUARD;
            case WITH_PRED -> Passing.WITH_PRED;
            case WITH_VALUE -> Passing.WITH_VALUE;
            case OUTPUT -> Passing.RESULT;
            case INPUT, ADDRESS, IMMEDIATE, SELECTOR, SINK, SUNK -> Passing.VALUE;
        };
    }

    private static List<Passing> tags(Signature signature) {
        return signature.parameters().stream()
                .map(Entries::passing)
                .filter(Passing::isTag)
                .toList();
    }

    /** The parameters at a position, in the signatures that have the same guard and tags. */
    private Stream<Signature.Parameter> others(Signature signature, int index) {
        return signatures.stream()
                .filter(other -> tags(other).equals(tags(signature))
                        && other.parameters().size() > index)
                .map(other -> other.parameters().get(index));
    }

    private View view(Signature signature, List<Passing> pattern) {
        View view = new View(
                new ArrayList<>(),
                new ArrayList<>(),
                new ArrayList<>(),
                new ArrayList<>(),
                pattern.contains(Passing.ARRAY) ? isa(pattern) : 0,
                "");
        List<String> conditions = new ArrayList<>();
        for (int i = 0; i < pattern.size(); i++) {
            Passing passing = pattern.get(i);
            String name = signature.parameters().get(i).name();
            String type =
                    passing == Passing.GUARD ? "guard" : passing.isTag() ? name + "_t" : CppNames.typeParameter(name);
            String length = "N" + i;
            if (!passing.isTag()) {
                view.templateParameters().add("class " + type + (passing == Passing.ARRAY ? ", int " + length : ""));
            }
            view.parameters()
                    .add(
                            switch (passing) {
                                case RESULT -> type + "& " + name;
                                case VECTOR -> "const " + type + "& " + name;
                                case ARRAY -> "const " + type + " (&" + name + ")[" + length + "]";
                                default -> "const " + type + " " + name;
                            });
            view.types()
                    .add(
                            passing == Passing.RESULT
                                    ? type
                                    : "const " + type + (passing == Passing.ARRAY ? "[" + length + "]" : ""));
            view.arguments().add(name);
            if (passing == Passing.RESULT
                    && i > 0
                    && others(signature, i).anyMatch(other -> other.role() != Signature.Role.OUTPUT)) {
                conditions.add("detail::variable<" + type + ">");
            }
            if (passing == Passing.ARRAY
                    && others(signature, i).anyMatch(other -> other.role() == Signature.Role.ADDRESS)) {
                conditions.add(shortVector(type, length));
            }
        }
        if (!named) {
            view.templateParameters().add("class... Rest");
            view.parameters().add("const Rest... rest");
            view.types().add("const Rest...");
            view.arguments().add("rest...");
            if (pattern.contains(Passing.ARRAY)
                    && tags(signature).isEmpty()
                    && signatures.stream().anyMatch(other -> !tags(other).isEmpty())) {
                // Else a guarded call whose address is an array would match this overload too.
                conditions.add("detail::untagged<"
                        + CppNames.typeParameter(
                                signature.parameters().getFirst().name()) + ">");
            }
        }
        conditions.forEach(condition -> view.templateParameters().add("class = typename " + condition + "::type"));
        return view;
    }

    /** An overload for arrays is slow to declare, so a toolkit that has no use for it is spared it. */
    private int isa(List<Passing> pattern) {
        int first = alike.stream()
                .filter(group -> pattern(group.getFirst(), Passing.ARRAY).equals(pattern))
                .flatMap(List::stream)
                .mapToInt(signature -> signature.reach().minimumIsa().code())
                .min()
                .orElseThrow();
        return first > OLDEST_ISA ? first : 0;
    }

    /** Where another signature has an address, an array is one if it is longer or wider than any vector. */
    private String shortVector(String type, String length) {
        int count = 0;
        int bytes = 0;
        for (Signature signature : all) {
            for (Signature.Parameter parameter : signature.parameters()) {
                if (parameter.isVectorInput() && parameter.operand() instanceof Operand.Register vector) {
                    count = Math.max(count, vector.count().get(signature.choice()));
                    bytes = Math.max(
                            bytes, vector.type().get(signature.choice()).bytes());
                }
            }
        }
        return "detail::at_most<" + type + ", " + length + ", " + bytes + ", " + count + ">";
    }
}
