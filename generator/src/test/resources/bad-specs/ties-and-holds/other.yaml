instruction: other
summary: Holds an address in a vector.
forms:
  - syntax: other a
    operands:
      a: {in: u32, count: 2, holds: shared}
