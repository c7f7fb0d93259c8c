package org.ptxsmith.generator;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Named.named;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.ptxsmith.generator.spec.Limits;

/** These bad specs are too large to lie in bad-specs. Without the limits, most would never end. */
class LimitsTest {
    @TempDir
    Path folder;

    private static String each(int count, IntFunction<String> text) {
        return IntStream.range(0, count).mapToObj(text).collect(joining());
    }

    /** An instruction with slots s0, s1 and so on, and the rest of its one form. */
    private static String form(int slots, int words, String operands, String rest) {
        return "instruction: demo\nsummary: Large.\nforms:\n  - syntax: demo" + each(slots, i -> ".s" + i) + operands
                + "\n    slots: {" + each(slots, i -> "s" + i + ": w" + i + "x(1.." + words + "), ") + "}\n" + rest;
    }

    static Stream<Arguments> specs() {
        String laughs = "a0: &a0 [x, x]\n"
                + each(20, i -> "a" + (i + 1) + ": &a" + (i + 1) + " [" + ("*a" + i + ", ").repeat(9) + "]\n");
        String tower = "a0: &a0 x\n" + each(60, i -> "a" + (i + 1) + ": &a" + (i + 1) + " [*a" + i + "]\n");
        // Twelve slots cannot all differ with eleven words, which a search learns only at its end.
        String pigeons = each(
                12 * 12 * 11,
                n -> n / 132 >= n / 11 % 12
                        ? ""
                        : "      - never: {s%d: w%1$dx%3$d, s%d: w%2$dx%3$d}\n"
                                .formatted(n / 132, n / 11 % 12, n % 11 + 1));
        return Stream.of(
                arguments(named("size", "#\n".repeat(1_000_001)), "a file has at most 2,000,000 bytes"),
                arguments(named("value", "summary: " + "x".repeat(4_001)), "at most 4,000 characters"),
                arguments(named("nesting", "[".repeat(100_000)), "nest at most 50 deep"),
                arguments(named("nesting through aliases", tower), "nest at most 50 deep"),
                arguments(named("aliases", laughs), "stand for at most 1,000,000 characters"),
                arguments(named("an alias within itself", "a: &a [*a]"), "no value before this has the anchor &a"),
                arguments(named("words", "ordered: {a: [x(0..999), y(0..999)]}"), "at most 1,000 words"),
                arguments(named("variants", form(30, 60, "", "")), "at most 10,000,000 variants"),
                arguments(named("rules", form(12, 11, "", "    rules:\n" + pigeons)), "too tangled"),
                arguments(
                        named("optional operands", form(1, 2, " a" + each(11, i -> "{, b" + i + "}"), "")),
                        "at most 10 optional operands"),
                arguments(
                        named(
                                "a table",
                                form(
                                        9,
                                        60,
                                        " a",
                                        "    operands: {a: {in: u32, count: 1" + each(9, i -> " * $s" + i) + "}}")),
                        "at most 20,000 combinations"),
                arguments(
                        named(
                                "tables",
                                form(
                                        3,
                                        60,
                                        " a0, a1, a2",
                                        "    operands: {"
                                                + each(3, i -> "a" + i + ": {imm: {by: s" + i + ", else: 1}}, ")
                                                + "}")),
                        "at most 20,000 combinations"),
                arguments(
                        named("names", "cuda_ptx: {calls: {ptx: trap, call: 'void a" + "{b?}".repeat(40) + "()'}}"),
                        "at most 1,000 names"));
    }

    @ParameterizedTest
    @MethodSource("specs")
    void isRefusedWithItsPlace(String text, String message) {
        Folders.write(Folders.vocabulary(folder).resolve("demo.yaml"), text);

        Cli result = Cli.run("list", "--count", "--spec", folder);

        assertThat(result.err()).matches(".*demo.yaml:\\d+:\\d+: .*\\R").contains(message);
        assertThat(result.exit()).isEqualTo(1);
    }

    @Test
    void rulesThatNarrowAHugeFormBringItWithinTheLimit() {
        // 60 to the fifth without the rules, which leave all slots the same number.
        String rules = each(
                60,
                n -> "      - {when: {s0: w0x" + (n + 1) + "}, require: {"
                        + each(4, i -> "s" + (i + 1) + ": w" + (i + 1) + "x" + (n + 1) + ", ") + "}}\n");
        Folders.write(Folders.vocabulary(folder).resolve("demo.yaml"), form(5, 60, "", "    rules:\n" + rules));

        assertThat(Cli.ok("list", "--count", "--spec", folder).lines()).containsExactly("60");
    }

    @Test
    void theDocsStateEachLimit() throws IOException {
        String page = Files.readString(Path.of("../docs/spec-format.md"));

        assertThat(Limits.class.getFields())
                .allSatisfy(limit -> assertThat(page).contains("| " + Limits.show(limit.getInt(null)) + " |"));
    }
}
