package org.ptxsmith.runtime;

import java.util.List;
import org.ptxsmith.runtime.code.Operand;
import org.ptxsmith.runtime.code.Printer;
import org.ptxsmith.runtime.code.Routine;
import org.ptxsmith.runtime.table.Needs;

/** A finished kernel. It never changes, so threads may share it. */
public final class Kernel {
    private final Routine entry;
    private final List<Routine> functions;
    private final List<Parameter> parameters;
    private final List<Operand.Declaration> declarations;
    private final List<Operand.Variable> variables;
    private final List<String> directives;
    private final LaunchBounds bounds;
    private final int staticSharedBytes;
    private final int dynamicSharedBytes;
    private final Requirements requirements;
    private final Target lowest;

    Kernel(Routine entry, Unit unit) {
        this.entry = entry;
        this.functions = List.copyOf(unit.functions);
        this.parameters = List.copyOf(unit.parameters);
        this.declarations = List.copyOf(unit.declarations);
        this.variables = List.copyOf(unit.variables);
        this.directives = unit.heading.directives();
        this.bounds = unit.heading.bounds();
        this.staticSharedBytes = unit.staticSharedBytes();
        this.dynamicSharedBytes = unit.dynamicSharedBytes();
        this.requirements = unit.requirements;
        this.lowest = lowestTarget(entry.name(), requirements);
    }

    private static Target lowestTarget(String name, Requirements requirements) {
        for (Target target : Target.values()) {
            if (requirements.version(target) != Requirements.NONE) {
                return target;
            }
        }
        throw new IllegalArgumentException("no target has all of the kernel " + name + ": " + requirements);
    }

    /** Returns the name of the kernel's entry. */
    public String name() {
        return entry.name();
    }

    /** Returns the parameters, in the order in which a launch passes them. */
    public List<Parameter> parameters() {
        return parameters;
    }

    /** Returns what the heading says about blocks and clusters. */
    public LaunchBounds bounds() {
        return bounds;
    }

    /** Returns the size of the shared variables, with the padding between them. */
    public int staticSharedBytes() {
        return staticSharedBytes;
    }

    /** Returns the least dynamic shared memory that a launch must give. */
    public int dynamicSharedBytes() {
        return dynamicSharedBytes;
    }

    /** Returns the code of the entry. */
    public Routine entry() {
        return entry;
    }

    /** Returns the code of the device functions. */
    public List<Routine> functions() {
        return functions;
    }

    /** Returns the variables of the entry and of the functions, and the dynamic shared memory. */
    public List<Operand.Variable> variables() {
        return variables;
    }

    /** Returns the lowest target that has every instruction of the kernel. */
    public Target target() {
        return lowest;
    }

    /** Returns whether the target has every instruction of the kernel. */
    public boolean runsOn(Target target) {
        return requirements.version(target) != Requirements.NONE;
    }

    /**
     * Returns the lowest ISA version that the kernel can have on a target: 708 for 7.8.
     *
     * @throws IllegalArgumentException if the target lacks an instruction, naming it and what it needs
     */
    public int isaVersion(Target target) {
        int version = requirements.version(target);
        if (version == Requirements.NONE) {
            throw new IllegalArgumentException(
                    name() + " cannot run on " + target + ": " + requirements.lackedBy(target));
        }
        return version;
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
        return ".version " + Needs.isa(isaVersion(target)) + "\n.target " + target
                + (requirements.isTexturingIndependent() ? ", " + Requirements.INDEPENDENT : "")
                + "\n.address_size 64\n\n"
                + Printer.print(declarations, functions, entry, parameters, directives);
    }

    /** Returns the kernel's name. */
    @Override
    public String toString() {
        return name();
    }
}
