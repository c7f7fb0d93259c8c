package org.ptxsmith.generator.emit.cudaptx;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.ptxsmith.generator.model.Choice;
import org.ptxsmith.generator.model.CudaPtx;
import org.ptxsmith.generator.model.Instruction;
import org.ptxsmith.generator.model.Location;
import org.ptxsmith.generator.model.Spec;
import org.ptxsmith.generator.model.Words;
import org.ptxsmith.generator.query.Spellings;
import org.ptxsmith.generator.spec.Errors;

/** Checks that each of cuda::ptx's calls is a call of an instruction. The instructions must be sound. */
public final class CudaPtxCheck {
    private final Spec spec;
    private final Errors errors;
    private final List<String> names;
    private final Map<String, Location> declared = new HashMap<>();

    private CudaPtxCheck(Spec spec, Errors errors) {
        this.spec = spec;
        this.errors = errors;
        this.names = spec.instructions().stream().map(Instruction::name).toList();
    }

    /** A call of the user's may clash with any other. Without one, only the calls of changed instructions can be at fault. */
    public static void check(Spec spec, Set<String> usersFiles, Predicate<Instruction> changed, Errors errors) {
        CudaPtxCheck check = new CudaPtxCheck(spec, errors);
        List<CudaPtx.Call> calls = spec.cudaPtx().calls();
        boolean all = calls.stream()
                .anyMatch(call -> usersFiles.contains(call.location().file()));
        for (CudaPtx.Call call : calls) {
            if (all || Overload.instruction(call, spec).map(changed::test).orElse(true)) {
                check.call(call);
            }
        }
        spec.cudaPtx().registers().forEach(check::register);
        spec.instructions().stream()
                .filter(instruction -> instruction.opcode().equals(CudaPtxEmitter.HEADER))
                .forEach(instruction -> errors.add(
                        instruction.location(),
                        "the header of this opcode would be cuda_ptx.cuh, which holds cuda::ptx's calls"));
    }

    private void register(CudaPtx.Register register) {
        if (spec.instruction(register.name()).filter(Instruction::isRegister).isEmpty()) {
            errors.add(
                    register.location(),
                    "no special register is called " + register.name() + Words.hint(register.name(), names));
        }
        declare(register.name(), register.name(), register.location());
    }

    private void call(CudaPtx.Call call) {
        Optional<Instruction> instruction = Overload.instruction(call, spec);
        if (instruction.isEmpty()) {
            errors.add(
                    call.location(),
                    "no instruction's name starts " + String.join(".", call.spelling())
                            + Words.hint(call.spelling().getFirst(), names));
            return;
        }
        List<Overload> overloads = Overload.of(call, instruction.get(), spec);
        for (Overload overload : overloads.stream().filter(Overload::fits).toList()) {
            Forwarder forwarder = new Forwarder(overload, spec.vocabulary());
            String function = overload.name().function();
            // Parameters that differ only in their names are the same.
            String text = forwarder.templateHead() + forwarder.declaration(function);
            declare(text.replaceAll("[ &][a-z]\\w*(?=[,)])", ""), function, call.location());
        }
        if (!call.inherited()) {
            overloads.stream()
                    .filter(overload -> !overload.fits())
                    .findFirst()
                    .map(overload -> overload.name().function() + ": " + misfit(overload))
                    .or(() -> unusedWord(call, overloads))
                    .ifPresent(cause -> errors.add(call.location(), cause));
        }
    }

    private void declare(String signature, String name, Location location) {
        Location earlier = declared.putIfAbsent(signature, location);
        if (earlier != null) {
            errors.add(location, name + " is already declared like this at " + earlier);
        }
    }

    /** If some way to fill the variables is a variant, the operands are at fault; else the modifiers are. */
    private String misfit(Overload overload) {
        List<String> reasons = new ArrayList<>();
        for (Map<String, String> filling : Overload.fillings(overload.call())) {
            String modifiers =
                    overload.words(filling).stream().map(word -> "." + word).collect(joining());
            Spellings.Answer answer =
                    Spellings.find(spec, overload.instruction().name() + modifiers);
            if (answer instanceof Spellings.Found found) {
                return "the result and the parameters do not fit "
                        + found.shapes().stream().map(Choice::toString).collect(joining(" or "));
            }
            reasons.add(((Spellings.Unknown) answer).reason());
        }
        return reasons.getFirst();
    }

    /** A word that a slot lists in vain. A tag without a slot stands for whichever of its values fit. */
    private static Optional<String> unusedWord(CudaPtx.Call call, List<Overload> overloads) {
        List<String> open = call.parameters().stream()
                .filter(parameter -> parameter instanceof CudaPtx.OpenTag tag && !tag.limited())
                .map(CudaPtx.Parameter::name)
                .toList();
        return call.variables().entrySet().stream()
                .filter(variable -> !open.contains(variable.getKey()))
                .flatMap(variable -> variable.getValue().stream()
                        .filter(word -> overloads.stream()
                                .allMatch(
                                        one -> one.with(variable.getKey(), word).isEmpty()))
                        .map(word -> "no variant that fits has ." + word + " for $" + variable.getKey()))
                .findFirst();
    }
}
