package org.ptxsmith.runtime;

import static java.util.stream.Collectors.joining;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Predicate;
import org.ptxsmith.runtime.table.Needs;

/** What the parts of a kernel need of a target, and of the module's texturing mode. */
final class Requirements {
    static final String INDEPENDENT = "texmode_independent";
    static final String UNIFIED = "texmode_unified";

    /** Stands for "no version". */
    static final int NONE = Integer.MAX_VALUE;

    private record Use(Needs needs, String user) {}

    /** Each distinct requirement by its text, with the first part that has it. */
    private final Map<String, Use> uses = new LinkedHashMap<>();

    private final Map<String, String> texturingUsers = new HashMap<>();

    void add(Needs needs, String user) {
        uses.putIfAbsent(needs.text(), new Use(needs, user));
    }

    /** Notes that the user works in one texturing mode only. */
    void addTexturing(String mode, String user) {
        String other = mode.equals(UNIFIED) ? INDEPENDENT : UNIFIED;
        if (texturingUsers.containsKey(other)) {
            throw new IllegalArgumentException(user + " needs " + mode + ", but " + texturingUsers.get(other)
                    + " needs " + other + "; with a sampler in the kernel, each lookup must name one");
        }
        texturingUsers.putIfAbsent(mode, user);
    }

    boolean isTexturingIndependent() {
        return texturingUsers.containsKey(INDEPENDENT);
    }

    /** The lowest ISA version in which the target has everything, or {@link #NONE}. */
    int version(Target target) {
        // The builder's own instructions need generic addresses and .address_size.
        if (target.code() < Target.SM_20.code()) {
            return NONE;
        }
        int version = Math.max(target.firstIsa(), 203);
        for (int tried = 0; tried != version && version < target.endIsa(); ) {
            tried = version;
            for (Use use : uses.values()) {
                version = use.needs().lowestVersion(target.code(), version).orElse(NONE);
            }
        }
        return version < target.endIsa() ? version : NONE;
    }

    /** Why the target has no version. */
    String lackedBy(Target target) {
        if (target.code() < Target.SM_20.code()) {
            return "every kernel needs PTX ISA 2.3 and sm_20 or later";
        }
        String lacking = describe(
                needs -> needs.lowestVersion(target.code(), target.firstIsa()).isEmpty());
        return lacking.isEmpty() ? toString() : lacking;
    }

    private String describe(Predicate<Needs> test) {
        return uses.values().stream()
                .filter(use -> test.test(use.needs()))
                .map(use -> use.user() + " needs " + use.needs().text())
                .collect(joining("; "));
    }

    /** Names what limits the targets, which leaves out what sm_20 has for good. */
    @Override
    public String toString() {
        return describe(needs -> !needs.isEverywhere(Target.SM_20.code(), 203));
    }
}
