instruction: suq
summary: A property of a surface, such as its width.
manual: surface-instructions-suq
effect: pure
forms:
  - syntax: suq.query.b32 d, [a]
    slots:
      query: [width, height, depth, channel_data_type, channel_order, array_size, memory_layout]
    operands:
      d: {out: u32, note: "The property. Sizes count elements, and .memory_layout gives 1 for a linear surface."}
      a: {in: u64, or: surfref, needs: {isa: 3.1, sm: 20}, note: The handle of the surface.}
      surfref: {symbol: surface, note: A .surfref variable.}
    rules:
      - {when: {query: [channel_data_type, channel_order]}, needs: {isa: 2.1}}
      - {when: {query: array_size}, needs: {isa: 4.1}}
      - {when: {query: memory_layout}, needs: {isa: 4.2}}
    needs: {isa: 1.5}
