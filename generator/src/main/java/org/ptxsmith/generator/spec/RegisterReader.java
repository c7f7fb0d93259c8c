package org.ptxsmith.generator.spec;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.ptxsmith.generator.model.Decoration;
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

    private static final Pattern INTRINSIC = Pattern.compile("[a-z][a-z0-9_.]*");
    private static final String LLVM = "llvm.nvvm.read.ptx.sreg.";

    /** PTX gives a register with components four, and leaves the last unused. */
    private static final int VECTOR = 4;

    private RegisterReader() {}

    static List<Instruction> read(Node node, Node opcode, Vocabulary vocabulary) {
        Node.Mapping entry = node.mapping(
                "names", "llvm", "summary", "manual", "type", "components", "directive", "effect", "needs");
        List<Instruction> registers = new ArrayList<>();
        List<String> names = Syntax.words(entry.get("names"), NAME);
        List<String> intrinsics =
                entry.find("llvm").map(list -> Syntax.words(list, INTRINSIC)).orElse(List.of());
        if (!intrinsics.isEmpty() && intrinsics.size() != names.size()) {
            throw entry.get("llvm").error("llvm needs one name for each of names");
        }
        for (String name : names) {
            List<String> aliases =
                    intrinsics.isEmpty() ? List.of() : List.of(LLVM + intrinsics.get(names.indexOf(name)));
            registers.add(register(
                    name,
                    entry.has("components") ? List.of() : aliases,
                    entry.has("components") ? VECTOR : Operand.Register.SCALAR,
                    entry,
                    opcode,
                    vocabulary));
            for (Node component : entry.items("components")) {
                String dotted = "." + component.text(Syntax.IDENTIFIER, "a letter");
                registers.add(register(
                        name + dotted,
                        aliases.stream().map(alias -> alias + dotted).toList(),
                        Operand.Register.SCALAR,
                        entry,
                        opcode,
                        vocabulary));
            }
        }
        return registers;
    }

    private static Instruction register(
            String name, List<String> aliases, int count, Node.Mapping entry, Node opcode, Vocabulary vocabulary) {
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
                false,
                Decoration.NONE);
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
                false,
                true,
                aliases,
                List.of(form),
                entry.location());
    }
}
