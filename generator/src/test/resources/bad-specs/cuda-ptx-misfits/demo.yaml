cuda_ptx:
  registers: ["%lanid", "%smid"]
  calls:
    - {call: "u32 popc(u32 a)", ptx: pop.b32}
    - {call: "u32 popc(u16 a)", ptx: popc.b16}
    - {call: "u32 popc{wide?}(u32 a)", ptx: popc.b32}
    - {call: "u32 clz(u64 a)", ptx: clz.b32}
    - {call: "u32 clz(u32 a, u32 b)", ptx: clz.b32}
    - {call: "void clz(u32 a)", ptx: clz.b32}
    - {call: "void store(const u32* p, u32 a)", ptx: st.b32}
    - {call: "T brev(T a)", ptx: brev.$T, slots: {T: [b16, b32]}}
    - {call: "u32 bfind(u32 x)", ptx: bfind.u32}
