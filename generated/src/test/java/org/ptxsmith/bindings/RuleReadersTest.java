package org.ptxsmith.bindings;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.parallel.ResourceLock;
import org.ptxsmith.generator.emit.cpp.CppExample;
import org.ptxsmith.generator.model.Choice;
import org.ptxsmith.generator.model.Form;
import org.ptxsmith.generator.model.Instruction;
import org.ptxsmith.generator.model.Operand;
import org.ptxsmith.generator.model.Placement;
import org.ptxsmith.generator.model.Slot;
import org.ptxsmith.generator.model.Vocabulary;
import org.ptxsmith.generator.query.Samples;
import org.ptxsmith.runtime.table.Argument;
import org.ptxsmith.runtime.table.Call;

/** Feeds the same legal and illegal sets of modifiers to the generator, and to the C++, Java and site readers. */
class RuleReadersTest {
    private static final int PER_FORM = 6;

    /** The operands of a legal choice, under modifiers that may be legal or not. */
    private record Trial(Instruction instruction, Choice legal, List<String> words, boolean accepted) {
        @Override
        public String toString() {
            return instruction.name() + " " + words + " with the operands of " + legal;
        }
    }

    private static final List<Trial> TRIALS = trials();

    /** Changes, drops, adds or repeats one word that the operands do not depend on, and shuffles those that may move. */
    private static List<Trial> trials() {
        Random random = new Random(1);
        Vocabulary vocabulary = Catalog.SPEC.vocabulary();
        List<Trial> trials = new ArrayList<>();
        for (Instruction instruction : Catalog.SPEC.instructions()) {
            for (Form form : instruction.forms()) {
                List<Slot> free = form.mnemonicSlots().stream()
                        .filter(slot -> !form.operandSlots().contains(slot)
                                && !instruction.impliesInCpp(form.slots().get(slot))
                                && !form.slots().get(slot).isType())
                        .map(form.slots()::get)
                        .toList();
                for (int i = 0; !free.isEmpty() && i < PER_FORM + form.rules().size(); i++) {
                    Choice legal = Samples.random(form, random);
                    Slot changed = free.get(random.nextInt(free.size()));
                    boolean keep = random.nextInt(8) == 0;
                    List<String> words = new ArrayList<>(legal.words(slot -> keep || !slot.equals(changed)));
                    if (random.nextInt(4) != 0) {
                        words.add(
                                random.nextInt(words.size() + 1),
                                changed.words()
                                        .get(random.nextInt(changed.words().size())));
                    }
                    List<Choice> shapes = instruction.forCpp().forms().stream()
                            .flatMap(other -> Placement.place(other, words, vocabulary).stream())
                            .flatMap(variant -> variant.over(variant.form().shapeSlots()).stream())
                            .toList();
                    boolean sameShape = shapes.stream()
                            .anyMatch(shape -> shape.form().equals(form)
                                    && shape.operands().equals(legal.operands()));
                    // Where only other operands make the words legal, the answer would depend on how arguments convert.
                    if (legal.hasCpp() && shapes.stream().allMatch(Choice::hasCpp) && (sameShape || shapes.isEmpty())) {
                        trials.add(new Trial(instruction, legal, words, sameShape));
                    }
                }
            }
        }
        return trials;
    }

    @Test
    void theTrialsHaveBothAnswers() {
        assertThat(TRIALS)
                .filteredOn(Trial::accepted)
                .hasSizeGreaterThan(TRIALS.size() / 5)
                .hasSizeLessThan(TRIALS.size() * 4 / 5);
    }

    /** Each on a target that has the instruction, since no other reads its table. */
    @TestFactory
    Stream<DynamicTest> cppAgrees() {
        IdentityHashMap<Catalog.Case, Trial> trials = new IdentityHashMap<>();
        List<Catalog.Case> cases = new ArrayList<>();
        Map<String, Choice> plainest = new HashMap<>();
        Sweep.SHAPES.forEach(one -> plainest.putIfAbsent(one.instruction().name(), one.choice()));
        for (Trial trial : TRIALS) {
            cases.add(new Catalog.Case(
                    trial.instruction(), plainest.get(trial.instruction().name())));
            trials.put(cases.getLast(), trial);
        }
        return Batches.of(
                cases,
                (place, batch) -> compile(place, batch.stream().map(trials::get).toList()));
    }

    private static void compile(Batches.Place place, List<Trial> trials) {
        StringBuilder source = new StringBuilder(CudaCompiler.SET_UP + """
                template <class T> struct passed { using type = const T; };
                template <class T> struct passed<T&> { using type = T; };
                template <class Op, bool Accepted, dot... M, class... A> __device__ void trial(A&&...) {
                  static_assert((ptx::detail::found<ptx::detail::call<Op, ptx::detail::dots<M...>, typename passed<A>::type...>>.error == 0) == Accepted);
                }
                """);
        Pattern call = Pattern.compile("(?s)example(\\(.*?\\)) \\{.*?ptx::(\\w+)(?:<[^>]*>)?(\\(.*?\\));");
        for (Trial trial : trials) {
            Matcher example = call.matcher(
                    CppExample.of(trial.instruction(), trial.legal()).orElseThrow());
            assertThat(example.find()).isTrue();
            source.append("__device__ void trial%d%s { trial<ptx::op::%s, %s%s>%s; }\n"
                    .formatted(
                            source.length(),
                            example.group(1),
                            example.group(2),
                            trial.accepted(),
                            trial.words().stream()
                                    .map(word -> ", " + CppExample.modifier(word))
                                    .collect(joining()),
                            example.group(3).replaceAll("ptx::(imm<.*?>)", "decltype($0)()")));
        }
        assertThat(place.compiler()
                        .ptx(source.toString(), place.target().replace("sm_", "compute_"), CudaCompiler.HEADERS))
                .contains(".target");
    }

    /** The trials leave out the forms that C++ cannot call. */
    @Test
    @ResourceLock(Browser.LOCK)
    void theSiteAgrees() {
        String script = """
                return arguments[0].map(([name, words]) => shapesOf(CATALOGUE.instructions.find(one => one.name === name), words)
                    .some(shape => !shape.form.rules.some(rule => rule.noCpp && rule.when.length === 0)))""";
        List<?> cases = TRIALS.stream()
                .map(trial -> List.of(trial.instruction().name(), trial.words()))
                .toList();
        List<?> answers = (List<?>) Browser.fresh().run(script, cases);
        for (int i = 0; i < TRIALS.size(); i++) {
            assertThat(answers.get(i))
                    .as("%s", TRIALS.get(i))
                    .isEqualTo(TRIALS.get(i).accepted());
        }
    }

    @Test
    void javaAgrees() throws ReflectiveOperationException {
        for (Trial trial : TRIALS) {
            String name = Stream.of(trial.instruction().name().split("[._:]+", -1))
                    .map(part -> Character.toUpperCase(part.charAt(0)) + part.substring(1))
                    .collect(joining());
            var table =
                    (org.ptxsmith.runtime.table.Instruction) Class.forName("org.ptxsmith.bindings." + name + "Table")
                            .getDeclaredField("TABLE")
                            .get(null);
            Choice legal = trial.legal();
            List<Argument> arguments = legal.operands().stream()
                    .flatMap(operand -> argument(operand, legal).stream())
                    .toList();
            String selector = legal.operands().stream()
                    .map(operand -> operand instanceof Operand.Register register
                            ? register.decoration().plainest().replace(".", "")
                            : "")
                    .collect(joining());
            Runnable match = () -> table.match(new Call(
                    trial.words(),
                    legal.form().tag(),
                    legal.operands().size() - arguments.size(),
                    selector,
                    arguments));
            if (trial.accepted()) {
                match.run();
            } else {
                assertThatThrownBy(match::run, "%s", trial)
                        .isInstanceOf(IllegalArgumentException.class)
                        .hasMessageStartingWith(trial.instruction().name());
            }
        }
    }

    private static Optional<Argument> argument(Operand operand, Choice choice) {
        return switch (operand) {
            case Operand.Register register ->
                register.direction() == Operand.Direction.OUT
                        ? Optional.empty()
                        : Optional.of(new Argument.Registers(
                                register.type().get(choice).bits(),
                                register.count().get(choice),
                                false,
                                ""));
            case Operand.Symbol symbol -> throw new IllegalArgumentException("C++ cannot pass " + symbol.name());
            case Operand.Address address ->
                Optional.of(new Argument.Address(
                        address.space().get(choice).name(),
                        address.space().get(choice).name()));
            case Operand.Immediate immediate ->
                Optional.of(
                        new Argument.Immediate(immediate.values().get(choice).first()));
        };
    }
}
