cuda_ptx:
  calls:
    # The overloads with fixed types take what converts to them; the last one takes long long as well.
    - {call: "u32 bfind{shiftamt?}(u32 a)", ptx: bfind.u32}
    - {call: "u32 bfind{shiftamt?}(s32 a)", ptx: bfind.s32}
    - {call: "u32 bfind{shiftamt?}(u64 a)", ptx: bfind.u64}
    - {call: "u32 bfind{shiftamt?}(s64 a)", ptx: bfind.s64}
    - {call: "u32 bfind{shiftamt?}(T a)", ptx: bfind.$T, slots: {T: [u64, s64]}}
    - {call: "u32 bmsk{mode}(u32 a, u32 b)", ptx: bmsk.b32, slots: {mode: [clamp, wrap]}}
