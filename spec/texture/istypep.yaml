instruction: istypep
summary: Whether a handle refers to a texture, a sampler or a surface.
manual: texture-instructions-istypep
effect: pure
forms:
  - syntax: istypep.type p, a
    slots:
      type: [texref, samplerref, surfref]
    operands:
      p: {out: pred, note: True if the handle is of that kind.}
      a: {in: u64, note: The handle.}
    needs: {isa: 4.0, sm: 30}
