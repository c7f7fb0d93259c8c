package org.ptxsmith.generator.model;

import java.util.List;
import java.util.Map;

/** The names under which cuda::ptx offers the instructions. */
public record CudaPtx(List<Tag> tags, List<Call> calls, List<Register> registers) {
    /** The result of a call that has none, and the pointee of an untyped pointer. */
    public static final String VOID = "void";

    /**
     * A kind of tag, such as {@code sem}.
     *
     * @param words the modifier that each enumerator stands for
     */
    public record Tag(String kind, Map<String, String> words) {
        /** The name of one value's tag, such as {@code sem_release}. */
        public String constant(String enumerator) {
            return enumerator.startsWith(kind + "_") ? enumerator : kind + "_" + enumerator;
        }
    }

    /** A special register that has a function. */
    public record Register(String name, Location location) {}

    /** One name of a family, with the modifiers that it adds to the spelling. */
    public record Name(String function, List<String> words) {}

    /**
     * A family of functions with one parameter list.
     *
     * @param spelling the words of the mnemonic; {@code $x} is the one that the arguments choose for the variable x
     * @param variables the words that each variable may stand for
     * @param inherited whether a later layer has instructions of its own, which the call need not fit
     */
    public record Call(
            List<Name> names,
            String result,
            List<Parameter> parameters,
            List<String> spelling,
            Map<String, List<String>> variables,
            boolean inherited,
            Location location) {}

    /** A parameter of a call. A type is a register type, {@link #VOID}, or a template parameter. */
    public sealed interface Parameter {
        String name();
    }

    /** One tag, which only selects the overload. */
    public record FixedTag(String name) implements Parameter {}

    /**
     * A tag that chooses a modifier.
     *
     * @param limited whether the overload is for some of the kind's values only
     */
    public record OpenTag(String name, Tag tag, boolean limited) implements Parameter {}

    /** An {@code n32_t}. */
    public record Constant(String name) implements Parameter {}

    /** A parameter that has a type of its own. */
    public sealed interface Typed extends Parameter {
        String type();
    }

    /** An input. */
    public record Value(String name, String type) implements Typed {}

    /** A second result. */
    public record Reference(String name, String type) implements Typed {}

    /** An address. */
    public record Pointer(String name, String type, boolean isConst) implements Typed {}

    /** A vector, whose length is a number or a template parameter. */
    public record Array(String name, String type, boolean isConst, String length) implements Typed {}

    /** Whether a type or a length is a template parameter. */
    public static boolean isGeneric(String word) {
        return Character.isUpperCase(word.charAt(0));
    }
}
