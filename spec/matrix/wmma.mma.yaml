instruction: wmma.mma
summary: D = A * B + C on the fragments that wmma.load gives a warp.
manual: warp-level-matrix-instructions-wmma-mma
effect: warp
slots:
  alayout: [row, col]
  blayout: [row, col]
forms:
  - syntax: wmma.mma.sync{.aligned}.alayout.blayout.shape.dtype.ctype{.satfinite} d, a, b, c
    summary: A and B are of .f16, which the spelling leaves out.
    slots:
      shape: [m16n16k16, m8n32k16, m32n8k16]
      dtype: [f16, f32]
      ctype: [f16, f32]
    operands:
      d: {out: $dtype.packed, count: {by: dtype, f16: 4, f32: 8}, note: This thread's fragment of the result.}
      a: {in: f16x2, count: 8, note: "This thread's fragment of A, loaded with the same shape and layout."}
      b: {in: f16x2, count: 8, note: "This thread's fragment of B, loaded with the same shape and layout."}
      c: {in: $ctype.packed, count: {by: ctype, f16: 4, f32: 8}, note: This thread's fragment of the addend.}
    needs: {isa: 6.0, sm: 70}
    rules:
      # Before ISA 6.3, .aligned was implied and could not be written.
      - {when: {aligned: absent}, needs: {removed: {isa: 6.3, sm: 70}}}
      - {when: {aligned: absent}, no_cpp: "every compiler of today needs .aligned, so each call has it"}
      - {when: {aligned: present}, needs: {isa: 6.3}}
      - {when: {shape: [m8n32k16, m32n8k16]}, needs: {isa: 6.1}}
      - {when: {satfinite: present}, needs: {removed: {isa: 6.5, sm: 70}}}

  - syntax: wmma.mma{.op.popc}.sync.aligned.alayout.blayout.shape{.rnd}.dtype.atype.btype.ctype{.satfinite} d, a, b, c
    slots:
      op: [xor, and]
      shape: [m16n16k16, m8n32k16, m32n8k16, m16n16k8, m8n8k4, m8n8k32, m8n8k128]
      rnd: [rn, rz, rm, rp]
      dtype: [f32, f64, s32]
      atype: [bf16, tf32, f64, s8, u8, s4, u4, b1]
      btype: [bf16, tf32, f64, s8, u8, s4, u4, b1]
      ctype: [f32, f64, s32]
    operands:
      d: {out: $dtype, count: $shape.m * $shape.n / 32, note: This thread's fragment of the result.}
      a:
        in: $atype.packed
        count: {by: atype, f64: 1, else: $shape.m * $shape.k * $atype.bits / 1024}
        note: This thread's fragment of A, loaded with the same shape and layout.
      b:
        in: $btype.packed
        count: {by: btype, f64: 1, else: $shape.n * $shape.k * $btype.bits / 1024}
        note: This thread's fragment of B, loaded with the same shape and layout.
      c: {in: $ctype, count: $shape.m * $shape.n / 32, note: This thread's fragment of the addend.}
    needs: {isa: 6.3, sm: 72}
    rules:
      - {same: [atype, btype]}
      - {same: [dtype, ctype]}
      - {when: {atype: bf16}, require: {shape: [m16n16k16, m8n32k16, m32n8k16], dtype: f32}}
      - {when: {atype: tf32}, require: {shape: m16n16k8, dtype: f32}}
      - {when: {atype: f64}, require: {shape: m8n8k4, dtype: f64}}
      - {when: {atype: [s8, u8]}, require: {shape: [m16n16k16, m8n32k16, m32n8k16], dtype: s32}}
      - {when: {atype: [s4, u4]}, require: {shape: m8n8k32, dtype: s32, alayout: row, blayout: col}}
      - {when: {atype: b1}, require: {shape: m8n8k128, dtype: s32, alayout: row, blayout: col, op: present}}
      - {when: {op: present}, require: {atype: b1}}
      - {when: {rnd: present}, require: {atype: f64}}
      - {when: {satfinite: present}, require: {atype: [s8, u8, s4, u4]}}

      - {when: {atype: [s4, u4, b1]}, needs: {sm: 75}}
      - {when: {atype: [bf16, tf32, f64]}, needs: {isa: 7.0, sm: 80}}
      - {when: {op: and}, needs: {isa: 7.1, sm: 80}}
