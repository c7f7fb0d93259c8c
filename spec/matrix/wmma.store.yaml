instruction: wmma.store
summary: Stores the result of a wmma.mma from the registers of a warp.
manual: warp-level-matrix-instructions-wmma-st
effect: memory
guard: branch
forms:
  - syntax: wmma.store.d.sync{.aligned}.layout.shape{.ss}.type [p], r{, stride}
    slots:
      layout: [row, col]
      shape: [m16n16k16, m8n32k16, m32n8k16, m16n16k8, m8n8k4, m8n8k32, m8n8k128]
      ss: [global, shared, shared::cta]
      type: [f16, f32, f64, s32]
    operands:
      p:
        address: $ss
        of: $type
        written: true
        note: The matrix; the same in all threads. Each row or column is aligned to the size of a fragment.
      r:
        in: $type.packed
        count: {by: type, f16: 4, else: $shape.m * $shape.n / 32}
        note: This thread's fragment, from a wmma.mma of the same shape.
      stride: {in: u32, note: Elements from the start of one row or column to the next; by default its length.}
    needs: {isa: 6.0, sm: 70}
    rules:
      - {when: {shape: [m16n16k16, m8n32k16, m32n8k16]}, require: {type: [f16, f32, s32]}}
      - {when: {shape: m16n16k8}, require: {type: f32}}
      - {when: {shape: m8n8k4}, require: {type: f64}}
      - {when: {shape: [m8n8k32, m8n8k128]}, require: {type: s32}}
      - when: {aligned: absent}
        require: {shape: [m16n16k16, m8n32k16, m32n8k16], type: [f16, f32], ss: [absent, global, shared]}

      # Before ISA 6.3, .aligned was implied and could not be written.
      - {when: {aligned: absent}, needs: {removed: {isa: 6.3, sm: 70}}}
      - {when: {aligned: absent}, no_cpp: "every compiler of today needs .aligned, so each call has it"}
      - {when: {aligned: present}, needs: {isa: 6.3}}
      - {when: {shape: [m8n32k16, m32n8k16]}, needs: {isa: 6.1}}
      - {when: {type: s32}, needs: {isa: 6.3, sm: 72}}
      - {when: {shape: [m8n8k32, m8n8k128]}, needs: {isa: 6.3, sm: 75}}
      - {when: {shape: [m16n16k8, m8n8k4]}, needs: {isa: 7.0, sm: 80}}
      - {when: {ss: shared::cta}, needs: {isa: 7.8}}
