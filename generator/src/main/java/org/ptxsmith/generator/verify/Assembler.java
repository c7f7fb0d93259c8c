package org.ptxsmith.generator.verify;

import java.util.Set;
import org.ptxsmith.generator.model.IsaVersion;
import org.ptxsmith.generator.model.Target;

/** An assembler of PTX. It may be called from several threads at once. */
public interface Assembler {
    /** What it printed, and whether it succeeded. Errors have the form {@code line 12; error : ...}. */
    record Output(boolean succeeded, String log) {}

    /** The newest ISA version that it knows. */
    IsaVersion isa();

    /** The names of the targets for which it makes code. */
    Set<String> targets();

    /** Whether it can be given a module with this {@code .target} and {@code .version} at all. */
    boolean canTry(Target target, IsaVersion isa);

    /** Whether it tells of the errors before a crash. If not, each crash costs many runs, so fewer neighbours are tried. */
    default boolean reportsBeforeCrash() {
        return true;
    }

    /** The most lines to ask about in one run. */
    default int linesPerRun() {
        return Integer.MAX_VALUE;
    }

    /** Parses and checks a module, or makes code for it too. The module comes without its heading. */
    Output run(String module, Target target, IsaVersion isa, boolean makeCode);
}
