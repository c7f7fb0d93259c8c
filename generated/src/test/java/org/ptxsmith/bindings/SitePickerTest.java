package org.ptxsmith.bindings;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.parallel.ResourceLock;
import org.ptxsmith.generator.model.Choice;
import org.ptxsmith.generator.model.Form;
import org.ptxsmith.generator.model.Instruction;
import org.ptxsmith.generator.model.Rule;
import org.ptxsmith.generator.model.Slot;
import org.ptxsmith.generator.query.Samples;
import org.ptxsmith.generator.query.Spellings;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Holds what the picker shows against what {@code show --json} prints. */
@ResourceLock(Browser.LOCK)
class SitePickerTest {
    private static final int CHOICES = 2000;
    private static final Set<String> REGISTERS = Set.of("%tid", "%tid.x", "%clock64", "%is_explicit_cluster");

    /** What the rules say of illegal variants. Where {@code show} gives one of these, so must the picker. */
    private static final Set<String> RULES = Catalog.SPEC.instructions().stream()
            .flatMap(instruction -> instruction.forms().stream())
            .flatMap(form -> form.rules().stream())
            .flatMap(
                    rule -> rule.outcome() instanceof Rule.Illegal illegal ? Stream.of(illegal.message()) : Stream.of())
            .collect(toSet());

    /**
     * A link into an instruction's page.
     *
     * @param shapes those of the spelling; none if it is illegal
     * @param shape the index of the one that the link is to
     */
    private record Link(Instruction instruction, String spelling, List<Choice> shapes, int shape) {
        String fragment() {
            return spelling + (shape == 0 ? "" : "/" + (shape + 1));
        }
    }

    private final Random random = new Random(7);

    @Test
    void agreesWithShow() {
        Browser browser = Browser.fresh();
        List<Link> links = new ArrayList<>();
        List<JsonNode> shown = new ArrayList<>();
        sample().stream()
                .collect(groupingBy(link -> link.instruction().callName(), LinkedHashMap::new, toList()))
                .forEach((name, some) -> {
                    String page = Tools.read(browser.site.resolve(name.replace("::", "_") + ".html"));
                    List<?> cases = some.stream()
                            .map(link -> Map.of("fragment", link.fragment(), "seed", random.nextInt(1000)))
                            .toList();
                    links.addAll(some);
                    JsonMapper.shared()
                            .readTree((String) browser.run(Tools.resource("site/picker.js"), page, cases))
                            .forEach(shown::add);
                });
        browser.assertQuiet();

        List<JsonNode> answers = Browser.cli(Stream.concat(
                        Stream.of("show", "--json"), links.stream().map(Link::spelling)))
                .lines()
                .map(JsonMapper.shared()::readTree)
                .toList();
        assertThat(answers).hasSize(CHOICES).hasSameSizeAs(shown);
        assertThat(links.stream().filter(link -> link.shapes().isEmpty()).count())
                .isBetween(600L, 1000L);
        for (int i = 0; i < CHOICES; i++) {
            compare(links.get(i), shown.get(i), answers.get(i));
        }
        List<JsonNode> clicks = shown.stream()
                .map(one -> one.path("click"))
                .filter(JsonNode::isObject)
                .toList();
        clicks.forEach(SitePickerTest::checkClick);
        assertThat(clicks.stream().filter(SitePickerTest::isDisabled).count()).isBetween(100L, clicks.size() - 100L);
    }

    /** Each form once, and then again and again those that leave a choice, every other time with a spoiled spelling. */
    private List<Link> sample() {
        List<Link> links = new ArrayList<>();
        for (int round = 0; links.size() < CHOICES; round++) {
            for (Instruction instruction : Catalog.SPEC.instructions()) {
                for (Form form : instruction.forms()) {
                    if (round > 0
                            ? form.modifiers().size() > form.slots().size()
                            : !instruction.isRegister() || REGISTERS.contains(instruction.name())) {
                        links.add(link(instruction, Samples.random(form, random), round % 2 == 1));
                    }
                }
            }
        }
        return links.subList(0, CHOICES);
    }

    private Link link(Instruction instruction, Choice choice, boolean isSpoiled) {
        List<String> words = new ArrayList<>(choice.words(Slot::isInMnemonic));
        if (isSpoiled) {
            int place = random.nextInt(words.size() + 1);
            if (place < words.size() && random.nextBoolean()) {
                words.remove(place);
            }
            List<String> known = instruction.modifiers();
            words.add(place, known.get(random.nextInt(known.size())));
        }
        // Only the words that may go anywhere move.
        for (int i = 0; i < words.size(); i++) {
            if (Catalog.SPEC.vocabulary().orderOf(words.get(i)) == 0) {
                Collections.rotate(words.subList(0, i + 1), random.nextInt(2));
            }
        }
        words.addFirst(choice.form().opcode());
        String spelling = instruction.isRegister() ? instruction.name() : String.join(".", words);
        if (!(Spellings.find(Catalog.SPEC, spelling) instanceof Spellings.Found found)) {
            return new Link(instruction, spelling, List.of(), 0);
        }
        List<String> lines = found.shapes().stream().map(Choice::toString).toList();
        int shape = lines.contains(choice.toString()) ? lines.indexOf(choice.toString()) : random.nextInt(lines.size());
        return new Link(found.instruction(), spelling, found.shapes(), shape);
    }

    private static void compare(Link link, JsonNode shown, JsonNode answer) {
        assertThat(shown.get("found")).as(link.spelling()).isEqualTo(answer.get("found"));
        if (link.shapes().isEmpty()) {
            String reason = answer.get("reason").asString();
            assertThat(shown.get("reason").asString()).contains(RULES.contains(reason) ? reason : link.spelling());
            assertThat(isVariant(shown.get("ptx"))).as(link.spelling()).isTrue();
            return;
        }
        JsonNode form = answer.get("forms").get(link.shape());
        for (String key : List.of("cpp", "java", "targets")) {
            assertThat(shown.get(key)).as("%s of %s", key, link.fragment()).isEqualTo(form.get(key));
        }
        // The site writes out vectors, the lists of a call, and a selector that must be there.
        assertThat(shown.get("line")
                        .asString()
                        .replaceAll("\\{(\\w+)0(, \\1\\d+)*}", "$1")
                        .replaceAll("[();]|(?<= d)\\.[bh]\\d+", ""))
                .isEqualTo(form.get("syntax").asString());

        Choice shape = link.shapes().get(link.shape());
        assertThat(shown.get("simulated").asBoolean()).as(link.fragment()).isEqualTo(shape.isSimulated());
        String[] address = shown.get("address").asString().substring(1).split("/", -1);
        Spellings.Found linked = (Spellings.Found) Spellings.find(Catalog.SPEC, address[0]);
        assertThat(linked.shapes().get(address.length == 1 ? 0 : Integer.parseInt(address[1]) - 1))
                .hasToString(shape.toString());
        // The line of an obsolete form may also be a newer one without its implied words, and then opens that.
        if (!shape.form().availability().isObsolete()) {
            assertThat(shown.get("pastedLine")).isEqualTo(shown.get("line"));
        }
    }

    private static boolean isDisabled(JsonNode click) {
        return !click.get("why").asString().isEmpty();
    }

    /** A disabled word makes no variant and changes nothing. Any other leads to a variant that has it. */
    private static void checkClick(JsonNode click) {
        if (isDisabled(click)) {
            assertThat(isVariant(click.get("asked"))).as("%s", click).isFalse();
            assertThat(click.get("after")).isEqualTo(click.get("before"));
        } else {
            assertThat(isVariant(click.get("after"))).as("%s", click).isTrue();
            assertThat(click.get("after").asString() + ".")
                    .contains(click.get("word").asString() + ".");
        }
    }

    private static boolean isVariant(JsonNode spelling) {
        return Spellings.find(Catalog.SPEC, spelling.asString()) instanceof Spellings.Found;
    }
}
