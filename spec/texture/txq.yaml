instruction: txq
summary: A property of a texture or its sampler, such as its width.
manual: texture-instructions-txq
effect: pure
operands:
  d: {out: u32, note: The property. Sizes count elements.}
  a: {in: u64, note: The handle of the texture.}
forms:
  - syntax: txq.tquery.b32 d, [a]
    summary: A property of a texture.
    slots:
      tquery: [width, height, depth, channel_data_type, channel_order, normalized_coords, array_size,
               num_mipmap_levels, num_samples]
    rules:
      - {when: {tquery: [array_size, num_mipmap_levels]}, needs: {isa: 4.1}}
      - {when: {tquery: num_samples}, needs: {isa: 4.1, sm: 30}}
  - syntax: txq.level.tlquery.b32 d, [a], lod
    summary: A size of one level of a mipmapped texture.
    slots:
      tlquery: [width, height, depth]
    operands:
      lod: {in: s32, note: The level of detail.}
    needs: {isa: 4.3, sm: 30}
  - syntax: txq.squery.b32 d, [a]
    summary: A property of a texture's sampler.
    slots:
      squery: [force_unnormalized_coords, filter_mode, addr_mode_0, addr_mode_1, addr_mode_2]
    operands:
      d: {out: u32, note: The property. Only a sampler in independent texturing mode has .force_unnormalized_coords.}
# A handle in a register needs these. Older code names a .texref or .samplerref variable, which a call cannot pass.
needs: {isa: 3.1, sm: 20}
