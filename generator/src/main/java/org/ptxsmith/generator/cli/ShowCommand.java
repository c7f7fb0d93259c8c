package org.ptxsmith.generator.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.ptxsmith.generator.SpecParts;
import org.ptxsmith.generator.model.Spec;
import org.ptxsmith.generator.query.Spellings;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "show", description = "Show where a variant or special register exists, and how to call it.")
final class ShowCommand implements Callable<Integer> {
    @CommandLine.Spec
    CommandSpec command;

    @Mixin
    SpecOption specOption = new SpecOption();

    @Option(names = "--json", description = "Print one line of JSON for each spelling.")
    boolean json;

    @Parameters(
            arity = "1..*",
            paramLabel = "SPELLING",
            description = "With modifiers in any order. - reads one on each line.")
    List<String> spellings = new ArrayList<>();

    private boolean allFound = true;

    @Override
    public Integer call() {
        SpecParts parts = new SpecParts(specOption.folders);
        // Also if no line comes, a fault in a folder is reported.
        Spec spec = parts.forSpellings(
                spellings.stream().filter(spelling -> !spelling.equals("-")).toList());
        for (String spelling : spellings) {
            if (spelling.equals("-")) {
                new BufferedReader(new InputStreamReader(System.in, UTF_8))
                        .lines()
                        .map(line -> line.replace("\uFEFF", "").strip())
                        .filter(line -> !line.isEmpty())
                        .forEach(line -> show(parts.forSpellings(List.of(line)), line));
            } else {
                show(spec, spelling);
            }
        }
        return allFound ? 0 : Main.FINDING;
    }

    private void show(Spec spec, String query) {
        Spellings.Answer answer = Spellings.find(spec, query);
        allFound &= answer instanceof Spellings.Found;
        PrintWriter out = command.commandLine().getOut();
        if (json) {
            out.println(Answers.json(query, answer));
        } else if (answer instanceof Spellings.Found found) {
            out.println(Answers.text(found));
        } else {
            command.commandLine().getErr().println(query + ": " + ((Spellings.Unknown) answer).reason());
        }
        // An editor may wait for each answer before it sends the next query.
        out.flush();
    }
}
