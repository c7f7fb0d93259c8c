package org.ptxsmith.generator.spec;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.ptxsmith.generator.BuiltIn;
import org.ptxsmith.generator.check.SizeCheck;
import org.ptxsmith.generator.model.Choice;
import org.ptxsmith.generator.model.Form;
import org.ptxsmith.generator.model.IsaVersion;

/** Random rules, as YAML, must give the tables that allow just what the format's page says of each kind of rule. */
class RuleTableTest {
    private static final String SEED = "94";
    private static final String ABSENT = "absent";
    private static final int SLOTS = 4;

    /** Slots 1 and 3 are optional. A variant is the word of each slot, or {@code absent}. */
    private static final String FORM = """
            instruction: demo
            summary: Random.
            forms:
              - syntax: demo.s0{.s1}.s2{.s3}
                slots: {s0: [x, y, z], s1: [x, y, z], s2: [x, y, z], s3: [x, y, z]}
                rules:
            """;

    /** Some YAML, and what it says of a variant. */
    record Said(String yaml, Predicate<List<String>> holds) {
        @Override
        public String toString() {
            return yaml;
        }
    }

    private static Said clause(int slot, Set<String> values, boolean negated) {
        return new Said(
                "s" + slot + ": " + (negated ? "{not: " + values + "}" : values),
                variant -> negated
                        != (values.contains(variant.get(slot))
                                || (values.contains("present")
                                        && !variant.get(slot).equals(ABSENT))));
    }

    private static Said all(List<Said> parts, String start, String separator, String end) {
        return new Said(
                parts.stream().map(Said::yaml).collect(joining(separator, start, end)),
                variant -> parts.stream().allMatch(part -> part.holds().test(variant)));
    }

    private static Arbitrary<List<Integer>> slots(int least) {
        return Arbitraries.integers()
                .between(0, SLOTS - 1)
                .list()
                .uniqueElements()
                .ofMinSize(least)
                .ofMaxSize(3);
    }

    @Provide
    Arbitrary<Said> conditions() {
        Arbitrary<Set<String>> values = Arbitraries.of("x", "y", "z", ABSENT, "present")
                .set()
                .ofMinSize(1)
                .ofMaxSize(2);
        return Combinators.combine(
                        slots(1),
                        values.list().ofSize(SLOTS),
                        Arbitraries.of(false, true).list().ofSize(SLOTS))
                .as((slots, sets, negated) -> all(
                        slots.stream()
                                .map(slot -> clause(slot, sets.get(slot), negated.get(slot)))
                                .toList(),
                        "{",
                        ", ",
                        "}"));
    }

    private static Said alike(String key, List<Integer> slots, Predicate<Stream<String>> test) {
        return new Said(
                key + ": " + slots.stream().map(slot -> "s" + slot).toList(),
                variant -> test.test(slots.stream().map(variant::get)));
    }

    @Provide
    Arbitrary<Said> rules() {
        Arbitrary<Said> demand = Arbitraries.oneOf(
                conditions().map(it -> new Said("require: " + it.yaml(), it.holds())),
                conditions()
                        .map(it -> new Said("never: " + it.yaml(), it.holds().negate())),
                slots(2).map(slots -> alike(
                        "together",
                        slots,
                        words -> words.map(ABSENT::equals).distinct().count() == 1)),
                slots(2).map(slots ->
                        alike("same", slots, words -> words.distinct().count() == 1)));
        Arbitrary<Said> limited = Combinators.combine(conditions(), demand)
                .as((when, then) -> new Said(
                        "when: " + when.yaml() + ", " + then.yaml(),
                        when.holds().negate().or(then.holds())));
        return Arbitraries.oneOf(demand, limited, limited)
                .list()
                .ofMinSize(1)
                .ofMaxSize(4)
                .map(rules -> all(rules, "      - {", "}\n      - {", "}\n"));
    }

    private static Form read(String rules) {
        Errors errors = new Errors();
        Node root = Yaml.parse(new SpecFile("demo.yaml", "demo.yaml", FORM + rules), errors)
                .getFirst();
        List<Form> forms = new InstructionReader(root.mapping(), BuiltIn.SPEC.vocabulary())
                .read("")
                .map(instruction -> instruction.forms())
                .orElse(List.of());
        errors.throwIfAny();
        return forms.getFirst();
    }

    private static List<List<String>> everyVariant() {
        List<List<String>> variants = new ArrayList<>();
        for (int n = 0; n < 256; n++) {
            int digits = n;
            variants.add(IntStream.range(0, SLOTS)
                    .mapToObj(slot -> List.of(ABSENT, "x", "y", "z").get((digits >> (2 * slot)) & 3))
                    .toList());
        }
        variants.removeIf(
                variant -> variant.get(0).equals(ABSENT) || variant.get(2).equals(ABSENT));
        return variants;
    }

    private static List<String> words(Choice variant) {
        return IntStream.range(0, SLOTS)
                .mapToObj(slot -> variant.value(slot) == 0
                        ? ABSENT
                        : variant.form().slots().get(slot).word(variant.value(slot)))
                .toList();
    }

    @Property(seed = SEED, tries = 500, edgeCases = EdgeCasesMode.NONE)
    void theTableAllowsJustWhatTheRulesSay(@ForAll("rules") Said rules) {
        Form form = read(rules.yaml());
        List<List<String>> allowed =
                everyVariant().stream().filter(rules.holds()).toList();

        assertThat(Choice.any(form).over(form.mnemonicSlots()))
                .map(RuleTableTest::words)
                .containsExactlyInAnyOrderElementsOf(allowed);
        assertThat(Choice.any(form).isPossible()).isEqualTo(!allowed.isEmpty());
        assertThat(SizeCheck.count(form)).isEqualTo(allowed.size());
    }

    @Property(seed = SEED, tries = 200, edgeCases = EdgeCasesMode.NONE)
    void aVariantNeedsWhatEachRuleThatHoldsNeeds(@ForAll("conditions") Said newer, @ForAll("conditions") Said higher) {
        Form form = read("      - {when: " + newer.yaml() + ", needs: {isa: 8.0}}\n" + "      - {when: " + higher.yaml()
                + ", needs: {sm: 80}}\n");

        for (Choice variant : Choice.any(form).over(form.mnemonicSlots())) {
            assertThat(variant.availability().allows(null, new IsaVersion(7, 8)))
                    .isEqualTo(!newer.holds().test(words(variant)));
            assertThat(variant.availability()
                            .allows(BuiltIn.SPEC.vocabulary().target("75").orElseThrow(), null))
                    .isEqualTo(!higher.holds().test(words(variant)));
        }
    }
}
