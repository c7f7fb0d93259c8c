package org.ptxsmith.generator;

import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.ptxsmith.generator.model.Instruction;

/** Reads the generator's own sources. */
class ArchitectureTest {
    private static final Path SOURCES = Path.of("src/main/java/org/ptxsmith/generator");

    /** A package may use only those before it. The empty name is the package of the pipeline. */
    private static final List<String> PACKAGES = List.of(
            "model",
            "spec",
            "check",
            "query",
            "emit",
            "emit.cpp",
            "emit.cudaptx",
            "emit.java",
            "emit.site",
            "verify",
            "diff",
            "",
            "cli");

    private static final Pattern USED_PACKAGE = Pattern.compile("org\\.ptxsmith\\.generator\\.([a-z.]*?)\\.?[A-Z*]");

    /** Comments and characters are matched too, so that a quotation mark in one starts no text. */
    private static final Pattern TOKEN =
            Pattern.compile("(?s)\"\"\".*?\"\"\"|\"(?:[^\"\\\\]++|\\\\.)*+\"|'(?:\\\\.|.)'|/\\*.*?\\*/|//[^\\n]*");

    /** Opcodes that are English as well. They count where a text is nothing else, or gives them a modifier. */
    private static final Set<String> ENGLISH = Set.of("add", "and", "call", "exit", "match", "not", "or", "set");

    /** Where a text may hold such a word. None of these decides anything about an instruction of the spec. */
    private static final Map<String, Set<String>> ALLOWED = Map.ofEntries(
            // Examples in help and in messages.
            Map.entry("FilterOptions", Set.of("bfind", "ld", "mbarrier")),
            Map.entry("CppEmitter", Set.of("ld", "call")),
            Map.entry("InstructionReader", Set.of("shfl")),
            // Keys of the spec.
            Map.entry("CudaPtxReader", Set.of("call")),
            Map.entry("FormSource", Set.of("or")),
            Map.entry("RuleReader", Set.of("not")),
            // The one instruction that is written out: a plain copy between registers, whatever the call is.
            Map.entry("AsmStatement", Set.of("mov")),
            // The start of the name of a setter.
            Map.entry("HostEmitter", Set.of("set")),
            // Keywords and macros of C++.
            Map.entry("CppNames", Set.of("alloca", "max", "min", "xor")));

    private record Source(String packageName, String name, String text) {}

    private static List<Source> sources() throws IOException {
        List<Source> sources = new ArrayList<>();
        try (Stream<Path> all = Files.walk(SOURCES)) {
            for (Path file : all.filter(Files::isRegularFile).toList()) {
                sources.add(new Source(
                        SOURCES.relativize(file.getParent()).toString().replaceAll("[/\\\\]", "."),
                        file.getFileName().toString().replace(".java", ""),
                        Files.readString(file)));
            }
        }
        assertThat(sources).isNotEmpty();
        return sources;
    }

    @Test
    void packagesImportInOneDirection() throws IOException {
        for (Source source : sources()) {
            assertThat(PACKAGES).contains(source.packageName());
            assertThat(USED_PACKAGE.matcher(source.text()).results().map(used -> used.group(1)))
                    .as(source.name())
                    .isSubsetOf(PACKAGES.subList(0, PACKAGES.indexOf(source.packageName()) + 1));
        }
    }

    @Test
    void noTextNamesAnInstructionOrASpecialRegister() throws IOException {
        List<String> named = new ArrayList<>();
        for (Source source : sources()) {
            Set<String> names = namesIn(source.text());
            names.removeAll(ALLOWED.getOrDefault(source.name(), Set.of()));
            names.forEach(name -> named.add(source.name() + " names " + name));
        }
        assertThat(named).isEmpty();
    }

    @Test
    void theSearchFindsNamesInTextsOnly() {
        assertThat(namesIn("""
                        // "bfind"
                        is('"', "add") && has("@p ld.global") && say("add it, or not", "set.eq", "%tid.x")
                        """)).containsExactly("%tid", "add", "ld", "set");
    }

    private static Set<String> namesIn(String code) {
        Set<String> known = BuiltIn.SPEC.instructions().stream()
                .map(Instruction::name)
                .map(name -> name.split("\\.", -1)[0])
                .collect(toSet());
        Set<String> names = new TreeSet<>();
        TOKEN.matcher(code)
                .results()
                .map(MatchResult::group)
                .filter(token -> token.startsWith("\""))
                .forEach(text -> Stream.of(text.split("[^\\w%]+", -1))
                        .filter(known::contains)
                        .filter(word -> !ENGLISH.contains(word) || text.matches("\"" + word + "(\\..*)?\""))
                        .forEach(names::add));
        return names;
    }
}
