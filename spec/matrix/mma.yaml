instruction: mma
summary: D = A * B + C on matrices that are spread over the registers of a warp.
manual: warp-level-matrix-instructions-mma
effect: warp
slots:
  dtype: [f16, f32, s32]
  ctype: [f16, f32, s32]
  kind: [kind::mxf8f6f4, kind::mxf4, kind::mxf4nvf4]
  scale_vec_size: [scale_vec::1X, scale_vec::2X, scale_vec::4X]
  stype: [ue8m0, ue4m3]
operands:
  d: {out: $dtype.packed, count: {by: dtype, f16: 2, else: 4}, note: This thread's fragment of the result.}
  c: {in: $ctype.packed, count: {by: ctype, f16: 2, else: 4}, note: This thread's fragment of the addend.}
  e: {in: b32, note: Where in their rows the kept elements of A belong; in rising order with .sp::ordered_metadata.}
  scale_a_data: {in: b32, note: Four bytes that hold scale factors for A.}
  scale_b_data: {in: b32, note: Four bytes that hold scale factors for B.}
  selector_a:
    in: u16
    count: 2
    note: "{byte_id, thread_id}: the first byte of scale_a_data to use, and the pair (0 or 1) of each four threads."
  selector_b:
    in: u16
    count: 2
    note: "{byte_id, thread_id}: the first byte of scale_b_data to use, and the one (0 to 3) of each four threads."
rules:
  # The types that go together.
  - {when: {atype: f16}, require: {btype: f16, dtype: [f16, f32], ctype: [f16, f32]}}
  - {when: {atype: bf16}, require: {btype: bf16, dtype: f32}}
  - {when: {atype: tf32}, require: {btype: tf32, dtype: f32}}
  - {when: {atype: [u8, s8]}, require: {btype: [u8, s8], dtype: s32}}
  - {when: {atype: [u4, s4]}, require: {btype: [u4, s4], dtype: s32}}
  - when: {atype: [e4m3, e5m2, e3m2, e2m3, e2m1]}
    require: {btype: [e4m3, e5m2, e3m2, e2m3, e2m1], dtype: [f16, f32]}
  - {when: {satfinite: present}, require: {atype: [u8, s8, u4, s4]}}

  # The kinds.
  - {when: {atype: [e3m2, e2m3, e2m1]}, require: {kind: present}}
  - {when: {btype: [e3m2, e2m3, e2m1]}, require: {kind: present}}
  - {when: {kind: kind::f8f6f4}, require: {atype: [e4m3, e5m2, e3m2, e2m3, e2m1]}}
  - {when: {kind: [kind::mxf4, kind::mxf4nvf4]}, require: {atype: e2m1, btype: e2m1}}
  - {when: {kind: kind::mxf8f6f4}, require: {scale_vec_size: [absent, scale_vec::1X]}}
  - {when: {kind: kind::mxf4}, require: {scale_vec_size: [absent, scale_vec::2X]}}
  - {when: {kind: kind::mxf4nvf4}, require: {scale_vec_size: [scale_vec::2X, scale_vec::4X]}}
  - {when: {stype: ue4m3}, require: {scale_vec_size: scale_vec::4X}}

  - {when: {atype: [e4m3, e5m2]}, needs: {isa: 8.4, sm: 89}}
  - {when: {kind: kind::f8f6f4}, needs: {isa: 8.7, targets: [sm_120f]}}
  - {when: {scale_vec_size: scale_vec::4X, stype: ue8m0}, needs: {isa: 9.1}}

forms:
  - syntax: mma.sync.aligned.shape.alayout.blayout{.kind}{.satfinite}.dtype.atype.btype.ctype{.rnd}{.bitop.popc}
      d, a, b, c
    slots:
      shape: [m8n8k4, m8n8k16, m8n8k32, m8n8k128, m16n8k4, m16n8k8, m16n8k16, m16n8k32, m16n8k64, m16n8k128, m16n8k256]
      alayout: [row, col]
      blayout: [row, col]
      kind: [kind::f8f6f4]
      dtype: [f16, f32, f64, s32]
      atype: [f16, bf16, tf32, f64, e4m3, e5m2, e3m2, e2m3, e2m1, u8, s8, u4, s4, b1]
      btype: [f16, bf16, tf32, f64, e4m3, e5m2, e3m2, e2m3, e2m1, u8, s8, u4, s4, b1]
      ctype: [f16, f32, f64, s32]
      rnd: [rn, rz, rm, rp]
      bitop: [xor, and]
    # With .m8n8k4 and .f16, a warp computes four products, each on eight threads.
    operands:
      d:
        out: $dtype.packed
        count: {by: shape, m8n8k4: {by: dtype, f16: 4, f32: 8, f64: 2}, else: {by: dtype, f16: 2, else: $shape.m / 4}}
        note: This thread's fragment of the result.
      a:
        in: $atype.packed
        count:
          by: atype
          f16: {by: shape, m8n8k4: 2, else: $shape.k / 4}
          f64: $shape.m * $shape.k / 32
          e3m2|e2m3|e2m1: 4
          else: $shape.m * $shape.k * $atype.bits / 1024
        note: This thread's fragment of A. A 6-bit float lies in bits 0 to 5 of a byte, a 4-bit one in bits 2 to 5.
      b:
        in: $btype.packed
        count:
          by: btype
          f16: {by: shape, m8n8k4: 2, else: $shape.k / 8}
          f64: $shape.n * $shape.k / 32
          e3m2|e2m3|e2m1: 2
          else: $shape.n * $shape.k * $btype.bits / 1024
        note: This thread's fragment of B, packed like that of A.
      c:
        in: $ctype.packed
        count: {by: shape, m8n8k4: {by: ctype, f16: 4, f32: 8, f64: 2}, else: {by: ctype, f16: 2, else: $shape.m / 4}}
        note: This thread's fragment of the addend.
    needs: {isa: 6.4, sm: 70}
    rules:
      - {when: {atype: f16}, require: {shape: [m8n8k4, m16n8k8, m16n8k16]}}
      - {when: {atype: bf16}, require: {shape: [m16n8k8, m16n8k16]}}
      - {when: {atype: tf32}, require: {shape: [m16n8k4, m16n8k8]}}
      - {when: {atype: f64}, require: {shape: [m8n8k4, m16n8k4, m16n8k8, m16n8k16], btype: f64, dtype: f64, ctype: f64}}
      - {when: {atype: [e4m3, e5m2]}, require: {shape: [m16n8k16, m16n8k32]}}
      - {when: {kind: present}, require: {shape: m16n8k32}}
      - {when: {atype: [u8, s8]}, require: {shape: [m8n8k16, m16n8k16, m16n8k32]}}
      - {when: {atype: [u4, s4]}, require: {shape: [m8n8k32, m16n8k32, m16n8k64]}}
      - {when: {atype: b1}, require: {shape: [m8n8k128, m16n8k128, m16n8k256], btype: b1, dtype: s32, bitop: present}}
      - {when: {bitop: present}, require: {atype: b1}}
      - {when: {rnd: present}, require: {atype: f64}}
      - {when: {alayout: col}, require: {shape: m8n8k4, atype: f16}}
      - {when: {blayout: row}, require: {shape: m8n8k4, atype: f16}}
      - {same: [dtype, ctype], when: {shape: {not: m8n8k4}}}
      - {when: {ctype: f32}, require: {dtype: f32}}

      - {when: {shape: [m8n8k16, m8n8k32, m16n8k8]}, needs: {isa: 6.5, sm: 75}}
      - {when: {shape: m8n8k128}, needs: {isa: 7.0, sm: 75}}
      - {when: {shape: [m16n8k16, m16n8k32, m16n8k64, m16n8k128, m16n8k256]}, needs: {isa: 7.0, sm: 80}}
      - {when: {atype: [bf16, tf32, f64]}, needs: {isa: 7.0, sm: 80}}
      - {when: {bitop: and}, needs: {isa: 7.1, sm: 80}}
      - {when: {atype: f64, shape: {not: m8n8k4}}, needs: {isa: 7.8, sm: 90}}
      - {when: {atype: [e4m3, e5m2], shape: m16n8k16}, needs: {isa: 8.7}}
      - {when: {atype: [e4m3, e5m2], dtype: f16}, needs: {isa: 8.7}}

  - summary: Scales blocks of A and B before it multiplies them.
    syntax: mma.sync.aligned.shape.row.col.kind.block_scale{.scale_vec_size}.dtype.atype.btype.ctype.stype
      d, a, b, c, scale_a_data, selector_a, scale_b_data, selector_b
    slots:
      shape: [m16n8k32, m16n8k64]
      dtype: [f32]
      atype: [e4m3, e5m2, e3m2, e2m3, e2m1]
      btype: [e4m3, e5m2, e3m2, e2m3, e2m1]
      ctype: [f32]
    operands:
      a:
        in: $atype.packed
        count: 4
        note: This thread's fragment of A. An element takes a byte with .kind::mxf8f6f4, and otherwise four bits.
      b: {in: $btype.packed, count: 2, note: "This thread's fragment of B, packed like that of A."}
    needs: {isa: 8.7, targets: [sm_120f]}
    rules:
      - {when: {kind: kind::mxf8f6f4}, require: {shape: m16n8k32}}
      - {when: {kind: [kind::mxf4, kind::mxf4nvf4]}, require: {shape: m16n8k64}}

  - summary: Half of each row of A is zero, and only the other half is kept.
    manual: warp-level-matrix-instructions-sparse-mma
    syntax: mma.spvariant.sync.aligned.shape.row.col{.kind}{.satfinite}.dtype.atype.btype.ctype d, a, b, c, e, f
    slots:
      spvariant: [sp, sp::ordered_metadata]
      shape: [m16n8k8, m16n8k16, m16n8k32, m16n8k64, m16n8k128]
      kind: [kind::f8f6f4]
      atype: [f16, bf16, tf32, e4m3, e5m2, e3m2, e2m3, e2m1, u8, s8, u4, s4]
      btype: [f16, bf16, tf32, e4m3, e5m2, e3m2, e2m3, e2m1, u8, s8, u4, s4]
    operands:
      a:
        in: $atype.packed
        count: {by: atype, e3m2|e2m3|e2m1: 4, else: $shape.k * $atype.bits / 128}
        note: This thread's kept elements of A. A 6-bit float lies in bits 0 to 5 of a byte, a 4-bit one in bits 2 to 5.
      b:
        in: $btype.packed
        count: {by: btype, e3m2|e2m3|e2m1: 4, else: $shape.k * $btype.bits / 128}
        note: This thread's fragment of B, packed like that of A.
      f:
        imm:
          by: atype
          f16|bf16: {by: shape, m16n8k16: 0..3, else: 0..1}
          tf32: {by: shape, m16n8k8: 0..3, else: 0..1}
          u8|s8: {by: shape, m16n8k32: 0..1, else: 0}
          u4|s4: {by: shape, m16n8k64: 0..1, else: 0}
          else: 0
        note: Which thread, or pair, of each four threads supplies e. It is 0 where all four do.
    needs: {isa: 7.1, sm: 80}
    rules:
      - {when: {atype: [f16, bf16]}, require: {shape: [m16n8k16, m16n8k32]}}
      - {when: {atype: tf32}, require: {shape: [m16n8k8, m16n8k16]}}
      - {when: {atype: [e4m3, e5m2, e3m2, e2m3, e2m1]}, require: {shape: m16n8k64}}
      - {when: {atype: [u8, s8]}, require: {shape: [m16n8k32, m16n8k64]}}
      - {when: {atype: [u4, s4]}, require: {shape: [m16n8k64, m16n8k128]}}
      - {when: {atype: [e4m3, e5m2], dtype: f16}, require: {spvariant: sp::ordered_metadata}}
      - {when: {atype: [e4m3, e5m2], dtype: f16}, needs: {isa: 8.7, targets: [sm_120f]}}
      - {when: {kind: present}, require: {spvariant: sp::ordered_metadata}}
      - {same: [dtype, ctype]}
      - {when: {spvariant: sp::ordered_metadata}, needs: {isa: 8.5}}

  - summary: Scales blocks of a sparse A and of B before it multiplies them.
    manual: warp-level-matrix-instructions-sparse-mma
    syntax:
      mma.spvariant.sync.aligned.shape.row.col.kind.block_scale{.scale_vec_size}.dtype.atype.btype.ctype.stype
      d, a, b, c, e, f, scale_a_data, selector_a, scale_b_data, selector_b
    slots:
      spvariant: [sp::ordered_metadata]
      shape: [m16n8k64, m16n8k128]
      dtype: [f32]
      atype: [e4m3, e5m2, e3m2, e2m3, e2m1]
      btype: [e4m3, e5m2, e3m2, e2m3, e2m1]
      ctype: [f32]
    operands:
      a:
        in: $atype.packed
        count: 4
        note: This thread's kept elements of A. An element takes a byte with .kind::mxf8f6f4, and otherwise four bits.
      b: {in: $btype.packed, count: 4, note: "This thread's fragment of B, packed like that of A."}
      f: {imm: 0, note: The sparsity selector. Every thread supplies e.}
    needs: {isa: 8.7, targets: [sm_120f]}
    rules:
      - {when: {kind: kind::mxf8f6f4}, require: {shape: m16n8k64}}
      - {when: {kind: [kind::mxf4, kind::mxf4nvf4]}, require: {shape: m16n8k128}}
      - {when: {kind: [kind::mxf4, kind::mxf4nvf4]}, needs: {isa: 8.7, targets: [sm_120a, sm_121a]}}
