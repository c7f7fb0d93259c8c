instruction: bmsk
summary: A mask with one run of set bits.
manual: integer-arithmetic-instructions-bmsk
effect: pure
simulated: true
forms:
  - syntax: bmsk.mode.b32 d, a, b
    slots:
      mode: [clamp, wrap]
    operands:
      d: {out: $b32, note: The mask.}
      a: {in: u32, note: "The position of the run's lowest bit: at most 32 with .clamp, modulo 32 with .wrap."}
      b: {in: u32, note: "The run's width in bits, limited in the same way."}
    needs: {isa: 7.6, sm: 70}
