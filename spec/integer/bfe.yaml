instruction: bfe
summary: A bit field of a value, extended with zeros or with its sign.
manual: integer-arithmetic-instructions-bfe
effect: pure
simulated: true
forms:
  - syntax: bfe.type d, a, b, c
    slots:
      type: [u32, u64, s32, s64]
    operands:
      d: {out: $type, note: "The field, moved down to bit 0."}
      a: {in: $type, note: The value that holds the field.}
      b: {in: u32, note: "The position of the field's lowest bit, 0 to 255."}
      c: {in: u32, note: "The field's width in bits, 0 to 255."}
    needs: {isa: 2.0, sm: 20}
