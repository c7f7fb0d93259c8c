package org.ptxsmith.generator.emit.cudaptx;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.ptxsmith.generator.model.Choice;
import org.ptxsmith.generator.model.CudaPtx;
import org.ptxsmith.generator.model.Form;
import org.ptxsmith.generator.model.Instruction;
import org.ptxsmith.generator.model.Placement;
import org.ptxsmith.generator.model.Spec;

/**
 * One function of a family, held against its instruction.
 *
 * @param matches what it calls, for each way to fill the variables that the instruction has
 */
record Overload(
        CudaPtx.Call call, CudaPtx.Name name, Instruction instruction, Map<Map<String, String>, Match> matches) {
    /** The instruction with the longest name that starts the mnemonic. */
    static Optional<Instruction> instruction(CudaPtx.Call call, Spec spec) {
        String mnemonic = String.join(".", call.spelling()) + ".";
        Instruction longest = null;
        for (Instruction instruction : spec.instructions()) {
            String name = instruction.name();
            if (mnemonic.startsWith(name)
                    && mnemonic.startsWith(".", name.length())
                    && (longest == null || name.length() > longest.name().length())) {
                longest = instruction;
            }
        }
        return Optional.ofNullable(longest);
    }

    /** An overload for each name of the family. One that fits nothing has no matches. */
    static List<Overload> of(CudaPtx.Call call, Instruction instruction, Spec spec) {
        List<Map<String, String>> fillings = fillings(call);
        List<Overload> overloads = new ArrayList<>();
        for (CudaPtx.Name name : call.names()) {
            Overload overload = new Overload(call, name, instruction, new LinkedHashMap<>());
            fillings.forEach(
                    filling -> overload.match(filling, spec).ifPresent(match -> overload.matches.put(filling, match)));
            overloads.add(overload);
        }
        return overloads;
    }

    static List<Map<String, String>> fillings(CudaPtx.Call call) {
        List<Map<String, String>> fillings = List.of(Map.of());
        for (Map.Entry<String, List<String>> variable : call.variables().entrySet()) {
            List<Map<String, String>> longer = new ArrayList<>();
            for (Map<String, String> filling : fillings) {
                for (String word : variable.getValue()) {
                    Map<String, String> next = new HashMap<>(filling);
                    next.put(variable.getKey(), word);
                    longer.add(next);
                }
            }
            fillings = longer;
        }
        return fillings;
    }

    private Optional<Match> match(Map<String, String> filling, Spec spec) {
        List<String> words = words(filling);
        for (Form form : instruction.forms()) {
            Optional<Choice> variant = Placement.place(form, words, spec.vocabulary());
            for (Choice shape :
                    variant.isEmpty() ? List.<Choice>of() : variant.get().over(form.shapeSlots())) {
                Optional<Match> match = Match.of(call, shape.first().orElseThrow(), spec.vocabulary());
                if (match.isPresent()) {
                    return match;
                }
            }
        }
        return Optional.empty();
    }

    /** The words of the family's mnemonic after the instruction's name. */
    List<String> modifiers() {
        return call.spelling()
                .subList(
                        instruction.name().split("\\.", -1).length,
                        call.spelling().size());
    }

    /** All modifiers of this function, with the variables filled in. */
    List<String> words(Map<String, String> filling) {
        List<String> words = new ArrayList<>(modifiers());
        words.addAll(name.words());
        words.replaceAll(word -> word.startsWith("$") ? filling.getOrDefault(word.substring(1), word) : word);
        return words;
    }

    boolean fits() {
        return !matches.isEmpty();
    }

    /** Any match: all of them pass the arguments on in the same way. */
    Match first() {
        return matches.values().iterator().next();
    }

    /** A match in which the variable stands for the word. */
    Optional<Match> with(String variable, String word) {
        return matches.entrySet().stream()
                .filter(match -> word.equals(match.getKey().get(variable)))
                .map(Map.Entry::getValue)
                .findFirst();
    }

    /** The words of the variable that have a variant. */
    List<String> choices(String variable) {
        return call.variables().getOrDefault(variable, List.of()).stream()
                .filter(word -> with(variable, word).isPresent())
                .toList();
    }
}
