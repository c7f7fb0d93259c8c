instruction: own
summary: Stands for an instruction that a project adds.
effect: pure
forms:
  - syntax: own{.sat}.type d, a, b
    slots:
      type: [u32, s32, u64, s64]
    operands:
      d: {out: $type}
      a: {in: $type}
      b: {in: $type}
    needs: {isa: 8.0, sm: 90}
