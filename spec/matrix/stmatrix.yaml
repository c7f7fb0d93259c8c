instruction: stmatrix
summary: Stores one, two or four matrices from the registers of a warp to shared memory.
manual: warp-level-matrix-instructions-stmatrix
effect: memory
forms:
  - syntax: stmatrix.sync.aligned.shape.num{.trans}{.ss}.type [p], r
    slots:
      shape: [m8n8, m16n8]
      num: [x1, x2, x4]
      ss: [shared, shared::cta]
      type: [b16, b8]
    operands:
      p:
        address: $ss
        written: true
        note: A row of 16 aligned bytes in shared memory. Each eight threads, from lane 0, give the rows of one matrix.
      r: {in: b32, count: $num, note: This thread's fragment of each matrix.}
    rules:
      - {when: {shape: m8n8}, require: {type: b16}}
      - {when: {shape: m16n8}, require: {type: b8, trans: present}}
      - {when: {shape: m16n8}, needs: {isa: 8.6, targets: [sm_100f, sm_110f, sm_120f]}}
    needs: {isa: 7.8, sm: 90}
