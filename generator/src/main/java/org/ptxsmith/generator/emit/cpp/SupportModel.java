package org.ptxsmith.generator.emit.cpp;

import static java.util.stream.Collectors.groupingBy;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ptxsmith.generator.emit.Wrap;
import org.ptxsmith.generator.model.Carrier;
import org.ptxsmith.generator.model.Form;
import org.ptxsmith.generator.model.IsaVersion;
import org.ptxsmith.generator.model.RegisterType;
import org.ptxsmith.generator.model.Spec;
import org.ptxsmith.generator.model.StateSpace;
import org.ptxsmith.generator.model.Target;
import org.ptxsmith.generator.model.Vocabulary;

/** What the templates of the {@code detail} headers see. */
final class SupportModel {
    /** An ISA version and the first toolkit that writes it, both as the macros hold them. */
    public record Toolkit(int cuda, int isa) {}

    /** A state space, under its C++ name. */
    public record Space(
            String name,
            Carrier carrier,
            boolean takesPointer,
            @Nullable String convert,
            @Nullable String cpp,
            @Nullable String within) {}

    /** A row of the table of types. Its {@code cpp} is the test for the C++ type that deduces it, if one does. */
    public record Type(
            int id,
            String name,
            String kind,
            int size,
            String carrier,
            String wider,
            int exact,
            int packed,
            int untyped,
            @Nullable String cpp) {}

    /** A struct of several results. */
    public record Struct(String name, List<String> fields) {}

    private static final int FIRST_CUDA_WITH_CPP17 = 1100;
    private static final int WIDTH = 112;

    private final Spec spec;
    private final Vocabulary vocabulary;
    private final Numbering numbering;

    SupportModel(Spec spec, Numbering numbering) {
        this.spec = spec;
        this.vocabulary = spec.vocabulary();
        this.numbering = numbering;
    }

    Map<String, Object> values() {
        Map<String, Object> values = new HashMap<>();
        values.put(
                "specificTargets",
                vocabulary.targets().stream()
                        .filter(target -> target.suffix().equals("a"))
                        .map(Target::sm)
                        .toList());
        values.put("toolkits", toolkits());
        values.put(
                "cudaTypes",
                registerTypes()
                        .filter(type -> type.kind().isRaw() && isFirstOfItsCpp(type))
                        .map(RegisterType::cpp)
                        .toList());
        values.put(
                "spaces",
                vocabulary.spaces().values().stream().map(SupportModel::space).toList());
        values.put("carriers", vocabulary.carriers().values());
        values.put("types", vocabulary.types().values().stream().map(this::type).toList());
        values.put(
                "naturalTypes",
                registerTypes()
                        .collect(groupingBy(
                                CppTypes::result,
                                LinkedHashMap::new,
                                Collectors.mapping(type -> numbering.word(type.name()), Collectors.toList()))));
        values.put(
                "resultStructs",
                numbering.resultStructs().stream()
                        .map(fields -> new Struct(Signature.struct(fields), fields))
                        .toList());
        values.put("enumerators", Wrap.items(enumerators(), " ", WIDTH));
        values.put(
                "dotText",
                Wrap.items(numbering.words().stream().map(word -> "." + word).toList(), "", WIDTH));
        values.put("dotStarts", Table.escape(starts()));
        values.put("orderClasses", Vocabulary.SPACES + vocabulary.ordered().size() + 1);
        values.put("maxSlots", largest(form -> form.slots().size()));
        // A call has at most a guard, or a tag of each kind, besides its operands.
        values.put("maxOperands", largest(form -> form.operands().size()) + 2);
        values.put("maxMnemonic", largest(SupportModel::longestMnemonic) + 2);
        return values;
    }

    private List<Toolkit> toolkits() {
        List<Toolkit> toolkits = new ArrayList<>();
        vocabulary
                .toolkits()
                .forEach((isa, cuda) -> IsaVersion.parse(cuda)
                        .filter(version -> version.code() >= FIRST_CUDA_WITH_CPP17)
                        .ifPresent(version -> toolkits.add(0, new Toolkit(version.code(), isa.code()))));
        return toolkits;
    }

    private Stream<RegisterType> registerTypes() {
        return vocabulary.types().values().stream().filter(RegisterType::isRegister);
    }

    private static Space space(StateSpace space) {
        String within = space.within();
        return new Space(
                CppNames.identifier(space.name()),
                space.carrier(),
                space.convert() != null || space.name().equals(StateSpace.GENERIC),
                space.convert(),
                space.cpp(),
                within == null ? null : CppNames.identifier(within));
    }

    /** The type that a value of this type's C++ type has: f32 for tf32, and u32 for b32. */
    private RegisterType exact(RegisterType type) {
        return registerTypes()
                .filter(other -> other.kind() != RegisterType.Kind.BITS && other.kind() != RegisterType.Kind.FLAG)
                .filter(other -> other.cpp() != null && other.cpp().equals(type.cpp()))
                .findFirst()
                .orElse(type);
    }

    private boolean isFirstOfItsCpp(RegisterType type) {
        return type.cpp() != null && exact(type).equals(type);
    }

    private Type type(RegisterType type) {
        boolean isRegister = type.isRegister();
        return new Type(
                numbering.word(type.name()),
                type.name(),
                CppNames.identifier(type.kind().name().toLowerCase(Locale.ROOT)),
                isRegister ? type.bytes() : 0,
                isRegister ? CppTypes.carrier(type, false, vocabulary).name() : " ",
                isRegister ? CppTypes.carrier(type, true, vocabulary).name() : " ",
                numbering.word(exact(type).name()),
                numbering.word(type.packed()),
                numbering.word(CppTypes.untyped(type, vocabulary).name()),
                test(type));
    }

    /** Integers go by size and sign, so that long and long long are alike. */
    private @Nullable String test(RegisterType type) {
        if (!type.isRegister() || type.kind() == RegisterType.Kind.BITS || type.cpp() == null) {
            return null;
        }
        List<String> tests = new ArrayList<>();
        if (type.kind() == RegisterType.Kind.UNSIGNED || type.kind() == RegisterType.Kind.SIGNED) {
            tests.add("is_integer_of<T, " + type.bytes() + ", " + (type.kind() == RegisterType.Kind.SIGNED) + ">()");
        } else if (isFirstOfItsCpp(type)) {
            tests.add("same<T, " + type.cpp() + ">");
        }
        if (!CppTypes.result(type).equals(CppTypes.raw(type))) {
            tests.add("same<T, " + CppTypes.result(type) + ">");
        }
        return tests.isEmpty() ? null : String.join(" || ", tests);
    }

    private List<String> enumerators() {
        List<String> enumerators = new ArrayList<>();
        boolean gap = true;
        for (String word : numbering.words()) {
            RegisterType type = vocabulary.types().get(word);
            boolean hidden = type != null && type.isImplicit();
            if (!hidden) {
                enumerators.add(CppNames.identifier(word) + (gap ? " = " + numbering.word(word) : "") + ",");
            }
            gap = hidden;
        }
        return enumerators;
    }

    private List<Integer> starts() {
        List<Integer> starts = new ArrayList<>(List.of(0, 0));
        numbering.words().forEach(word -> starts.add(starts.get(starts.size() - 1) + 1 + word.length()));
        return starts;
    }

    private int largest(ToIntFunction<Form> measure) {
        return spec.instructions().stream()
                .flatMap(instruction -> instruction.forms().stream())
                .mapToInt(measure)
                .reduce(1, Math::max);
    }

    private static int longestMnemonic(Form form) {
        return form.opcode().length()
                + form.slots().stream()
                        .mapToInt(slot -> 1
                                + slot.words().stream()
                                        .mapToInt(String::length)
                                        .max()
                                        .orElse(0))
                        .sum();
    }
}
