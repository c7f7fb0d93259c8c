package org.ptxsmith.generator;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.ptxsmith.generator.model.Choice;
import org.ptxsmith.generator.model.Form;
import org.ptxsmith.generator.model.Instruction;
import org.ptxsmith.generator.model.Target;
import org.ptxsmith.generator.query.Samples;
import org.ptxsmith.generator.query.Selection;
import org.ptxsmith.generator.query.Spellings;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Reads the files of the site. The tests that need a browser are in the module {@code generated}. */
class SiteTest {
    private static final Map<String, String> FILES = new TreeMap<>();

    @BeforeAll
    static void generate(@TempDir Path out) throws IOException {
        Cli.ok("generate", "--out", out, "--outputs", "site");
        try (Stream<Path> files = Files.list(out.resolve("site"))) {
            for (Path file : files.toList()) {
                FILES.put(file.getFileName().toString(), Files.readString(file));
            }
        }
    }

    private static List<MatchResult> all(String regex, String text) {
        return Pattern.compile(regex).matcher(text).results().toList();
    }

    @Test
    void everyLinkLeadsSomewhereAndEveryFileIsLinked() {
        Set<String> linked = new TreeSet<>();
        FILES.forEach((name, text) -> {
            for (MatchResult link : all(" (href|src|action)=\"([^\"]*)\"", name.endsWith(".html") ? text : "")) {
                if (link.group(1).equals("href") && link.group(2).matches("https://docs.nvidia.com/.*|data:.*")) {
                    continue;
                }
                URI address = URI.create(link.group(2));
                String file = address.getPath().isEmpty() ? name : address.getPath();
                linked.add(file);
                String fragment = address.getFragment();
                if (fragment != null && !FILES.get(file).contains("id=\"" + fragment + "\"")) {
                    assertThat(Spellings.find(BuiltIn.SPEC, fragment))
                            .as(link.group(2))
                            .isInstanceOfSatisfying(
                                    Spellings.Found.class,
                                    found -> assertThat(FILES.get(file))
                                            .contains(
                                                    "<h1>" + found.instruction().name() + "</h1>"));
                }
            }
        });
        assertThat(linked).isEqualTo(FILES.keySet());
        assertThat(all("data-instruction", FILES.get("index.html"))).hasSameSizeAs(BuiltIn.SPEC.instructions());
    }

    @Test
    void linksToTheJavadocOnlyWhereItIs(@TempDir Path out) throws IOException {
        Object[] generate = {"generate", "--out", out, "--only", "shfl.sync", "--package", "my.ptx"};
        Path page = out.resolve("site/shfl.sync.html");
        Cli.ok(generate);
        assertThat(page).content().doesNotContain("apidocs");

        Path javadoc =
                Files.createDirectories(out.resolve("site/apidocs/my/ptx")).resolve("Ptx.html");
        Files.writeString(javadoc, "");
        Cli.ok(generate);
        assertThat(page).content().contains("href=\"apidocs/my/ptx/Ptx.html#shflSync()\"");
        assertThat(javadoc).exists();
    }

    /** For each target, the class of the instruction's cell. */
    private static List<String> cells(String name) {
        String page = FILES.get("by-target.html");
        int start = page.indexOf("<tr data-instruction=\"" + name + "\"");
        List<String> cells = new ArrayList<>();
        for (MatchResult bar :
                all("colspan=\"(\\d+)\" class=\"(\\w+)\"", page.substring(start, page.indexOf("</tr>", start)))) {
            Stream.generate(() -> bar.group(2))
                    .limit(Integer.parseInt(bar.group(1)))
                    .forEach(cells::add);
        }
        return cells;
    }

    @Test
    void theOverviewHasAnInstructionWhereTheCommandLineSelectsIt() {
        List<Target> targets = BuiltIn.SPEC.vocabulary().targets();
        Map<String, List<String>> rows = new TreeMap<>();
        BuiltIn.SPEC.instructions().forEach(instruction -> rows.put(instruction.name(), cells(instruction.name())));
        for (Target target : targets) {
            int column = targets.indexOf(target);
            assertThat(rows.keySet().stream()
                            .filter(name -> !rows.get(name).get(column).equals("none")))
                    .as(target.name())
                    .containsExactlyInAnyOrderElementsOf(
                            Selection.of(BuiltIn.SPEC, List.of(), target.name(), null).forms().instructions().stream()
                                    .map(Instruction::name)
                                    .toList());
        }
        List<String> names = targets.stream().map(Target::name).toList();
        assertThat(rows.get("tanh").get(names.indexOf("sm_75"))).isEqualTo("some");
        assertThat(rows.get("tanh").get(names.indexOf("sm_90"))).isEqualTo("all");
        assertThat(rows.get("shfl").get(names.indexOf("sm_70"))).isEqualTo("removed");
    }

    private static String news(Object isa) {
        String page = FILES.get("whats-new.html");
        int start = page.indexOf("<section id=\"isa-" + isa + "\"");
        return start < 0 ? "" : page.substring(start, page.indexOf("</section>", start));
    }

    @Test
    void whatIsNewNamesAnInstructionInEachVersionThatBroughtAVariantOfIt() {
        for (Instruction instruction : BuiltIn.SPEC.instructions()) {
            for (Form form : instruction.forms()) {
                for (Choice variant : Samples.covering(form)) {
                    assertThat(news(variant.availability().minimumIsa()).contains(">" + instruction.name() + "<"))
                            .as("%s in %s", variant, variant.availability().minimumIsa())
                            .isTrue();
                }
            }
        }
        assertThat(news("8.0")).contains("CUDA 12.0", "sm_90a", ">wgmma.mma_async</a>");
        assertThat(news("7.8")).contains("#ld.relaxed.cluster.").doesNotContain("wgmma", ">bfind<");
        assertThat(news("6.4")).contains("removed from sm_70 on");
    }

    @Test
    void theDocsNameEveryKeyOfTheCatalogue() throws IOException {
        Set<String> keys = new TreeSet<>();
        collectKeys(JsonMapper.shared().readTree(FILES.get("catalogue.json")), keys);

        String docs = Files.readString(Path.of("../docs/site.md"));
        assertThat(keys).contains("illegal", "gpus").allMatch(key -> docs.contains("`" + key + "`"));
    }

    /** The keys of the maps are targets, modifiers and the values of slots. */
    private static void collectKeys(JsonNode node, Set<String> keys) {
        if (node.isArray()) {
            node.forEach(item -> collectKeys(item, keys));
        }
        for (Map.Entry<String, JsonNode> member : node.properties()) {
            keys.add(member.getKey());
            boolean isMap = Set.of("orders", "availabilities").contains(member.getKey()) || node.has("by");
            if (!isMap) {
                collectKeys(member.getValue(), keys);
            }
        }
    }
}
