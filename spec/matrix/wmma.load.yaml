instruction: wmma.load
summary: Loads the matrix A, B or C of a wmma.mma into the registers of a warp.
manual: warp-level-matrix-instructions-wmma-ld
effect: memory
guard: branch
forms:
  - syntax: wmma.load.matrix.sync{.aligned}.layout.shape{.ss}.type r, [p]{, stride}
    slots:
      matrix: [a, b, c]
      layout: [row, col]
      shape: [m16n16k16, m8n32k16, m32n8k16, m16n16k8, m8n8k4, m8n8k32, m8n8k128]
      ss: [global, shared, shared::cta]
      type: [f16, bf16, tf32, f32, f64, s8, u8, s4, u4, b1, s32]
    operands:
      r:
        out: $type.packed
        count:
          by: matrix
          a: {by: type, f16: 8, f64: 1, else: $shape.m * $shape.k * $type.bits / 1024}
          b: {by: type, f16: 8, f64: 1, else: $shape.n * $shape.k * $type.bits / 1024}
          c: {by: type, f16: 4, else: $shape.m * $shape.n / 32}
        note: This thread's fragment. Which elements it holds depends on the target.
      p:
        address: $ss
        of: {by: type, s4|u4|b1: b32, else: $type}
        note: The matrix; the same in all threads. Each row or column is aligned to the size of a fragment.
      stride: {in: u32, note: Elements from the start of one row or column to the next; by default its length.}
    needs: {isa: 6.0, sm: 70}
    rules:
      - {when: {matrix: [a, b]}, require: {type: [f16, bf16, tf32, f64, s8, u8, s4, u4, b1]}}
      - {when: {matrix: c}, require: {type: [f16, f32, f64, s32]}}
      - {when: {shape: [m16n16k16, m8n32k16, m32n8k16]}, require: {type: [f16, bf16, f32, s8, u8, s32]}}
      - {when: {shape: m16n16k8}, require: {type: [tf32, f32]}}
      - {when: {shape: m8n8k4}, require: {type: f64}}
      - {when: {shape: m8n8k32}, require: {type: [s4, u4, s32]}}
      - {when: {shape: m8n8k128}, require: {type: [b1, s32]}}
      - {when: {matrix: a, type: [s4, u4, b1]}, require: {layout: row}}
      - {when: {matrix: b, type: [s4, u4, b1]}, require: {layout: col}}
      - when: {aligned: absent}
        require: {shape: [m16n16k16, m8n32k16, m32n8k16], type: [f16, f32], ss: [absent, global, shared]}

      # Before ISA 6.3, .aligned was implied and could not be written.
      - {when: {aligned: absent}, needs: {removed: {isa: 6.3, sm: 70}}}
      - {when: {aligned: absent}, no_cpp: "every compiler of today needs .aligned, so each call has it"}
      - {when: {aligned: present}, needs: {isa: 6.3}}
      - {when: {shape: [m8n32k16, m32n8k16]}, needs: {isa: 6.1}}
      - {when: {type: [s8, u8, s32]}, needs: {isa: 6.3, sm: 72}}
      - {when: {shape: [m8n8k32, m8n8k128]}, needs: {isa: 6.3, sm: 75}}
      - {when: {shape: [m16n16k8, m8n8k4]}, needs: {isa: 7.0, sm: 80}}
      - {when: {type: bf16}, needs: {isa: 7.0, sm: 80}}
      - {when: {ss: shared::cta}, needs: {isa: 7.8}}
