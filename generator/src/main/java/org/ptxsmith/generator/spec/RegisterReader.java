package org.ptxsmith.generator.spec;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.ptxsmith.generator.model.Availability;
import org.ptxsmith.generator.model.Decoration;
import org.ptxsmith.generator.model.Effect;
import org.ptxsmith.generator.model.Form;
import org.ptxsmith.generator.model.Instruction;
import org.ptxsmith.generator.model.Lookup;
import org.ptxsmith.generator.model.Operand;
import org.ptxsmith.generator.model.Piece;
import org.ptxsmith.generator.model.RegisterType;
import org.ptxsmith.generator.model.Rule;
import org.ptxsmith.generator.model.Simulated;
import org.ptxsmith.generator.model.Vocabulary;

/** Reads an entry of the special registers. Each register becomes an instruction whose first form reads it. */
final class RegisterReader {
    private static final Pattern NAME = Pattern.compile("%?[A-Za-z][A-Za-z0-9_]*");

    private static final Pattern INTRINSIC = Pattern.compile("[a-z][a-z0-9_.]*");
    private static final String LLVM = "llvm.nvvm.read.ptx.sreg.";

    /** PTX gives a register with components four, and leaves the last unused. */
    private static final int VECTOR = 4;

    private RegisterReader() {}

    static List<Instruction> read(Node node, Node opcode, Vocabulary vocabulary) {
        Node.Mapping entry = node.mapping(
                "names",
                "llvm",
                "summary",
                "manual",
                "type",
                "legacy",
                "components",
                "directive",
                "effect",
                "simulated",
                "needs");
        List<Instruction> registers = new ArrayList<>();
        List<String> names = Syntax.words(entry.get("names"), NAME);
        List<String> intrinsics =
                entry.find("llvm").map(list -> Syntax.words(list, INTRINSIC)).orElse(List.of());
        if (!intrinsics.isEmpty() && intrinsics.size() != names.size()) {
            throw entry.get("llvm").error("llvm needs one name for each of names");
        }
        for (String name : names) {
            List<String> aliases =
                    intrinsics.isEmpty() ? List.of() : List.of(intrinsic(intrinsics.get(names.indexOf(name))));
            registers.add(register(
                    name,
                    entry.has("components") ? List.of() : aliases,
                    entry.has("components") ? VECTOR : Operand.Register.SCALAR,
                    entry,
                    opcode,
                    vocabulary));
            for (Node component : entry.items("components")) {
                String dotted = "." + component.undotted().text(Syntax.IDENTIFIER, "a letter");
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
        NeedsReader needs = new NeedsReader(vocabulary);
        List<Form> forms = new ArrayList<>(
                List.of(form(name, type(entry.get("type"), vocabulary), false, count, entry, opcode, needs.of(entry))));
        Node.Mapping legacy = entry.section("legacy");
        for (Node.Entry narrower : legacy.entries()) {
            forms.add(form(
                    name,
                    type(narrower.key(), vocabulary),
                    true,
                    count,
                    entry,
                    opcode,
                    needs.of(legacy, narrower.name())));
        }
        return new Instruction(
                name,
                "Special registers",
                entry.require("summary", Node::sentence).orElse(""),
                InstructionReader.manual(entry),
                false,
                false,
                false,
                true,
                aliases,
                List.copyOf(forms),
                entry.location());
    }

    private static RegisterType type(Node node, Vocabulary vocabulary) {
        RegisterType type = node.undotted().oneOf("type", vocabulary.types());
        if (!type.isRegister()) {
            throw node.error("no register has the type " + type.name());
        }
        return type;
    }

    /** A legacy form reads the low bits, and has its type as its tag. */
    private static Form form(
            String name,
            RegisterType type,
            boolean legacy,
            int count,
            Node.Mapping entry,
            Node opcode,
            Availability needs) {
        String mnemonic = opcode.text(Syntax.INSTRUCTION, "an instruction's name")
                + (count == Operand.Register.SCALAR ? "" : ".v" + count)
                + "." + type.name();
        Operand result = new Operand.Register(
                "d",
                (legacy ? "The low " + type.bits() + " bits" : "The value") + " of " + name + ".",
                Operand.Direction.OUT,
                Lookup.of(type),
                Lookup.of(count),
                false,
                false,
                null,
                Decoration.NONE);
        Rule noCpp = new Rule(
                List.of(), new Rule.NoCpp(name + " as ." + type.name() + " has no C++ call: a cast does the same"));
        return new Form(
                mnemonic + " d, " + name,
                legacy ? "Reads only the low bits, as code from before it was widened does." : "",
                mnemonic,
                legacy ? type.name() : "",
                "",
                InstructionReader.directive(entry),
                List.of(),
                List.of(new Piece("", result, Piece.ALWAYS), new Piece(", " + name, null, Piece.ALWAYS)),
                legacy ? List.of(noCpp) : List.of(),
                needs,
                InstructionReader.effect(entry).orElse(Effect.MEMORY),
                entry.flag("simulated") ? Simulated.ALL : Simulated.NONE,
                entry.location());
    }

    /** Nearly all have one prefix, which the spec leaves out. */
    private static String intrinsic(String name) {
        return name.startsWith("llvm.") ? name : LLVM + name;
    }
}
