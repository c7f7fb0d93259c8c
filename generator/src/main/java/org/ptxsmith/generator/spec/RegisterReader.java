package org.ptxsmith.generator.spec;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.ptxsmith.generator.model.Effect;
import org.ptxsmith.generator.model.Form;
import org.ptxsmith.generator.model.Instruction;
import org.ptxsmith.generator.model.Lookup;
import org.ptxsmith.generator.model.Operand;
import org.ptxsmith.generator.model.Piece;
import org.ptxsmith.generator.model.RegisterType;
import org.ptxsmith.generator.model.Vocabulary;

/** Reads an entry of the special registers. Each register becomes an instruction with one form, which reads it. */
final class RegisterReader {
    private static final Pattern NAME = Pattern.compile("%?[A-Za-z][A-Za-z0-9_]*");

    /** PTX gives a register with components four, and leaves the last unused. */
    private static final int VECTOR = 4;

    private RegisterReader() {}

    static List<Instruction> read(Node node, Node opcode, Vocabulary vocabulary) {
        Node.Mapping entry =
                node.mapping("names", "summary", "manual", "type", "components", "directive", "effect", "needs");
        List<Instruction> registers = new ArrayList<>();
        for (String name : Syntax.words(entry.get("names"), NAME)) {
            registers.add(register(
                    name, entry.has("components") ? VECTOR : Operand.Register.SCALAR, entry, opcode, vocabulary));
            for (Node component : entry.items("components")) {
                String dotted = name + "." + component.text(Syntax.IDENTIFIER, "a letter");
                registers.add(register(dotted, Operand.Register.SCALAR, entry, opcode, vocabulary));
            }
        }
        return registers;
    }

    private static Instruction register(
            String name, int count, Node.Mapping entry, Node opcode, Vocabulary vocabulary) {
        RegisterType type = entry.get("type").oneOf("type", vocabulary.types());
        if (!type.isRegister()) {
            throw entry.get("type").error("no register has the type " + type.name());
        }
        String mnemonic = opcode.text(Syntax.INSTRUCTION, "an instruction's name")
                + (count == Operand.Register.SCALAR ? "" : ".v" + count)
                + "." + type.name();
        Operand result = new Operand.Register(
                "d",
                "The value of " + name + ".",
                Operand.Direction.OUT,
                Lookup.of(type),
                Lookup.of(count),
                false,
                false);
        Form form = new Form(
                mnemonic + " d, " + name,
                "",
                mnemonic,
                "",
                "",
                InstructionReader.directive(entry),
                List.of(),
                List.of(new Piece("", result, Piece.ALWAYS), new Piece(", " + name, null, Piece.ALWAYS)),
                List.of(),
                new NeedsReader(vocabulary).of(entry),
                InstructionReader.effect(entry).orElse(Effect.MEMORY),
                entry.location());
        return new Instruction(
                name,
                "Special registers",
                entry.get("summary").text(),
                InstructionReader.manual(entry),
                false,
                true,
                List.of(form),
                entry.location());
    }
}
