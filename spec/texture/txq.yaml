instruction: txq
summary: A property of a texture or its sampler, such as its width.
manual: texture-instructions-txq
effect: pure
operands:
  d: {out: u32, note: The property. Sizes count elements.}
  a: {in: u64, or: texref, needs: {isa: 3.1, sm: 20}, note: The handle of the texture.}
  texref: {symbol: texture, note: A .texref variable.}
  samplerref: {symbol: sampler, note: A .samplerref variable; the module must be in independent texturing mode.}
forms:
  - syntax: txq.tquery.b32 d, [a]
    summary: A property of a texture.
    slots:
      tquery: [width, height, depth, channel_data_type, channel_order, normalized_coords, array_size,
               num_mipmap_levels, num_samples]
    rules:
      - {when: {tquery: [channel_data_type, channel_order]}, needs: {isa: 2.1}}
      - {when: {tquery: array_size}, needs: {isa: 4.1}}
      - {when: {tquery: num_mipmap_levels}, needs: {isa: 4.1, sm: 20}}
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
      a: {in: u64, or: samplerref, needs: {isa: 3.1, sm: 20}, note: The handle of the texture.}
    rules:
      - {when: {squery: force_unnormalized_coords}, needs: {isa: 2.2}}
  - syntax: txq.squery.b32 d, [texref]
    summary: A property of a texture's own sampler, in unified texturing mode.
    slots:
      squery: [filter_mode, addr_mode_0, addr_mode_1, addr_mode_2]
needs: {isa: 1.5}
