instruction: st
summary: Stores a value or a vector to memory.
manual: data-movement-and-conversion-instructions-st
effect: memory
simulated: true
slots:
  type: [b8, b16, b32, b64, b128, u8, u16, u32, u64, s8, s16, s32, s64, f32, f64]
operands:
  a: {address: $ss, of: $type, written: true, note: "Where to write, aligned to the size of the whole access."}
forms:
  - syntax: >-
      st{.sem}{.scope}{.ss}{.cop}{.l1_eviction}{.l2_eviction}{.L2::cache_hint}{.vec}.type
      [a], b{, cache_policy}
    slots:
      sem: [weak, volatile, relaxed, release]
      scope: [cta, cluster, gpu, sys]
      ss: [global, local, param, param::func, shared, shared::cta, shared::cluster]
      cop: [wb, cg, cs, wt]
      l1_eviction: [L1::evict_normal, L1::evict_unchanged, L1::evict_first, L1::evict_last, L1::no_allocate]
      l2_eviction: [L2::evict_normal, L2::evict_first, L2::evict_last]
      vec: [v2, v4, v8]
    operands:
      b:
        in: $type
        count: $vec
        wider: true
        sink: {by: vec, v8: true, v4: {by: type, b64|u64|s64|f64: true}}
        note: The data to write. A sink leaves its place in memory as it is.
      cache_policy: {in: b64, note: An L2 eviction policy from createpolicy.}
    rules:
      - when: {sem: [relaxed, release]}
        require: {scope: present, ss: [absent, global, shared, shared::cta, shared::cluster], cop: absent}
      - {when: {scope: present}, require: {sem: [relaxed, release]}}
      - when: {sem: volatile}
        require:
          ss: [absent, global, local, shared, shared::cta, shared::cluster]
          cop: absent
          l1_eviction: absent
          l2_eviction: absent
          L2::cache_hint: absent
      - {when: {cop: present}, require: {l1_eviction: absent, l2_eviction: absent}}
      - {together: [L2::cache_hint, cache_policy]}
      - {when: {l1_eviction: present}, require: {ss: [absent, global]}}
      - {when: {L2::cache_hint: present}, require: {ss: [absent, global]}}
      - {when: {type: b128}, require: {vec: absent}}
      - {when: {vec: v8}, require: {type: [b32, u32, s32, f32], ss: [absent, global]}}
      - {when: {vec: v4, type: [b64, u64, s64, f64]}, require: {ss: [absent, global]}}
      - when: {l2_eviction: present}
        require: {vec: [v4, v8]}
        why: an L2 eviction priority needs a 256-bit access, which is .v8 of a 32-bit type or .v4 of a 64-bit type
      - {when: {l2_eviction: present, vec: v4}, require: {type: [b64, u64, s64, f64]}}
      # Through a register address, .param crashes ptxas in code generation, and 13.2 refuses ::func in a kernel.
      - {when: {ss: [param, param::func]}, no_cpp: inline asm cannot name the parameter of a call}
      - {when: {sem: volatile}, needs: {isa: 1.1}}
      - {when: {sem: volatile, ss: local}, needs: {isa: 9.1}}
      - {when: {sem: [weak, relaxed, release]}, needs: {isa: 6.0, sm: 70}}
      - {when: {scope: cluster}, needs: {isa: 7.8, sm: 90}}
      - {when: {ss: absent}, needs: {isa: 2.0, sm: 20}}
      - {when: {ss: shared::cta}, needs: {isa: 7.8, sm: 30}}
      - {when: {ss: shared::cluster}, needs: {isa: 7.8, sm: 90}}
      # The manual gives this limit under the parameter state space, not under st.
      - {when: {ss: [param, param::func]}, needs: {isa: 2.0, sm: 20}}
      - {when: {ss: param::func}, needs: {isa: 8.3}}
      - {when: {cop: present}, needs: {isa: 2.0, sm: 20}}
      - {when: {l1_eviction: present}, needs: {isa: 7.4, sm: 70}}
      - {when: {L2::cache_hint: present}, needs: {isa: 7.4, sm: 80}}
      - {when: {vec: v8}, needs: {isa: 8.8, sm: 100}}
      - {when: {vec: v4, type: [b64, u64, s64, f64]}, needs: {isa: 8.8, sm: 100}}
  - syntax: st.mmio.sem.scope{.ss}.type [a], b
    summary: Writes a memory-mapped device register.
    slots:
      sem: [relaxed, release]
      scope: [sys]
      ss: [global]
    operands:
      b: {in: $type, wider: true, note: The data to write.}
    rules:
      - {when: {sem: release}, needs: {isa: 9.3, sm: 75}}
    needs: {isa: 8.2, sm: 70}
rules:
  - {when: {type: f64}, needs: {sm: 13}}
  - {when: {type: b128}, needs: {isa: 8.3, sm: 70}}
  - {when: {type: b128, scope: sys}, needs: {isa: 8.4}}
