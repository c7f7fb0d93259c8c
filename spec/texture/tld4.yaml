instruction: tld4
summary: Gathers one component from each of the four texels that a bilinear sample would blend.
manual: texture-instructions-tld4
effect: clock
forms:
  - syntax: tld4.comp.geom.v4.dtype.f32 d{|p}, [a, c]{, e}{, f}
    slots:
      comp: [r, g, b, a]
      geom: [2d, a2d, cube, acube]
      dtype: [u32, s32, f32]
    operands:
      d:
        out: $dtype
        untyped: true
        count: 4
        note: "The component of each texel, counter-clockwise from the lower left."
      p: {out: pred, note: "Whether the data is resident in memory; if not, d is zero."}
      a: {in: u64, or: [texref, "texref, samplerref"], needs: {isa: 3.1}, note: The handle of the texture.}
      texref: {symbol: texture, note: A .texref variable.}
      samplerref: {symbol: sampler, note: A .samplerref variable; the module must be in independent texturing mode.}
      c:
        in: {by: geom, a2d|acube: b32, else: $f32}
        count: {by: geom, 2d: 2, else: 4}
        note: "The coordinates, after the layer of an array, which is an integer. A spare fourth element is ignored."
      e: {in: s32, count: 2, note: "An offset for each coordinate, from -8 to 7."}
      f:
        in: f32
        untyped: true
        note: The value to compare the texels of a depth texture with; each then counts as 1.0 or 0.0.
    rules:
      - {when: {geom: [cube, acube]}, require: {e: absent}}
      - {when: {geom: [a2d, cube, acube]}, needs: {isa: 4.3, sm: 30}}
      - {when: {e: present}, needs: {isa: 4.3, sm: 30}}
      - {when: {f: present}, needs: {isa: 4.3, sm: 30}}
      - {when: {p: present}, needs: {isa: 7.1, sm: 60}}
    needs: {isa: 2.2, sm: 20}
