instruction: demo
summary: Mistakes in sinks and in alternatives to an operand.
forms:
  - syntax: demo.one a
    operands:
      a: {in: u32, sink: true}
  - syntax: demo.two d
    operands:
      d: {out: u32, sink_needs: {isa: 7.1}}
  - syntax: demo.three a
    operands:
      a: {in: u64, or: missing}
  - syntax: demo.four a
    operands:
      a: {symbol: label, space: global}
  - syntax: demo.five a{, b}
    operands:
      a: {in: u32}
      b: {in: u32, needs: {isa: 7.1}}
