instruction: redux.sync
summary: Reduce a value over the given lanes of the warp.
manual: parallel-synchronization-and-communication-instructions-redux-sync
effect: warp
simulated: true
forms:
  - syntax: redux.sync.op{.abs}{.NaN}.type dst, src, membermask
    slots:
      op: [add, min, max, and, or, xor]
      type: [b32, u32, s32, f32]
    operands:
      dst: {out: $type, note: "The result, the same in each lane. A NaN is passed over, except with .NaN."}
      src: {in: $type, note: "This lane's value; with .abs, its magnitude counts."}
      membermask: {in: b32, note: "The lanes that take part, one bit each; it must include this one."}
    rules:
      - {when: {op: add}, require: {type: [u32, s32]}}
      - {when: {op: [min, max]}, require: {type: [u32, s32, f32]}}
      - {when: {op: [and, or, xor]}, require: {type: b32}}
      - {when: {abs: present}, require: {type: f32}}
      - {when: {NaN: present}, require: {type: f32}}
      - {when: {type: f32}, needs: {isa: 8.6, targets: [sm_100f]}}
    needs: {isa: 7.0, sm: 80}
