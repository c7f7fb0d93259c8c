package org.ptxsmith.generator.emit.cudaptx;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.ptxsmith.generator.model.Choice;
import org.ptxsmith.generator.model.CudaPtx;
import org.ptxsmith.generator.model.Operand;
import org.ptxsmith.generator.model.Slot;
import org.ptxsmith.generator.model.StateSpace;
import org.ptxsmith.generator.model.Vocabulary;

/**
 * An operand shape that a call's parameters fit.
 *
 * @param operands the operand of each parameter but the tags
 * @param result the operand that the call returns
 * @param sinks whether the first result, which the call drops, becomes {@code _}
 * @param scalarResults what our own function returns
 */
record Match(
        Choice choice,
        Map<CudaPtx.Parameter, Operand> operands,
        Operand.@Nullable Register result,
        boolean sinks,
        List<Operand.Register> scalarResults) {
    /** Results go to the references and the returned value. The other operands go to the parameters in order. */
    static Optional<Match> of(CudaPtx.Call call, Choice choice, Vocabulary vocabulary) {
        Fit fit = new Fit(call, choice, vocabulary);
        List<Operand> passed = new ArrayList<>(choice.operands());
        List<Operand.Register> outputs = passed.stream()
                .filter(Operand.Register.class::isInstance)
                .map(Operand.Register.class::cast)
                .filter(register -> register.direction() == Operand.Direction.OUT)
                .toList();
        List<Operand.Register> scalars =
                outputs.stream().filter(output -> !output.isVector(choice)).toList();
        passed.removeAll(scalars);

        List<Operand.Register> left = new ArrayList<>(scalars.isEmpty() ? outputs : scalars);
        Operand.Register result = null;
        if (!call.result().equals(CudaPtx.VOID)) {
            result = take(left, fit, call.result());
            if (result == null) {
                return Optional.empty();
            }
            passed.remove(result);
        }
        Map<CudaPtx.Parameter, Operand> operands = new HashMap<>();
        for (CudaPtx.Parameter parameter : call.parameters()) {
            if (parameter instanceof CudaPtx.FixedTag || parameter instanceof CudaPtx.OpenTag) {
                continue;
            }
            Operand operand = parameter instanceof CudaPtx.Reference reference
                    ? take(left, fit, reference.type())
                    : passed.isEmpty() ? null : passed.removeFirst();
            if (operand == null || !fit.takes(parameter, operand)) {
                return Optional.empty();
            }
            operands.put(parameter, operand);
        }
        // A call may drop a result that the instruction always has, but only for another one.
        left.retainAll(scalars);
        boolean complete = passed.isEmpty()
                && (result == null ? left.isEmpty() : left.stream().noneMatch(choice::isOptional));
        boolean sinks = !left.isEmpty()
                && left.getFirst().equals(scalars.getFirst())
                && choice.withSink(left.getFirst()).isPresent();
        return complete && choice.hasCpp()
                ? Optional.of(
                        new Match(choice, operands, result, sinks, scalars.subList(sinks ? 1 : 0, scalars.size())))
                : Optional.empty();
    }

    private static Operand.@Nullable Register take(List<Operand.Register> outputs, Fit fit, String type) {
        Optional<Operand.Register> found =
                outputs.stream().filter(output -> fit.holdsWhole(type, output)).findFirst();
        found.ifPresent(outputs::remove);
        return found.orElse(null);
    }

    Operand operand(CudaPtx.Parameter parameter) {
        return Optional.ofNullable(operands.get(parameter)).orElseThrow();
    }

    /** The state space that the mnemonic names, if a pointer converts to it. */
    static Optional<StateSpace> namedSpace(Choice choice, Vocabulary vocabulary) {
        return choice.words(Slot::isSpace).stream()
                .flatMap(word -> vocabulary.spaceOf(word).stream())
                .filter(space -> space.convert() != null)
                .findFirst();
    }

    private record Fit(CudaPtx.Call call, Choice choice, Vocabulary vocabulary) {
        boolean takes(CudaPtx.Parameter parameter, Operand operand) {
            return switch (operand) {
                case Operand.Address address -> takesAddress(parameter, address);
                case Operand.Register register -> takesRegister(parameter, register);
                case Operand.Immediate _ -> parameter instanceof CudaPtx.Constant;
                case Operand.Symbol _ -> false;
            };
        }

        private boolean takesRegister(CudaPtx.Parameter parameter, Operand.Register register) {
            boolean isInput = register.direction() == Operand.Direction.IN;
            boolean isVector = register.isVector(choice);
            return switch (parameter) {
                case CudaPtx.Array array ->
                    isVector
                            && array.isConst() == isInput
                            && holds(array.type(), register)
                            && (CudaPtx.isGeneric(array.length())
                                    || array.length()
                                            .equals(String.valueOf(
                                                    register.count().get(choice))));
                case CudaPtx.Value value -> isInput && holdsWhole(value.type(), register);
                case CudaPtx.Pointer _ ->
                    isInput && !isVector && namedSpace(choice, vocabulary).isPresent();
                case CudaPtx.Reference _ -> !isVector;
                case CudaPtx.FixedTag _, CudaPtx.OpenTag _, CudaPtx.Constant _ -> false;
            };
        }

        private boolean takesAddress(CudaPtx.Parameter parameter, Operand.Address address) {
            StateSpace space = address.space().get(choice);
            if (parameter instanceof CudaPtx.Pointer pointer) {
                return (space.convert() != null || space.name().equals(StateSpace.GENERIC))
                        && !(pointer.isConst() && address.written());
            }
            return parameter instanceof CudaPtx.Value value
                    && space.cpp() != null
                    && !CudaPtx.isGeneric(value.type())
                    && space.carrier()
                            .cpp()
                            .equals(vocabulary.type(value.type()).cpp());
        }

        /** One value stands for a whole vector only if its type is left to the caller, and chooses no modifier. */
        boolean holdsWhole(String type, Operand.Register register) {
            return register.isVector(choice)
                    ? CudaPtx.isGeneric(type) && !call.variables().containsKey(type)
                    : holds(type, register);
        }

        private boolean holds(String type, Operand.Register register) {
            return CudaPtx.isGeneric(type)
                    || vocabulary.type(type).bits()
                            == register.type().get(choice).bits();
        }
    }
}
