instruction: demo
summary: Ties registers, though it has operands of its own.
ties: true
forms:
  - syntax: demo a
    operands:
      a: {in: u32}
