package org.ptxsmith.generator.spec;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Assume;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.ptxsmith.generator.model.Location;
import org.ptxsmith.generator.spec.SyntaxLine.Group;
import org.ptxsmith.generator.spec.SyntaxLine.Kind;
import org.ptxsmith.generator.spec.SyntaxLine.Part;

/** Properties of the parser of syntax lines, on lines that are put together from their parts. */
class SyntaxLineTest {
    private static final String SEED = "94";

    /** The ways to write the operand {@code x}, and what each means. */
    enum Way {
        PLAIN("x", "x"),
        ADDRESS("[x]", "[", "x", "]"),
        PAIR("{x, xy}", "{", "x", ", ", "xy", "}"),
        NEGATED("{!}x", "!", "x"),
        SELECTED("x.sel", "x", ".sel"),
        SINK("_|x", "_", "|", "x");

        private final String written;
        private final String parts;

        Way(String written, String... parts) {
            this.written = written;
            this.parts = String.join("\n", parts);
        }
    }

    record Line(List<Group> groups, List<Way> operands, List<Boolean> optional) {
        String text() {
            StringBuilder text = new StringBuilder("demo");
            for (Group group : groups) {
                String words = group.words().stream().map(word -> "." + word).collect(joining());
                text.append(group.optional() ? "{" + words + "}" : words);
            }
            for (int i = 0; i < operands.size(); i++) {
                String operand = (i == 0 ? " " : ", ") + operands.get(i).written.replace("x", "x" + i);
                text.append(isOptional(i) ? "{" + operand + "}" : operand);
            }
            return text.toString();
        }

        boolean isOptional(int operand) {
            return operand > 0 && optional.get(operand);
        }

        SyntaxLine meaning() {
            List<Part> parts = new ArrayList<>();
            for (int i = 0; i < operands.size(); i++) {
                String option = isOptional(i) ? "x" + i : "";
                for (String text : ((i == 0 ? "" : ", \n") + operands.get(i).parts).split("\n", -1)) {
                    Kind kind = switch (text.charAt(0)) {
                        case 'x' -> Kind.OPERAND;
                        case '!' -> Kind.SIGN;
                        case '.' -> Kind.SELECTOR;
                        default -> Kind.TEXT;
                    };
                    parts.add(new Part(kind, text.replace("x", "x" + i), option));
                }
            }
            return new SyntaxLine(groups, parts);
        }
    }

    @Provide
    Arbitrary<Line> lines() {
        Arbitrary<String> word = Arbitraries.of("type", "u32", "2d", "L2::128B", "a_b", "mbarrier::complete_tx::bytes");
        Arbitrary<Group> group = Arbitraries.oneOf(
                word.map(one -> new Group(List.of(one), false)),
                word.list().ofMinSize(1).ofMaxSize(3).map(words -> new Group(words, true)));
        return Combinators.combine(
                        group.list().ofMaxSize(6),
                        Arbitraries.of(Way.class).list().ofMaxSize(6),
                        Arbitraries.of(false, true).list().ofSize(6))
                .as(Line::new);
    }

    @Provide
    Arbitrary<String> noise() {
        return Arbitraries.strings().withChars("ab1._:,|!-{}[]; \\$(é").ofMaxLength(5);
    }

    private static SyntaxLine parse(String text) {
        return SyntaxLine.parse(new Node.Scalar(text, new Location("demo.yaml", 4, 2)), "demo");
    }

    @Property(seed = SEED)
    void aLineMeansWhatItWasMadeFrom(@ForAll("lines") Line line) {
        assertThat(parse(line.text())).isEqualTo(line.meaning());
    }

    @Property(seed = SEED)
    void spacesAtCommasAndASemicolonChangeNothing(@ForAll("lines") Line line) {
        assertThat(parse(line.text().replace(", ", ",") + ";")).isEqualTo(line.meaning());
        assertThat(parse(line.text().replace(", ", " , ") + " ;")).isEqualTo(line.meaning());
    }

    @Property(seed = SEED)
    void aLineThatLacksABracketIsRefused(@ForAll("lines") Line line, @ForAll int place) {
        StringBuilder text = new StringBuilder(line.text());
        int[] brackets = IntStream.range(0, text.length())
                .filter(i -> "[]{}".indexOf(text.charAt(i)) >= 0)
                .toArray();
        Assume.that(brackets.length > 0);
        text.deleteCharAt(brackets[Math.floorMod(place, brackets.length)]);

        assertThatThrownBy(() -> parse(text.toString())).isInstanceOf(SpecException.class);
    }

    @Property(seed = SEED, tries = 3000)
    void aDamagedLineIsReadOrRefusedWithItsPlace(
            @ForAll("lines") Line line, @ForAll int place, @ForAll("noise") String noise) {
        String text = new StringBuilder(line.text())
                .insert(Math.floorMod(place, line.text().length() + 1), noise)
                .toString();
        try {
            assertThat(parse(text).parts())
                    .allMatch(part -> text.contains(part.text().strip()));
        } catch (SpecException refusal) {
            assertThat(refusal).hasMessageStartingWith("demo.yaml:4:2: ");
        }
    }
}
