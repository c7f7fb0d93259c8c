instruction: popc
summary: Number of bits that are set.
manual: integer-arithmetic-instructions-popc
effect: pure
simulated: true
forms:
  - syntax: popc.type d, a
    slots:
      type: [b32, b64]
    operands:
      d: {out: u32, note: The count.}
      a: {in: $type, note: The value whose bits are counted.}
    needs: {isa: 2.0, sm: 20}
