instruction: ld
summary: Loads a value or a vector from memory.
manual: data-movement-and-conversion-instructions-ld
effect: memory
simulated: true
slots:
  l1_eviction: [L1::evict_normal, L1::evict_unchanged, L1::evict_first, L1::evict_last, L1::no_allocate]
  l2_eviction: [L2::evict_normal, L2::evict_first, L2::evict_last]
  prefetch: [L2::64B, L2::128B, L2::256B]
  vec: [v2, v4, v8]
  type: [b8, b16, b32, b64, b128, u8, u16, u32, u64, s8, s16, s32, s64, f32, f64]
operands:
  d:
    out: $type
    count: $vec
    wider: true
    # ptxas takes a sink in shorter vectors too; the manual does not.
    sink: {by: vec, v8: true, v4: {by: type, b64|u64|s64|f64: true}}
    note: The data that was read.
  a: {address: $ss, of: $type, note: "Where to read, aligned to the size of the whole access."}
  cache_policy: {in: b64, note: An L2 eviction policy from createpolicy.}
forms:
  - syntax: >-
      ld{.sem}{.scope}{.ss}{.cop}{.l1_eviction}{.l2_eviction}{.L2::cache_hint}{.prefetch}{.vec}.type
      d, [a]{.unified}{, cache_policy}
    simulated: {unified: absent}
    slots:
      sem: [weak, volatile, relaxed, acquire]
      scope: [cta, cluster, gpu, sys]
      ss: [const, global, local, param, param::entry, param::func, shared, shared::cta, shared::cluster]
      cop: [ca, cg, cs, lu, cv]
    rules:
      - when: {sem: [relaxed, acquire]}
        require: {scope: present, ss: [absent, global, shared, shared::cta, shared::cluster], cop: absent}
      - {when: {scope: present}, require: {sem: [relaxed, acquire]}}
      - when: {sem: volatile}
        require:
          ss: [absent, global, local, shared, shared::cta, shared::cluster]
          cop: absent
          l1_eviction: absent
          l2_eviction: absent
          L2::cache_hint: absent
      # ptxas also takes .unified with .volatile, .relaxed and .nc; the manual does not.
      - {when: {unified: present}, require: {sem: [absent, weak], ss: [absent, global]}}
      # In a kernel, ptxas 13.2 refuses this through a register address.
      - {when: {ss: param::func}, no_cpp: inline asm cannot name a parameter of a device function}
      - {when: {sem: volatile}, needs: {isa: 1.1}}
      - {when: {sem: volatile, ss: local}, needs: {isa: 9.1}}
      - {when: {sem: [weak, relaxed, acquire]}, needs: {isa: 6.0, sm: 70}}
      - {when: {scope: cluster}, needs: {isa: 7.8, sm: 90}}
      - {when: {ss: absent}, needs: {isa: 2.0, sm: 20}}
      - {when: {ss: shared::cta}, needs: {isa: 7.8, sm: 30}}
      - {when: {ss: shared::cluster}, needs: {isa: 7.8, sm: 90}}
      - {when: {ss: [param::entry, param::func]}, needs: {isa: 8.3}}
      # The manual gives this limit under the parameter state space, not under ld.
      - {when: {ss: param::func}, needs: {sm: 20}}
      - {when: {cop: present}, needs: {isa: 2.0, sm: 20}}
      - {when: {unified: present}, needs: {isa: 8.0, sm: 90}}
  - syntax: >-
      ld.ss{.cop}.nc{.l1_eviction}{.l2_eviction}{.L2::cache_hint}{.prefetch}{.vec}.type
      d, [a]{, cache_policy}
    summary: Loads through the non-coherent cache, for data that the kernel does not write.
    manual: data-movement-and-conversion-instructions-ld-global-nc
    slots:
      ss: [global]
      cop: [ca, cg, cs]
    needs: {isa: 3.1, sm: 32}
  - syntax: ld.mmio.sem.scope{.ss}.type d, [a]
    summary: Reads a memory-mapped device register.
    slots:
      sem: [relaxed, acquire]
      scope: [sys]
      ss: [global]
    operands:
      d: {out: $type, wider: true, note: The data that was read.}
    rules:
      - {when: {sem: acquire}, needs: {isa: 9.3, sm: 75}}
    needs: {isa: 8.2, sm: 70}
  - syntax: ld{.ss}.type.proxy::readonly d, [a]
    summary: Loads through the read-only proxy, from memory that stays unchanged while the kernel runs.
    slots:
      ss: [global]
      type: [b8, b16, b32, b64, u8, u16, u32, u64, s8, s16, s32, s64, f32, f64]
    operands:
      d: {out: $type, wider: true, note: The data that was read.}
    needs: {isa: 9.4, sm: 90}
rules:
  - {when: {cop: present}, require: {l1_eviction: absent, l2_eviction: absent}}
  - {together: [L2::cache_hint, cache_policy]}
  - {when: {l1_eviction: present}, require: {ss: [absent, global]}}
  - {when: {L2::cache_hint: present}, require: {ss: [absent, global]}}
  - {when: {prefetch: present}, require: {ss: [absent, global]}}
  - {when: {type: b128}, require: {vec: absent}}
  - {when: {vec: v8}, require: {type: [b32, u32, s32, f32], ss: [absent, global]}}
  - {when: {vec: v4, type: [b64, u64, s64, f64]}, require: {ss: [absent, global]}}
  - when: {l2_eviction: present}
    require: {vec: [v4, v8]}
    why: an L2 eviction priority needs a 256-bit access, which is .v8 of a 32-bit type or .v4 of a 64-bit type
  - {when: {l2_eviction: present, vec: v4}, require: {type: [b64, u64, s64, f64]}}
  - {when: {l1_eviction: present}, needs: {isa: 7.4, sm: 70}}
  - {when: {L2::cache_hint: present}, needs: {isa: 7.4, sm: 80}}
  - {when: {prefetch: present}, needs: {isa: 7.4, sm: 75}}
  - {when: {prefetch: L2::256B}, needs: {sm: 80}}
  - {when: {type: f64}, needs: {sm: 13}}
  - {when: {type: b128}, needs: {isa: 8.3, sm: 70}}
  - {when: {type: b128, scope: sys}, needs: {isa: 8.4}}
  - {when: {vec: v8}, needs: {isa: 8.8, sm: 100}}
  - {when: {vec: v4, type: [b64, u64, s64, f64]}, needs: {isa: 8.8, sm: 100}}
