instruction: multimem.st.async
summary: Starts a releasing store to every copy behind a multimem address, without waiting for it.
manual: data-movement-and-conversion-instructions-multimem-st-async
effect: memory
forms:
  - syntax: multimem.st.async.release.scope{.ss}.type [a], b
    slots:
      scope: [gpu, sys]
      ss: [global]
      type: [b8, b16, b32, b64, u8, u16, u32, u64, s8, s16, s32, s64, f32, f64]
    operands:
      a: {address: $ss, of: $type, written: true, note: A multimem address.}
      b: {in: $type, note: The data to write.}
    needs: {isa: 9.3, sm: 100}
