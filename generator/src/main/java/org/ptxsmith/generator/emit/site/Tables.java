package org.ptxsmith.generator.emit.site;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import org.ptxsmith.generator.model.Choice;
import org.ptxsmith.generator.model.Form;
import org.ptxsmith.generator.model.Operand;
import org.ptxsmith.generator.model.Piece;

/** Tabulates what depends on a few slots of one form, for the legal ways to fill them. */
final class Tables {
    private record Row(String key, Choice choice) {}

    private final Form form;
    private final Map<List<Integer>, List<Row>> known = new HashMap<>();

    Tables(Form form) {
        this.form = form;
    }

    Object of(List<Integer> slots, Function<Choice, ?> value) {
        return tabulate(Piece.ALWAYS, slots, value);
    }

    /** Only for the choices that have the operand, since it may have no type in the others. */
    Object of(Operand operand, List<Integer> slots, Function<Choice, ?> value) {
        for (Piece piece : form.pieces()) {
            if (piece.operand() != null && piece.operand().name().equals(operand.name())) {
                return tabulate(piece.slot(), slots, value);
            }
        }
        throw new IllegalArgumentException(form.syntax() + " has no operand " + operand.name());
    }

    /** A table, or the value itself if there is just one. */
    private Object tabulate(int present, List<Integer> slots, Function<Choice, ?> value) {
        Map<String, Object> values = new LinkedHashMap<>();
        Object first = null;
        boolean varies = false;
        for (Row row : rows(present, slots)) {
            Object found = value.apply(row.choice());
            first = first == null ? found : first;
            varies |= !found.equals(first);
            values.put(row.key(), found);
        }
        return varies || first == null ? new TreeMap<>(Map.of("by", slots, "values", values)) : first;
    }

    private List<Row> rows(int present, List<Integer> slots) {
        List<Integer> question = new ArrayList<>(slots);
        question.add(present);
        List<Row> rows = known.get(question);
        if (rows == null) {
            rows = new ArrayList<>();
            Choice all = present == Piece.ALWAYS
                    ? Choice.any(form)
                    : Choice.any(form).with(present, form.slots().get(present).present());
            for (Choice choice : slots.isEmpty() ? List.of(all) : all.over(slots)) {
                StringBuilder key = new StringBuilder();
                for (int slot : slots) {
                    key.append(key.isEmpty() ? "" : ",").append(choice.value(slot));
                }
                rows.add(new Row(key.toString(), choice));
            }
            known.put(question, rows);
        }
        return rows;
    }
}
