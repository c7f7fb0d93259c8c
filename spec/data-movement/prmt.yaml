instruction: prmt
summary: Four bytes chosen from the eight in two words.
manual: data-movement-and-conversion-instructions-prmt
effect: pure
simulated: true
forms:
  - syntax: prmt.b32{.mode} d, a, b, c
    slots:
      mode: [f4e, b4e, rc8, ecl, ecr, rc16]
    operands:
      d: {out: $b32, note: The chosen bytes.}
      a: {in: $b32, note: Bytes 0 to 3.}
      b: {in: $b32, note: Bytes 4 to 7.}
      c:
        in: b32
        note: >-
          One hex digit for each byte of d: the number of its source, plus 8 to fill it with that byte's sign.
          With a mode, the lowest two bits pick one of the mode's four patterns.
    needs: {isa: 2.0, sm: 20}
