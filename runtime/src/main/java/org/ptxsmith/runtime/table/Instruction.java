package org.ptxsmith.runtime.table;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The forms of an instruction. */
public final class Instruction {
    private final String name;
    private final List<Form> forms;
    private final Set<String> types = new HashSet<>();

    public Instruction(String name, Form... forms) {
        this.name = name;
        this.forms = List.of(forms);
        for (Form form : forms) {
            for (Slot slot : form.slots()) {
                if (slot.order() == Slot.TYPE_ORDER) {
                    types.addAll(slot.words());
                }
            }
        }
    }

    public String name() {
        return name;
    }

    /**
     * Finds the variant and the shape that a call means.
     *
     * @throws IllegalArgumentException naming the rule, if there is none. It is that of the try that got furthest
     */
    public Match match(Call call) {
        List<String> words = call.words();
        int mostPlaced = 0;
        Trial.Miss furthest = null;
        List<Trial> missed = new ArrayList<>();
        for (Form form : forms) {
            int[] written = new int[form.slots().size()];
            int placed = form.place(words, types, written);
            mostPlaced = Math.max(mostPlaced, placed);
            if (placed < words.size() || !form.tag().equals(call.tag())) {
                continue;
            }
            for (Shape shape : form.shapes()) {
                Trial trial = new Trial(name, form, shape, written.clone());
                Trial.Miss miss = trial.check(call);
                if (miss == null) {
                    return trial.match();
                }
                missed.add(trial);
                if (furthest == null || miss.stage() > furthest.stage()) {
                    furthest = miss;
                }
            }
        }
        if (furthest == null) {
            throw new IllegalArgumentException(clash(words, mostPlaced));
        }
        throw new IllegalArgumentException(furthest.reason() + (furthest.isAboutArguments() ? hint(missed, call) : ""));
    }

    private static String hint(List<Trial> missed, Call call) {
        List<String> wanted = missed.stream()
                .flatMap(trial -> trial.wanted(call).stream())
                .distinct()
                .toList();
        return wanted.isEmpty() ? "" : "; it takes " + String.join(" or ", wanted);
    }

    private String clash(List<String> words, int placed) {
        return placed == 0 || placed == words.size()
                ? name + " has no form with these modifiers"
                : name + " does not take ." + words.get(placed) + " after ."
                        + String.join(".", words.subList(0, placed));
    }
}
