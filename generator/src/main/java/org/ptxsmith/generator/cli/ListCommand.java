package org.ptxsmith.generator.cli;

import java.io.PrintWriter;
import java.util.concurrent.atomic.AtomicLong;
import org.ptxsmith.generator.query.Selection;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;

@Command(name = "list", description = "Print the variants and special registers, one on each line.")
final class ListCommand implements Runnable {
    @CommandLine.Spec
    CommandSpec command;

    @Mixin
    SpecOption spec = new SpecOption();

    @Mixin
    FilterOptions filters = new FilterOptions();

    @Option(names = "--count", description = "Print only how many there are.")
    boolean count;

    @Override
    public void run() {
        PrintWriter out = command.commandLine().getOut();
        Selection selection = filters.select(spec.load());
        if (count) {
            AtomicLong total = new AtomicLong();
            selection.forEachSpelling(_ -> total.incrementAndGet());
            out.println(total);
        } else {
            selection.forEachSpelling(out::println);
        }
    }
}
