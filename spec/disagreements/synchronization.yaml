# Where the manual and the assembler disagree on synchronization.
disagreements:
  - instructions: [atom]
    kind: earlier
    with: [global, "*32"]
    targets: [sm_11]
    example: sm_11 1.0 atom.global.add.u32 %u32_0, [%b64_1], %u32_2
    reason: The manual introduces atom in ISA 1.1.
  - instructions: [atom, red]
    kind: earlier
    with: [shared::cta]
    targets: [sm_12..sm_20]
    example: sm_20 8.8 red.shared::cta.add.u32 [%b32_0], %u32_1
    reason: The manual asks for sm_30 with .shared::cta.
  - instructions: [atom, red]
    kind: manual_only
    with: [L2::cache_hint]
    without: [cache_policy]
    example: sm_90 8.8 red.global.add.L2::cache_hint.u32 [%b64_0], %u32_1
    reason: The manual lets the hint stand without a policy.
  - instructions: [atom, red]
    kind: undefined
    with: [pred]
    example: sm_90 8.8 red.and.b32.pred [%b64_0], %b32_1
    reason: The assembler lets .pred follow the type.
  - instructions: [red]
    kind: manual_only
    with: [acquire]
    example: sm_90 8.8 red.acquire.sys.global.add.u32 [%b64_0], %u32_1
    reason: An example in the manual has .acquire, although its syntax does not.

  - instructions: [red.async]
    kind: undefined
    with: [release, "inc|dec|min|max"]
    example: sm_100a 8.8 red.async.release.gpu.max.u32 [%b64_0], %u32_1
    reason: The manual has only .add with .release.
  - instructions: [red.async]
    kind: undefined
    with: [relaxed, "gpu|sys"]
    example: sm_100a 8.8 red.async.relaxed.gpu.add.u32 [%b64_0], %u32_1
    reason: The manual has .relaxed only at cluster scope, with an mbarrier.
  - instructions: [red.async]
    kind: undefined
    with: [relaxed, add, s64]
    example: sm_100a 8.8 red.async.relaxed.cluster.mbarrier::complete_tx::bytes.add.s64 [%b64_0], %s64_1, [%b64_2]
    reason: The manual has .s64 only with .release.
  - instructions: [red.async]
    kind: manual_only
    with: [relaxed]
    without: [mbarrier::complete_tx::bytes]
    example: sm_90 8.8 red.async.relaxed.cluster.shared::cluster.add.u32 [%b32_0], %u32_1, [%b32_2]
    reason: The manual's text gives the completion mechanism a default, although its syntax demands it.

  - instructions: [bar]
    kind: earlier
    with: [sync]
    without: [cta]
    targets: [sm_10..sm_13]
    example: sm_10 8.8 bar.sync %u32_0, %u32_1
    reason: The manual has neither register operands nor a thread count before sm_20.
  - instructions: [bar]
    kind: manual_only
    with: [cta, sync]
    targets: [sm_10..sm_13]
    example: sm_13 8.8 bar.cta.sync 0
    reason: The manual allows .cta before sm_20.
  - instructions: [bar]
    kind: undefined
    with: ["all|any"]
    example: sm_90 8.8 bar.sync.any 0
    reason: The assembler lets these modes of vote stand on a barrier.
  - instructions: [barrier.cluster]
    kind: undefined
    with: ["wait::ld|wait::st"]
    example: sm_100a 8.8 barrier.cluster.wait::ld
    reason: The assembler takes the words of tcgen05.wait in the place of .wait.
  - instructions: [membar]
    kind: manual_only
    with: [async]
    assemblers: {before: 9.4}
    example: sm_90 8.8 membar.proxy.async
    reason: The manual gives membar.proxy every kind of proxy, but .async assembles only from ISA 9.4 on.
  - instructions: [membar]
    kind: manual_only
    with: [async, "global|shared::*"]
    example: sm_90 8.8 membar.proxy.async.global
    reason: The manual gives membar.proxy the state spaces of fence.proxy.async.
  - instructions: [fence]
    kind: manual_only
    with: [async, "cta|cluster|gpu|sys"]
    example: sm_90 8.8 fence.proxy.async.release.sys
    reason: The manual's syntax gives any two-way proxy fence a scope; only .alias takes one.
  - instructions: [fence]
    kind: manual_only
    with: [alias, "cta|cluster|gpu|sys"]
    assemblers: {from: 9.4}
    example: sm_90 9.4 fence.proxy.alias.release.gpu
    reason: The manual's syntax gives .alias any scope and ordering; it takes only .acquire or .release, with .sys.
  - instructions: [fence]
    kind: undefined
    with: ["mbarrier_init|alias|async|tensormap::generic", "sync_restrict::*"]
    example: sm_90 8.8 fence.proxy.async.sync_restrict::shared::cta
    reason: The manual has .sync_restrict only on a plain fence and with .async::generic.
  - instructions: [fence]
    kind: undefined
    with: ["*::generic|*::fabric", "global|shared|shared::*"]
    example: sm_90 8.8 fence.proxy.tensormap::generic.release.gpu.global
    reason: The manual has no state space on a one-way proxy fence.
  - instructions: [fence]
    kind: undefined
    with: ["*::generic|*::fabric", acq_rel]
    assemblers: {from: 9.3}
    example: sm_90 9.4 fence.proxy.tensormap::generic.acq_rel.gpu
    reason: The manual has a one-way proxy fence either acquire or release.

  - instructions: [mbarrier.test_wait, mbarrier.try_wait]
    kind: manual_only
    with: [report_predicate]
    example: sm_90 9.4 mbarrier.test_wait.phase_type::primary.acquire.b64 %pred_0|%pred_1, [%b64_2], %b64_3
    reason: The manual's syntax with a report lets an ordering or a scope stand alone, although its text does not.
  - instructions: [mbarrier.check_layout]
    kind: undefined
    with: ["shared|cta|cluster|gpu|sys"]
    example: sm_90 9.4 mbarrier.check_layout.layout::v0.shared.b64 %pred_0, [%b32_1]
    reason: The manual has no scope here, and spells the state space only as .shared::cta.

  - instructions: [clusterlaunchcontrol.query_cancel]
    kind: manual_only
    with: [get_first_ctaid]
    without: [v4]
    example: sm_100 8.8 clusterlaunchcontrol.query_cancel.get_first_ctaid.b32.b128 %b32_0, %b128_1
    reason: The manual's syntax lets a scalar query leave out its dimension.

  - instructions: [fence]
    kind: earlier
    with: ["acquire|release"]
    without: [proxy, mbarrier_init, "sync_restrict::*"]
    targets: [sm_70..sm_90a]
    assemblers: {before: 9.2}
    example: sm_70 8.8 fence.acquire.cta
    reason: The manual asks for ISA 8.6 and sm_90 with .acquire or .release.
  - instructions: [red.async]
    kind: undefined
    with: [mmio, gpu]
    assemblers: {before: 9.2}
    example: sm_100a 8.8 red.async.mmio.release.gpu.add.u32 [%b64_0], %u32_1
    reason: The manual has .mmio only with .sys.
  - instructions: [vote, vote.sync]
    kind: undefined
    with: [pred]
    without: ["all|any|uni|ballot"]
    assemblers: {before: 9.0}
    example: sm_90 8.8 vote.sync.pred %pred_0, %pred_1, %b32_2
    reason: The manual demands a mode.
  - instructions: [atom]
    kind: manual_only
    with: ["bf16|bf16x2"]
    assemblers: {before: 9.3}
    example: sm_90 7.8 atom.add.noftz.bf16 _, [%b64_1], %b16_2
    reason: The manual allows a sink for the result with every type. With these, older assemblers crash.
