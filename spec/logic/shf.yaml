instruction: shf
summary: One word of a shifted pair of words; a rotation when both are the same.
manual: logic-and-shift-instructions-shf
effect: pure
simulated: true
forms:
  - syntax: shf.dir.mode.b32 d, a, b, c
    slots:
      dir: [l, r]
      mode: [clamp, wrap]
    operands:
      d: {out: $b32, note: "The upper word after a left shift, or the lower word after a right shift."}
      a: {in: $b32, note: The lower word.}
      b: {in: $b32, note: The upper word.}
      c: {in: u32, note: "The distance in bits: at most 32 with .clamp, modulo 32 with .wrap."}
    needs: {isa: 3.1, sm: 32}
