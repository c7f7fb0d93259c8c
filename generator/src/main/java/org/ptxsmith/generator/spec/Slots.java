package org.ptxsmith.generator.spec;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.ptxsmith.generator.model.Slot;

/**
 * The slots of a form that is being read, by their names.
 *
 * @param tableWords each word that a table of the instruction names, and whether the slot of some form has it
 */
record Slots(List<Slot> list, Map<Node, Boolean> tableWords) {
    boolean has(String name) {
        String wanted = Syntax.undotted(name);
        for (Slot slot : list) {
            if (slot.name().equals(wanted)) {
                return true;
            }
        }
        return false;
    }

    Slot get(int index) {
        return list.get(index);
    }

    /** The index of the slot that the node names. */
    int index(String name, Node at) {
        List<String> names = new ArrayList<>();
        for (Slot slot : list) {
            names.add(slot.name());
        }
        int index = names.indexOf(Syntax.undotted(name));
        if (index < 0) {
            throw at.error("the form has no slot " + name + Node.hint(name, names));
        }
        if (index != names.lastIndexOf(Syntax.undotted(name))) {
            throw at.error("the syntax has ." + name + " twice; give the one that is meant a slot with its own name");
        }
        return index;
    }
}
