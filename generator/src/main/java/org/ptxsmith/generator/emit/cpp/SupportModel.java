package org.ptxsmith.generator.emit.cpp;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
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

    /** A state space, under its C++ name, with its row of the table. */
    public record Space(
            String name,
            Carrier carrier,
            String row,
            @Nullable String convert,
            @Nullable String cpp,
            @Nullable String within) {}

    /** A type, with its row of the table. */
    public record Type(int id, String name, String row) {}

    /** A test for the C++ type that deduces a type. */
    public record Deduced(int id, String test) {}

    /** A struct of several results. */
    public record Struct(String name, List<String> fields) {}

    private static final int FIRST_CUDA_WITH_CPP17 = 1100;
    private static final int WIDTH = 112;
    private static final int DOTS_PER_PART = 16;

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
                "spaces", vocabulary.spaces().values().stream().map(this::space).toList());
        values.put("carriers", vocabulary.carriers().values());
        values.put("types", vocabulary.types().values().stream().map(this::type).toList());
        values.put("integerTypes", deduced(SupportModel::isInteger));
        values.put(
                "plainTypes", deduced(type -> !isInteger(type) && !type.kind().isRaw() && isFirstOfItsCpp(type)));
        values.put("classTypes", deduced(type -> type.kind().isRaw() && isFirstOfItsCpp(type)));
        values.put("carriedTypes", carriedTypes());
        values.put("roundedTypes", deduced(type -> type.kind() == RegisterType.Kind.NARROW && !isFirstOfItsCpp(type)));
        values.put(
                "naturalTypes",
                registerTypes()
                        .collect(groupingBy(
                                this::natural,
                                LinkedHashMap::new,
                                Collectors.mapping(type -> numbering.word(type.name()), Collectors.toList()))));
        values.put(
                "resultStructs",
                numbering.resultStructs().stream()
                        .map(fields -> new Struct(Signature.struct(fields), fields))
                        .toList());
        values.put("enumerators", Wrap.items(enumerators(), " ", WIDTH));
        values.put("dotsPerPart", DOTS_PER_PART);
        values.put("dotText", dotText());
        values.put("orderClasses", Vocabulary.SPACES + vocabulary.ordered().size() + 1);
        values.put("maxSlots", largest(form -> form.slots().size()));
        // A call has at most a guard, or a tag of each kind, besides its operands.
        values.put("maxOperands", largest(form -> form.operands().size()) + 2);
        values.put(
                "maxReturned",
                numbering.resultStructs().stream().mapToInt(List::size).reduce(1, Math::max));
        values.put("longVector", Shape.PART);
        values.put("shapeStep", Shape.STEP);
        values.put("keyFactor", Shape.KEY_FACTOR);
        values.put("keyCarriers", Shape.KEY_CARRIERS);
        values.put("guard", AsmStatement.GUARD);
        values.put("maxNameLength", largest(SupportModel::longestMnemonic) / Long.BYTES + 1);
        return values;
    }

    private List<Toolkit> toolkits() {
        List<Toolkit> toolkits = new ArrayList<>();
        vocabulary
                .toolkits()
                .forEach((isa, cuda) -> IsaVersion.parse(cuda)
                        .filter(version -> version.code() >= FIRST_CUDA_WITH_CPP17)
                        .ifPresent(version -> toolkits.addFirst(new Toolkit(version.code(), isa.code()))));
        return toolkits;
    }

    private Stream<RegisterType> registerTypes() {
        return vocabulary.types().values().stream().filter(RegisterType::isRegister);
    }

    private Space space(StateSpace space) {
        String within = space.within();
        List<Integer> row = List.of(
                letter(space.carrier()),
                space.convert() != null || space.name().equals(StateSpace.GENERIC) ? 1 : 0,
                space.cpp() != null ? 1 : 0,
                numbering.space(
                        within == null
                                ? space
                                : requireNonNull(vocabulary.spaces().get(within))));
        return new Space(
                CppNames.identifier(space.name()),
                space.carrier(),
                Table.escape(row).getFirst(),
                space.convert(),
                space.cpp(),
                within == null ? null : CppNames.identifier(within));
    }

    private static int letter(Carrier carrier) {
        return carrier.name().charAt(0);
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
        List<Integer> row = List.of(
                List.of(RegisterType.Kind.values()).indexOf(type.kind()) + 1,
                isRegister ? type.bytes() : 0,
                isRegister ? letter(requireNonNull(type.carrier())) : 0,
                isRegister ? letter(CppTypes.wider(type, false, vocabulary)) : 0,
                isRegister ? letter(CppTypes.wider(type, true, vocabulary)) : 0,
                numbering.word(exact(type).name()),
                numbering.word(type.packed()),
                numbering.word(CppTypes.untyped(type, vocabulary).name()));
        return new Type(
                numbering.word(type.name()), type.name(), Table.escape(row).getFirst());
    }

    private static boolean isInteger(RegisterType type) {
        return type.kind() == RegisterType.Kind.UNSIGNED || type.kind() == RegisterType.Kind.SIGNED;
    }

    /** Integers go by size and sign, so that long and long long are alike. */
    private List<Deduced> deduced(Predicate<RegisterType> wanted) {
        return registerTypes()
                .filter(type -> type.kind() != RegisterType.Kind.BITS && type.cpp() != null && wanted.test(type))
                .map(type -> new Deduced(
                        numbering.word(type.name()),
                        isInteger(type)
                                ? "sizeof(T) == " + type.bytes() + " && "
                                        + (type.kind() == RegisterType.Kind.SIGNED ? "" : "!") + "is_signed"
                                : "same<T, " + type.cpp() + ">"))
                .toList();
    }

    /** For each carrier of one register, the type of the C++ value that it holds. */
    private Map<String, Integer> carriedTypes() {
        Map<String, Integer> types = new LinkedHashMap<>();
        vocabulary.carriers().values().stream()
                .filter(carrier -> carrier.parts() == 1)
                .forEach(carrier -> registerTypes()
                        .filter(type -> carrier.cpp().equals(type.cpp()))
                        .findFirst()
                        .ifPresent(type -> types.put(
                                carrier.name(), numbering.word(exact(type).name()))));
        return types;
    }

    /** Which type a narrow float has is known only where the call is: see {@code narrow} in operands.cuh. */
    private String natural(RegisterType type) {
        boolean isOwn = type.kind() == RegisterType.Kind.NARROW && type.bytes() > 1 && isFirstOfItsCpp(type);
        return isOwn ? "narrow_or_bits<" + CppTypes.raw(type) + ", " + type.cpp() + ", Type>" : CppTypes.result(type);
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

    /** The modifiers in parts, each after a line that says where they start and end. */
    private List<List<String>> dotText() {
        List<List<String>> parts = new ArrayList<>();
        List<String> words = numbering.words();
        for (int first = 0; first < words.size(); first += DOTS_PER_PART) {
            List<String> own = words.subList(first, Math.min(words.size(), first + DOTS_PER_PART));
            List<String> texts = new ArrayList<>();
            List<Integer> bounds = new ArrayList<>(List.of(own.size() + 1));
            for (String word : own) {
                texts.add("." + word);
                bounds.add(bounds.getFirst() + String.join("", texts).length());
            }
            parts.add(Stream.concat(Table.escape(bounds).stream(), Wrap.items(texts, "", WIDTH - 4).stream())
                    .toList());
        }
        return parts;
    }

    private int largest(ToIntFunction<Form> measure) {
        return spec.instructions().stream()
                .flatMap(instruction -> instruction.forms().stream())
                .mapToInt(measure)
                .reduce(1, Math::max);
    }

    /** With the guard before it. */
    private static int longestMnemonic(Form form) {
        return (form.takesGuard() ? AsmStatement.GUARD.length() + 2 : 0)
                + form.opcode().length()
                + form.slots().stream()
                        .mapToInt(slot -> 1
                                + slot.words().stream()
                                        .mapToInt(String::length)
                                        .max()
                                        .orElse(0))
                        .sum();
    }
}
