instruction: ldmatrix
summary: Loads one, two or four matrices from shared memory into the registers of a warp, laid out for mma.
manual: warp-level-matrix-instructions-ldmatrix
effect: memory
needs: {isa: 6.5, sm: 75}
slots:
  num: [x1, x2, x4]
  ss: [shared, shared::cta]
operands:
  r:
    out: b32
    count: {by: shape, m16n16: $num * 2, else: $num}
    note: This thread's fragment of each matrix.
  p:
    address: $ss
    note: The start of a row in shared memory. The threads give one row each, from lane 0 on, matrix by matrix.
rules:
  - {when: {shape: m16n16}, require: {num: [x1, x2], trans: present}}
  - {when: {ss: shared::cta}, needs: {isa: 7.8}}
forms:
  - syntax: ldmatrix.sync.aligned.shape.num{.trans}{.ss}.type r, [p]
    slots:
      shape: [m8n8, m16n16]
      type: [b16, b8]
    rules:
      - {when: {shape: m8n8}, require: {type: b16}}
      - {when: {shape: m16n16}, require: {type: b8}}
      - {when: {shape: m16n16}, needs: {isa: 8.6, targets: [sm_100f, sm_110f, sm_120f]}}
  - syntax: ldmatrix.sync.aligned.shape.num{.trans}{.ss}.dst_fmt.src_fmt r, [p]
    summary: Loads padded rows of sixteen 6-bit or 4-bit elements, and gives each element a byte.
    slots:
      shape: [m8n16, m16n16]
      dst_fmt: [b8x16]
      src_fmt: [b6x16_p32, b4x16_p64]
    rules:
      - {when: {shape: m8n16}, require: {trans: absent}}
    needs: {isa: 8.6, targets: [sm_100f, sm_110f, sm_120f]}
  - syntax: ldmatrix.sync.aligned.shape.num{.ss}.dtype.ctype r, [p]
    summary: Loads signed 4-bit elements, and widens each to 8 bits.
    slots:
      shape: [m8n16]
      dtype: [s8]
      ctype: [s4]
    operands:
      r: {out: b32, count: $num, note: This thread's fragment of each matrix.}
    needs: {isa: 9.4, targets: [sm_90a, sm_100f, sm_110f, sm_120f]}
