package org.ptxsmith.runtime;

import static java.util.stream.Collectors.joining;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.ptxsmith.runtime.table.Needs;

/** A finished kernel. */
public final class Kernel {
    /** The builder's own instructions need generic addresses and {@code .address_size}. */
    private static final Needs BUILDER = Needs.since(200, 203);

    private final String name;
    private final String entry;

    /** Each distinct requirement, with the first instruction that has it. */
    private final Map<Needs, String> users;

    private final Target lowest;
    private final boolean independentTexturing;

    Kernel(String name, String entry, Map<Needs, String> users, boolean independentTexturing) {
        this.name = name;
        this.independentTexturing = independentTexturing;
        this.entry = entry;
        this.users = new LinkedHashMap<>(users);
        this.users.putIfAbsent(BUILDER, "every kernel");
        this.lowest = Stream.of(Target.values())
                .filter(this::runsOn)
                .findFirst()
                .orElseThrow(() ->
                        new IllegalArgumentException("no target has all of the kernel " + name + ": " + conflict()));
    }

    /** Returns the name of the kernel's entry. */
    public String name() {
        return name;
    }

    /** Returns the lowest target that has every instruction of the kernel. */
    public Target target() {
        return lowest;
    }

    /** Returns whether the target has every instruction of the kernel. */
    public boolean runsOn(Target target) {
        return version(target).isPresent();
    }

    /** Returns the PTX for the lowest target, in the lowest ISA version that it allows. */
    public String ptx() {
        return ptx(lowest);
    }

    /**
     * Returns the PTX for a target, in the lowest ISA version that it allows.
     *
     * @throws IllegalArgumentException if the target lacks an instruction, naming it and what it needs
     */
    public String ptx(Target target) {
        int version = version(target).orElseThrow(() -> {
            String lacking = describe(needs ->
                    needs.lowestVersion(target.code(), target.firstIsa()).isEmpty());
            return new IllegalArgumentException(
                    name + " cannot run on " + target + ": " + (lacking.isEmpty() ? describe(needs -> true) : lacking));
        });
        return ".version " + version / 100 + "." + version % 100 + "\n.target " + target
                + (independentTexturing ? ", texmode_independent" : "") + "\n.address_size 64\n\n" + entry;
    }

    private OptionalInt version(Target target) {
        int version = target.firstIsa();
        for (Needs needs : users.keySet()) {
            version = needs.lowestVersion(target.code(), version).orElse(Integer.MAX_VALUE);
        }
        int chosen = version;
        boolean allowed = chosen < target.endIsa()
                && users.keySet().stream()
                        .allMatch(needs ->
                                needs.lowestVersion(target.code(), chosen).equals(OptionalInt.of(chosen)));
        return allowed ? OptionalInt.of(chosen) : OptionalInt.empty();
    }

    private String conflict() {
        return describe(needs -> !needs.equals(BUILDER));
    }

    private String describe(Predicate<Needs> test) {
        return users.entrySet().stream()
                .filter(user -> test.test(user.getKey()))
                .map(user -> user.getValue() + " needs " + user.getKey().text())
                .collect(joining("; "));
    }
}
