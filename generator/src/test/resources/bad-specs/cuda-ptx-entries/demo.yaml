cuda_ptx:
  tags:
    mode: [2d]
  calls:
    - {call: "popc(u32 a)", ptx: popc.b32}
    - {call: "u32 popc{mode(u32 a)", ptx: popc.b32}
    - {call: "u32 popc(u33 a)", ptx: popc.b32}
    - {call: "u32 popc(const u32 a)", ptx: popc.b32}
    - {call: "u32 popc(u32 a)", ptx: "popc.b32 d, a"}
    - {call: "u32 popc(u32 a)", ptx: popc.$T}
    - {call: "u32 popc(T a)", ptx: popc.$T}
    - {call: "u32 popc(T a)", ptx: popc.$T, slots: {T: [b31]}}
    - {call: "u32 popc(u32 a)", ptx: popc.b32, slots: {mode: [wrap]}}
    - {call: "u32 popc(u32 a, u32 a)", ptx: popc.b32}
    - {call: "void membar(scope_ctaa)", ptx: membar.cta}
    - {call: "void membar(scope)", ptx: membar.cta}
    - {call: "void membar(scope)", ptx: membar.$scope, slots: {scope: [gl]}}
    - {call: "void membar()", ptx: membar.cta, slot: {}}
