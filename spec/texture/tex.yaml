instruction: tex
summary: Samples a texture.
manual: texture-instructions-tex
effect: clock
slots:
  geom: [1d, 2d, 3d, a1d, a2d, cube, acube]
  vec: [v2, v4]
  dtype: [u32, s32, f16, f16x2, f32]
  ctype: [s32, f32]
operands:
  d: {out: $dtype, untyped: true, count: $vec, note: The four components.}
  p: {out: pred, note: "Whether the data is resident in memory; if not, d is zero."}
  a: {in: u64, or: [texref, "texref, samplerref"], needs: {isa: 3.1, sm: 20}, note: The handle of the texture.}
  texref: {symbol: texture, note: "A .texref variable, or before PTX ISA 1.5 one in the .tex state space."}
  samplerref:
    symbol: sampler
    needs: {isa: 1.5}
    note: A .samplerref variable; the module must be in independent texturing mode.
  c:
    in: {by: geom, a1d|a2d|acube: {by: ctype, s32: $ctype, f32: b32}, else: $ctype}
    untyped: true
    count: {by: geom, 1d: 1, 2d|a1d: 2, else: 4}
    note: >-
      The coordinates, after the layer of an array and the sample number of a multi-sample texture, which are always
      integers. A spare fourth element is ignored.
  e:
    in: s32
    count: {by: geom, 1d|a1d: 1, 3d: 4, else: 2}
    note: "An offset for each coordinate, from -8 to 7. A fourth element is ignored."
  f:
    in: f32
    untyped: true
    note: The value to compare the texels of a depth texture with; each then counts as 1.0 or 0.0.
forms:
  - syntax: tex{.base}.geom.vec.dtype.ctype d{|p}, [a, c]{, e}{, f}
    summary: Samples a texture, at level 0 if it is mipmapped.
    slots:
      geom: [1d, 2d, 3d, a1d, a2d, cube, acube, 2dms, a2dms]
    rules:
      - {when: {geom: [2dms, a2dms]}, require: {ctype: s32}}
      - {when: {base: present}, needs: {isa: 3.1, sm: 20}}
      - {when: {geom: [2dms, a2dms]}, needs: {isa: 3.2, sm: 30}}
  - syntax: tex.level.geom.vec.dtype.ctype d{|p}, [a, c], lod{, e}{, f}
    summary: Samples a mipmapped texture at a given level of detail.
    operands:
      lod: {in: $ctype, untyped: true, note: The level of detail.}
    needs: {isa: 3.1, sm: 20}
  - syntax: tex.grad.geom.vec.dtype.ctype d{|p}, [a, c], dpdx, dpdy{, e}{, f}
    summary: Samples a mipmapped texture at the level of detail that two gradients give.
    operands:
      dpdx:
        in: f32
        untyped: true
        count: {by: geom, 1d|a1d: 1, 2d|a2d: 2, else: 4}
        note: How the coordinates change along x.
      dpdy:
        in: f32
        untyped: true
        count: {by: geom, 1d|a1d: 1, 2d|a2d: 2, else: 4}
        note: How the coordinates change along y.
    rules:
      - {when: {geom: [cube, acube]}, needs: {isa: 4.3}}
    needs: {isa: 3.1, sm: 20}
rules:
  - {when: {dtype: f16x2}, require: {vec: v2}}
  - {when: {vec: v2}, require: {dtype: f16x2}}
  - {when: {geom: [cube, acube]}, require: {ctype: f32, e: absent}}
  - {when: {f: present}, require: {geom: [1d, 2d, a1d, a2d, cube, acube], ctype: f32}}
  - {when: {geom: [1d, 2d]}, needs: {isa: 1.2}}
  - {when: {geom: [a1d, a2d]}, needs: {isa: 2.3}}
  - {when: {geom: cube}, needs: {isa: 3.0}}
  - {when: {geom: acube}, needs: {isa: 3.0, sm: 20}}
  - {when: {dtype: [f16, f16x2]}, needs: {isa: 4.2, sm: 53}}
  - {when: {e: present}, needs: {isa: 4.3, sm: 30}}
  - {when: {f: present}, needs: {isa: 4.3, sm: 30}}
  - {when: {p: present}, needs: {isa: 7.1, sm: 60}}
