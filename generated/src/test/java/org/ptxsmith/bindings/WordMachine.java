package org.ptxsmith.bindings;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;
import static java.util.Objects.requireNonNull;

import java.math.BigInteger;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Runs the PTX of a kernel without branches, whose one parameter points to integers. It stands in for a GPU in the tests
 * of carry chains, and is stricter than one: a flag ends with its asm statement, and a carry is never a borrow.
 */
final class WordMachine {
    private final Map<String, BigInteger> registers = new HashMap<>();
    private final Map<String, BigInteger> flag = new HashMap<>();
    private final BigInteger[] memory;
    private final int wordBytes;

    private WordMachine(BigInteger[] memory, int wordBytes) {
        this.memory = memory;
        this.wordBytes = wordBytes;
    }

    /** Returns the memory afterwards. Every access must start at a word, and a store must fill it. */
    static BigInteger[] run(String kernel, BigInteger[] memory, int wordBits) {
        WordMachine machine = new WordMachine(memory.clone(), wordBits / 8);
        for (String stretch : kernel.split("// (begin|end) inline asm", -1)) {
            machine.flag.clear();
            PtxText.instructions(stretch).forEach(machine::execute);
        }
        return machine.memory;
    }

    private void execute(String line) {
        if (line.equals("ret")) {
            return;
        }
        List<String> words = List.of(line.split(" ", -1)[0].split("\\.", -1));
        String[] operands = line.split(" ", -1)[1].split(",", -1);
        int bits = Integer.parseInt(words.getLast().substring(1));
        String opcode = words.getFirst();
        if (opcode.equals("st")) {
            memory[index(operands[0])] = read(operands[1], bits);
            return;
        }
        BigInteger exact = switch (opcode) {
            case "ld" -> words.contains("param") ? ZERO : memory[index(operands[1])];
            case "mov", "cvta", "cvt" -> read(operands[1], bits);
            case "and" -> read(operands[1], bits).and(read(operands[2], bits));
            case "add", "addc" -> read(operands[1], bits).add(read(operands[2], bits));
            case "sub", "subc" -> read(operands[1], bits).subtract(read(operands[2], bits));
            case "mad", "madc" ->
                low(
                                read(operands[1], bits)
                                        .multiply(read(operands[2], bits))
                                        .shiftRight(words.contains("hi") ? bits : 0),
                                bits)
                        .add(read(operands[3], bits));
            default -> throw new AssertionError("cannot run " + line);
        };
        String kind = opcode.startsWith("sub") ? "borrow" : "carry";
        if (List.of("addc", "subc", "madc").contains(opcode)) {
            exact = exact.add(requireNonNull(flag.get(kind), () -> "no " + kind + " is in the flag at " + line));
        }
        if (words.contains("cc")) {
            flag.clear();
            flag.put(kind, exact.shiftRight(bits)); // 1 for a carry, and -1 for a borrow
        }
        registers.put(operands[0], low(exact, bits));
    }

    private int index(String address) {
        int bytes = 0;
        for (String term : address.substring(1, address.length() - 1).split("\\+", -1)) {
            bytes += read(term, 64).intValueExact();
        }
        return bytes / wordBytes;
    }

    private BigInteger read(String operand, int bits) {
        BigInteger value = operand.matches("-?\\d\\w*")
                ? BigInteger.valueOf(Long.decode(operand))
                : requireNonNull(registers.get(operand), () -> operand + " is read before it is written");
        return low(value, bits);
    }

    /** The lowest bits of a number, in two's complement. */
    static BigInteger low(BigInteger value, int bits) {
        return value.mod(ONE.shiftLeft(bits));
    }
}
