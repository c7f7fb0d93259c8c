package org.ptxsmith.generator.cli;

import static java.util.stream.Collectors.joining;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.ptxsmith.generator.SpecLoader;
import org.ptxsmith.generator.diff.Change;
import org.ptxsmith.generator.diff.Diff;
import org.ptxsmith.generator.diff.Side;
import org.ptxsmith.generator.model.Spec;
import org.ptxsmith.generator.query.Selection;
import org.ptxsmith.generator.query.UsageException;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tools.jackson.databind.json.JsonMapper;

@Command(name = "diff", description = "Show what changed between two ISA versions, two targets or two spec folders.")
final class DiffCommand implements Runnable {
    private static final String BUILT_IN = "built-in";

    /** What the JSON holds. */
    record Result(String from, String to, List<Change> changes) {}

    @CommandLine.Spec
    CommandSpec command;

    @Mixin
    SpecOption specOption = new SpecOption();

    @Option(names = "--json", description = "Print JSON.")
    boolean json;

    @Parameters(
            index = "0",
            paramLabel = "FROM",
            description = "An ISA version (8.0), a target (sm_90a), a spec folder, or " + BUILT_IN + ".")
    String from = "";

    @Parameters(index = "1", paramLabel = "TO", description = "Another of the same kind.")
    String to = "";

    @Override
    public void run() {
        Spec spec = specOption.load();
        Side before = side(from, spec);
        Side after = side(to, spec);
        if ((before.isa() == null) != (after.isa() == null) || (before.target() == null) != (after.target() == null)) {
            throw new UsageException(
                    "diff compares two ISA versions, two targets or two spec folders, but not " + from + " and " + to);
        }
        List<Change> changes = Diff.between(before, after);
        PrintWriter out = command.commandLine().getOut();
        if (json) {
            out.println(JsonMapper.shared().writeValueAsString(new Result(from, to, changes)));
        } else {
            changes.forEach(change -> out.print(text(change)));
            out.println(changes.size() + (changes.size() == 1 ? " form differs" : " forms differ"));
        }
    }

    private static Side side(String text, Spec spec) {
        if (text.matches("\\d+\\.\\d+")) {
            return new Side(spec, null, Selection.version(spec, text));
        }
        if (text.matches("(sm_|compute_)?\\d+[af]?")) {
            return new Side(spec, Selection.target(spec, text), null);
        }
        return new Side(text.equals(BUILT_IN) ? spec : SpecLoader.loadInstructions(List.of(Path.of(text))), null, null);
    }

    private static String text(Change change) {
        List<String> lines = new ArrayList<>();
        if (change.change() == Change.Kind.CHANGED) {
            lines.add(change.addedVariants() + " variants added, " + change.removedVariants() + " removed");
        }
        if (!change.addedModifiers().isEmpty()) {
            lines.add("added modifiers: ." + String.join(" .", change.addedModifiers()));
        }
        if (!change.removedModifiers().isEmpty()) {
            lines.add("removed modifiers: ." + String.join(" .", change.removedModifiers()));
        }
        lines.addAll(change.details());
        return change.change() + " " + change.form() + (change.breaking() ? "  [breaks existing calls]" : "") + "\n"
                + lines.stream().map(line -> "    " + line + "\n").collect(joining());
    }
}
