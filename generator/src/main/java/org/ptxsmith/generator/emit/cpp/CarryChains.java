package org.ptxsmith.generator.emit.cpp;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.ptxsmith.generator.emit.OutputFile;
import org.ptxsmith.generator.emit.Templates;
import org.ptxsmith.generator.model.Carrier;
import org.ptxsmith.generator.model.CarryChain;
import org.ptxsmith.generator.model.Choice;
import org.ptxsmith.generator.model.Operand;
import org.ptxsmith.generator.model.RegisterType;
import org.ptxsmith.generator.model.Spec;
import org.ptxsmith.generator.model.Words;
import org.ptxsmith.generator.query.Spellings;
import org.ptxsmith.generator.spec.Errors;
import org.ptxsmith.generator.spec.SpecException;

/** Checks the carry chains of a spec, and writes their header. */
public final class CarryChains {
    /** The most words in one asm statement. It is even, so that every statement starts at an even word. */
    private static final int BLOCK = 16;

    private static final String FLAG = "ptx_flag";

    /** A chain as the template writes it. The instructions are C++ literals. */
    public record View(
            String name,
            List<String> summary,
            String flag,
            boolean multiplies,
            String first,
            String resumed,
            String even,
            String odd,
            String last,
            int steps,
            List<Integer> wordSizes) {}

    /** A type of word, which has asm statements of its own. */
    public record Word(String name, int size, String cpp, String constraint) {}

    /** What an instruction of a chain does with words and with flags. */
    private record Link(long inputs, long outputs, List<RegisterType> flagsIn, List<RegisterType> flagsOut) {
        static Link of(Choice variant, RegisterType word) {
            List<RegisterType> in = registers(variant, Operand.Direction.IN);
            List<RegisterType> out = registers(variant, Operand.Direction.OUT);
            return new Link(
                    in.stream().filter(word::equals).count(),
                    out.stream().filter(word::equals).count(),
                    in.stream().filter(RegisterType::isImplicit).toList(),
                    out.stream().filter(RegisterType::isImplicit).toList());
        }

        private static List<RegisterType> registers(Choice variant, Operand.Direction direction) {
            return variant.form().operands().stream()
                    .filter(Operand.Register.class::isInstance)
                    .map(Operand.Register.class::cast)
                    .filter(register -> register.direction() == direction)
                    .map(register -> register.type().get(variant))
                    .toList();
        }

        boolean canStart() {
            return (inputs == 2 || inputs == 3) && outputs == 1 && flagsIn.isEmpty() && flagsOut.size() == 1;
        }

        boolean canFollow(Link first) {
            return equals(new Link(first.inputs, first.outputs, first.flagsOut, first.flagsOut));
        }
    }

    private CarryChains() {}

    /** Reports each chain whose instructions are unknown, or do not fit together. */
    public static void check(Spec spec, Errors errors) {
        for (CarryChain chain : spec.chains()) {
            if (!chain.overlaid() || isWhole(spec, chain)) {
                errors.attempt(() -> view(spec, chain));
            }
        }
    }

    /** The header, if the spec has every instruction of some chain. */
    public static Optional<OutputFile> emit(Spec spec, String namespace, Templates templates) {
        List<CarryChain> chains =
                spec.chains().stream().filter(chain -> isWhole(spec, chain)).toList();
        if (chains.isEmpty()) {
            return Optional.empty();
        }
        List<Word> words = chains.stream()
                .flatMap(chain -> chain.types().stream())
                .distinct()
                .map(CarryChains::word)
                .toList();
        Map<String, Object> model = Map.of(
                "namespace", namespace,
                "block", BLOCK,
                "chains", chains.stream().map(chain -> view(spec, chain)).toList(),
                "words", words,
                "sizes", Words.or(words.stream().map(word -> "" + word.size()).toList()));
        return Optional.of(new OutputFile(
                CppEmitter.FOLDERS.getFirst() + "/chains.cuh", templates.render("cpp/chains.cuh.ftl", model)));
    }

    private static boolean isWhole(Spec spec, CarryChain chain) {
        return Stream.concat(Stream.of(chain.first()), chain.steps().stream())
                .flatMap(spelling -> chain.types().stream().map(type -> find(spec, spelling, type)))
                .allMatch(Spellings.Found.class::isInstance);
    }

    private static Spellings.Answer find(Spec spec, String spelling, RegisterType type) {
        return Spellings.find(spec, spelling + "." + type.name());
    }

    private static Word word(RegisterType type) {
        Carrier carrier = requireNonNull(type.carrier());
        return new Word(type.name(), type.bytes(), carrier.cpp(), carrier.constraint());
    }

    private static View view(Spec spec, CarryChain chain) {
        Link first = chain.types().stream()
                .map(type -> firstLink(spec, chain, type))
                .toList()
                .getFirst();
        RegisterType flag = first.flagsOut().getFirst();
        Carrier.Scratch scratch = requireNonNull(requireNonNull(flag.carrier()).scratch());
        List<String> steps = chain.steps();
        return new View(
                chain.name(),
                CppNames.comment(0, chain.summary()),
                flag.name(),
                first.inputs() == 3,
                literal(chain.first()),
                literal(scratch.fill(FLAG, List.of(FLAG)) + " " + steps.getFirst()),
                literal(steps.getFirst()),
                literal(steps.getLast()),
                literal(scratch.empty(FLAG, List.of(FLAG))),
                steps.size(),
                chain.types().stream().map(RegisterType::bytes).toList());
    }

    /** The chain's first link for one type, after checking that the others can follow it. */
    private static Link firstLink(Spec spec, CarryChain chain, RegisterType type) {
        Link first = link(spec, chain, chain.first(), type);
        if (!first.canStart()) {
            throw new SpecException(
                    chain.location(),
                    chain.first() + " cannot start a chain: it must make one word and a flag from two or three words");
        }
        for (String step : chain.steps()) {
            if (!link(spec, chain, step, type).canFollow(first)) {
                throw new SpecException(
                        chain.location(),
                        step + " cannot follow " + chain.first()
                                + ": it must have the same operands, and also take the "
                                + first.flagsOut().getFirst().name());
            }
        }
        return first;
    }

    private static Link link(Spec spec, CarryChain chain, String spelling, RegisterType type) {
        Spellings.Answer answer = find(spec, spelling, type);
        if (answer instanceof Spellings.Unknown unknown) {
            throw new SpecException(
                    chain.location(),
                    chain.name() + " needs " + spelling + "." + type.name() + ": " + unknown.reason());
        }
        return Link.of(((Spellings.Found) answer).shapes().getFirst(), type);
    }

    private static String literal(String ptx) {
        return '"' + ptx.replace("; ", ";\\n\\t") + '"';
    }
}
