cuda_ptx:
  calls:
    - {call: "T shl(T a, u32 b)", ptx: shl.$T, slots: {T: [b16, b32, b64]}}
    - {call: "s16 shr(s16 a, u32 b)", ptx: shr.s16}
    - {call: "s32 shr(s32 a, u32 b)", ptx: shr.s32}
    - {call: "s64 shr(s64 a, u32 b)", ptx: shr.s64}
    # With .s64, so that long long keeps its sign where int64_t is long.
    - {call: "T shr(T a, u32 b)", ptx: shr.$T, slots: {T: [b16, b32, b64, s64]}}
