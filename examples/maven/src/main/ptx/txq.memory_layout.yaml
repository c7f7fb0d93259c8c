# yaml-language-server: $schema=../../../../../spec/spec.schema.json
#
# A new instruction. NVIDIA's assembler takes it, but the manual has this query only for surfaces.
instruction: txq.memory_layout
summary: How the memory of a texture is laid out.
effect: pure
forms:
  - syntax: txq.memory_layout.b32 d, [a]
    operands:
      d: {out: u32, note: The layout.}
      a: {in: u64, note: The handle of the texture.}
    needs: {isa: 4.2, sm: 20}
