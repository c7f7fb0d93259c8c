package org.ptxsmith.runtime.cuda;

import static java.util.Comparator.comparingInt;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.ptxsmith.runtime.DeviceException;
import org.ptxsmith.runtime.DeviceException.Reason;
import org.ptxsmith.runtime.Kernel;
import org.ptxsmith.runtime.Target;
import org.ptxsmith.runtime.table.Needs;

/** Chooses the PTX target for a GPU and its driver. Either may be newer than the spec. */
final class Targets {
    private static final int FAMILY = 1;

    private final String gpu;
    private final int sm;
    private final int driver;

    /** The targets whose PTX the GPU runs: the highest first, and of one GPU's the plainest first. */
    private final List<Target> candidates;

    /** Takes 90 for compute capability 9.0, and 12080 for a driver of CUDA 12.8. */
    Targets(String gpu, int sm, int driver) {
        this.gpu = gpu;
        this.sm = sm;
        this.driver = driver;
        this.candidates = Stream.of(Target.values())
                .filter(this::runs)
                .sorted(comparingInt((Target target) -> -sm(target)).thenComparingInt(Target::code))
                .toList();
    }

    private static int sm(Target target) {
        return target.code() / 10;
    }

    private boolean runs(Target target) {
        if (sm(target) >= sm || isRenamed(sm(target))) {
            return sm(target) == sm;
        }
        int suffix = target.code() % 10;
        return suffix == 0 || (suffix == FAMILY && sm(target) / 10 == sm / 10 && !isRenamed(sm));
    }

    /** Such a GPU is not in the family that its old number suggests, and later drivers do not know that number. */
    private static boolean isRenamed(int number) {
        int newest = Stream.of(Target.values()).mapToInt(Target::endIsa).max().orElseThrow();
        return Stream.of(Target.values()).anyMatch(target -> sm(target) == number && target.endIsa() < newest);
    }

    private boolean reads(int isa) {
        return Toolkits.firstWith(isa) <= driver;
    }

    /** Returns the target with the most features. */
    Optional<Target> richest() {
        List<Target> known =
                candidates.stream().filter(target -> reads(target.firstIsa())).toList();
        return known.stream()
                .filter(target -> target.code() % 10 > 0)
                .max(comparingInt(Target::code))
                .or(() -> known.stream().findFirst());
    }

    Optional<Target> find(Kernel kernel) {
        return candidates.stream()
                .filter(target -> kernel.runsOn(target) && reads(kernel.isaVersion(target)))
                .findFirst();
    }

    Target choose(Kernel kernel) {
        return find(kernel).orElseThrow(() -> refusal(kernel));
    }

    private DeviceException refusal(Kernel kernel) {
        return candidates.stream()
                .filter(kernel::runsOn)
                .map(kernel::isaVersion)
                .min(Integer::compare)
                .map(isa -> new DeviceException(
                        Reason.OLD_DRIVER,
                        kernel.name() + " needs PTX ISA " + Needs.isa(isa)
                                + ", and so a driver for CUDA " + cuda(Toolkits.firstWith(isa))
                                + " or later; this one is for CUDA " + cuda(driver)))
                .orElseGet(
                        () -> new DeviceException(Reason.UNSUPPORTED, gpu + " is sm_" + sm + ", and " + lack(kernel)));
    }

    private String lack(Kernel kernel) {
        try {
            return kernel.ptx(richest().orElseGet(candidates::getFirst));
        } catch (IllegalArgumentException explanation) {
            return String.valueOf(explanation.getMessage());
        }
    }

    private static String cuda(int version) {
        return version / 1000 + "." + version % 1000 / 10;
    }
}
