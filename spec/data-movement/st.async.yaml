instruction: st.async
summary: Starts a store, without waiting for it.
manual: data-movement-and-conversion-instructions-st-async
effect: memory
operands:
  a: {address: $ss, of: $type, written: true, note: "Where to write, aligned to the size of the whole access."}
forms:
  - syntax: st.async{.weak}{.ss}.mbarrier::complete_tx::bytes{.vec}.type [a], b, [mbar]
    summary: Starts a store to shared memory in the cluster, and reports its bytes to an mbarrier when it is done.
    slots:
      ss: [shared::cluster]
      vec: [v2, v4]
      type: [b32, b64, b128, u32, u64, s32, s64, f32, f64]
    operands:
      b: {in: $type, count: $vec, note: The data to write.}
      mbar: {address: $ss, written: true, note: "The mbarrier, in the same block as a."}
    needs: {isa: 8.1, sm: 90}
    rules:
      - {when: {type: b128}, require: {vec: absent}}
      - {when: {vec: v4}, require: {type: [b32, u32, s32, f32]}}
      - {when: {type: b128}, needs: {isa: 9.2}}

  - syntax: st.async{.mmio}.release.scope{.ss}.type [a], b
    summary: Starts a releasing store to global memory.
    slots:
      scope: [gpu, sys]
      ss: [global]
      type: [b8, b16, b32, b64, u8, u16, u32, u64, s8, s16, s32, s64, f32, f64]
    operands:
      b: {in: $type, note: The data to write.}
    needs: {isa: 8.7, sm: 100}
    rules:
      - {when: {mmio: present}, require: {scope: sys}}
