instruction: demo
summary: An instruction for a test.
forms:
  - syntax: demo.u32 d, a, n
    operands:
      d: {out: u33}
      a: {in: u32, out: u32}
      n: {imm: 7..0}
      z: {in: u32}
  - syntax: demo.u64 d, [a
  - syntax: other.u64 d
  - syntax: demo.s64 d
  - {syntax: "demo.type d", slots: {type: [u16, u17]}, operands: {d: {out: $type}}}
