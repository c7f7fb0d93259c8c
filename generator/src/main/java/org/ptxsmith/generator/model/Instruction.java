package org.ptxsmith.generator.model;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * An instruction, or the reading of a special register.
 *
 * @param name the manual's heading, such as {@code shfl.sync} or {@code %tid.x}
 * @param manual the anchor of the manual's section, or an empty string
 * @param branchesOnGuard whether C++ makes a guard an {@code if}, in place of a second set of statements
 * @param ties whether its C++ call takes variables, whose uses must not move across it
 * @param aliases other names that it is found by
 * @param costly whether it is slow enough that moving it out of a loop matters
 */
public record Instruction(
        String name,
        String group,
        String summary,
        String manual,
        boolean costly,
        boolean branchesOnGuard,
        boolean ties,
        boolean isRegister,
        List<String> aliases,
        List<Form> forms,
        Location location) {
    /** What stands for the opcode of the special registers, in names of functions and files. */
    public static final String REGISTERS = "get_sreg";

    private static final String MANUAL = "https://docs.nvidia.com/cuda/parallel-thread-execution/index.html#";

    /** The first word of the name, which the instructions of one header share. */
    public String opcode() {
        int dot = name.indexOf('.');
        return isRegister ? REGISTERS : dot < 0 ? name : name.substring(0, dot);
    }

    /** The dotted name that identifiers are made from. */
    public String callName() {
        return isRegister ? REGISTERS + "." + name.replace("%", "") : name;
    }

    /** How a variant is asked for and listed: its mnemonic, or the name of the register. */
    public String spelling(Choice variant) {
        return isRegister ? name : variant.mnemonic();
    }

    /** The link to NVIDIA's section, or an empty string. */
    public String manualUrl() {
        return manualUrl(manual);
    }

    static String manualUrl(String anchor) {
        return anchor.isEmpty() ? "" : MANUAL + anchor;
    }

    public List<String> modifiers() {
        Set<String> words = new LinkedHashSet<>();
        for (Form form : forms) {
            words.addAll(form.modifiers());
        }
        return List.copyOf(words);
    }

    /** This instruction with only the forms that C++ can call some variant of. There may be none. */
    public Instruction forCpp() {
        return withForms(
                forms.stream().filter(form -> Choice.any(form).hasCpp()).toList());
    }

    /** Whether a C++ call may leave the slot's word out: it is optional somewhere, but C++ has no call without it. */
    public boolean impliesInCpp(Slot slot) {
        if (slot.words().size() != 1 || !slot.isInMnemonic()) {
            return false;
        }
        boolean isOptional = false;
        for (Form form : forms) {
            if (!form.alwaysHasInCpp(slot.word(1))) {
                return false;
            }
            isOptional |= form.slots().stream()
                    .anyMatch(other -> other.isOptional() && other.words().equals(slot.words()));
        }
        return isOptional;
    }

    /** This instruction with only the forms that Java can call. There may be none. */
    public Instruction forJava() {
        return withForms(
                forms.stream().filter(form -> !form.availability().isObsolete()).toList());
    }

    public Instruction withForms(List<Form> kept) {
        return new Instruction(
                name, group, summary, manual, costly, branchesOnGuard, ties, isRegister, aliases, kept, location);
    }
}
