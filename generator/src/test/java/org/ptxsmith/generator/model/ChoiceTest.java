package org.ptxsmith.generator.model;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;
import org.ptxsmith.generator.BuiltIn;

class ChoiceTest {
    private static final int SMALL = 50_000;

    /** Tries every combination against every rule. */
    private static void bruteForce(Choice choice, int slot, Set<String> legal) {
        List<Slot> slots = choice.form().slots();
        if (slot < slots.size()) {
            for (long rest = slots.get(slot).values(); rest != 0; rest &= rest - 1) {
                bruteForce(choice.with(slot, Long.lowestOneBit(rest)), slot + 1, legal);
            }
        } else if (choice.outcomes(Rule.Illegal.class).findAny().isEmpty()) {
            legal.add(choice.mnemonic());
        }
    }

    private static List<Form> smallForms() {
        List<Form> small = BuiltIn.SPEC.instructions().stream()
                .flatMap(instruction -> instruction.forms().stream())
                .filter(form -> form.slots().stream()
                                .mapToLong(slot -> Long.bitCount(slot.values()))
                                .reduce(1, (a, b) -> a * b)
                        < SMALL)
                .toList();
        assertThat(small).filteredOn(form -> form.rules().size() > 5).isNotEmpty();
        return small;
    }

    @Test
    void theSearchVisitsEachLegalVariantOnce() {
        for (Form form : smallForms()) {
            Set<String> legal = new TreeSet<>();
            bruteForce(Choice.any(form), 0, legal);

            List<String> visited = Choice.any(form).over(form.mnemonicSlots()).stream()
                    .map(Choice::mnemonic)
                    .sorted()
                    .toList();

            assertThat(visited).as(form.syntax()).isEqualTo(List.copyOf(legal));
        }
    }

    @Test
    void aChoiceReachesAsFarAsAllOfItsVariantsTogether() {
        for (Form form : smallForms()) {
            for (Choice choice : Choice.any(form).over(form.slots().isEmpty() ? List.of() : List.of(0))) {
                assertThat(choice.over(form.slotsWhere(_ -> true)).stream()
                                .map(Choice::availability)
                                .reduce(Availability::or))
                        .as(form.syntax())
                        .contains(choice.reach());
            }
        }
    }
}
