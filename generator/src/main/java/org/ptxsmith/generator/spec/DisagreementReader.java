package org.ptxsmith.generator.spec;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.ptxsmith.generator.model.Disagreement;
import org.ptxsmith.generator.model.IsaSpan;
import org.ptxsmith.generator.model.IsaVersion;
import org.ptxsmith.generator.model.Target;
import org.ptxsmith.generator.model.Vocabulary;

/** Reads an entry of the disagreements between the manual and the assembler. */
record DisagreementReader(Vocabulary vocabulary) {
    private static final Pattern GLOB = Pattern.compile("[\\w:.%*|]+");
    private static final Pattern EXAMPLE = Pattern.compile("(\\w+) (\\d+\\.\\d+) (.+?);?");

    Disagreement read(Node node) {
        Node.Mapping entry = node.mapping(
                "instructions", "kind", "with", "without", "foreign", "targets", "assemblers", "example", "reason");
        Node.Mapping assemblers = entry.section("assemblers").mapping("from", "before");
        return new Disagreement(
                entry.get("kind").oneOf("kind", Disagreement.Kind.class),
                glob(entry.get("instructions").items().stream()
                        .map(DisagreementReader::globText)
                        .collect(joining("|"))),
                globs(entry.items("with")),
                globs(entry.items("without")),
                entry.find("foreign")
                        .map(words -> Syntax.words(words, Syntax.MODIFIER))
                        .orElse(List.of()),
                entry.items("targets").stream().flatMap(this::targets).toList(),
                new IsaSpan(
                        assemblers.find("from").map(VocabularyReader::version).orElse(IsaVersion.FIRST),
                        assemblers.find("before").map(VocabularyReader::version).orElse(IsaVersion.NEVER)),
                example(entry.get("example")),
                entry.get("reason").text(),
                entry.location());
    }

    private static String globText(Node node) {
        return node.text(GLOB, "words with | between them and * as a wildcard");
    }

    private static List<Pattern> globs(List<Node> nodes) {
        return nodes.stream().map(node -> glob(Syntax.undotted(globText(node)))).toList();
    }

    private static Pattern glob(String text) {
        return Pattern.compile(text.replace(".", "\\.").replaceAll("\\*+", ".*"));
    }

    /** One target, or all from one to another: {@code sm_10..sm_13}. */
    private Stream<Target> targets(Node node) {
        String[] ends = node.text().split("\\.\\.", 2);
        Target first = target(ends[0], node);
        Target last = target(ends[ends.length - 1], node);
        return vocabulary.targets().stream()
                .filter(target -> target.code() >= first.code() && target.code() <= last.code());
    }

    private Target target(String name, Node node) {
        return new NeedsReader(vocabulary).target(new Node.Scalar(name, node.location()));
    }

    private Disagreement.Example example(Node node) {
        Matcher parts = EXAMPLE.matcher(node.text());
        if (!parts.matches()) {
            throw node.error("expected a target, an ISA version and a line of PTX, as verify prints them");
        }
        IsaVersion isa = VocabularyReader.version(new Node.Scalar(parts.group(2), node.location()));
        return new Disagreement.Example(target(parts.group(1), node), isa, parts.group(3) + ";");
    }
}
