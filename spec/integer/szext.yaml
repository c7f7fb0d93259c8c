instruction: szext
summary: The lowest bits of a value, extended with zeros or with their sign.
manual: integer-arithmetic-instructions-szext
effect: pure
simulated: true
forms:
  - syntax: szext.mode.type d, a, b
    slots:
      mode: [clamp, wrap]
      type: [u32, s32]
    operands:
      d: {out: $type, note: The extended value; 0 if no bits are kept.}
      a: {in: $type, note: The value to extend.}
      b: {in: u32, note: "How many bits to keep: at most 32 with .clamp, modulo 32 with .wrap."}
    needs: {isa: 7.6, sm: 70}
