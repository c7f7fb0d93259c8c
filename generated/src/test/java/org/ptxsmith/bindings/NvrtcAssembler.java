package org.ptxsmith.bindings;

import static java.util.stream.Collectors.toSet;

import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.ptxsmith.generator.model.IsaVersion;
import org.ptxsmith.generator.model.Target;
import org.ptxsmith.generator.verify.Assembler;

/** The assembler inside NVRTC. It knows just one ISA version, and is asked on the chosen ones of its targets. */
record NvrtcAssembler(Nvrtc nvrtc, Predicate<Target> chosen) implements Assembler {
    @Override
    public IsaVersion isa() {
        return nvrtc.isa();
    }

    @Override
    public Set<String> targets() {
        Stream<String> suffixed = Catalog.SPEC.vocabulary().targets().stream()
                .filter(target -> nvrtc.sms().contains(target.sm()))
                .map(Target::name);
        return Stream.concat(nvrtc.sms().stream().map(sm -> "sm_" + sm), suffixed)
                .collect(toSet());
    }

    @Override
    public boolean canTry(Target target, IsaVersion isa) {
        return isa.equals(isa()) && nvrtc.sms().contains(target.sm()) && chosen.test(target);
    }

    @Override
    public boolean reportsBeforeCrash() {
        return false;
    }

    /** Its time grows with the square of the number of errors: 1,000 take as long as starting it, and 16,000 take 5 s. */
    @Override
    public int linesPerRun() {
        return 1000;
    }

    /** It always tries to make code, but gets no further than the check if a line has an error. */
    @Override
    public Output run(String module, Target target, IsaVersion isa, boolean makeCode) {
        Tools.Result result = nvrtc.assemble(module, target.name());
        return new Output(result.exit() == 0, result.log());
    }

    @Override
    public String toString() {
        return nvrtc.toString();
    }
}
