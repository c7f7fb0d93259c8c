instruction: mbarrier.test_wait
summary: Whether a phase of an mbarrier is complete, without blocking.
manual: parallel-synchronization-and-communication-instructions-mbarrier-test-wait-try-wait
effect: memory
slots:
  sem: [acquire, relaxed]
  scope: [cta, cluster]
  ss: [shared, shared::cta]
operands:
  wait_complete: {out: pred, note: Whether the phase is complete.}
  report_predicate: {out: pred, note: Whether an operation of the phase made a report; undefined until it is complete.}
  report_value: {out: b8, note: "What was reported, or 0; undefined until the phase is complete."}
  addr: {address: $ss, note: "The mbarrier: 8 aligned bytes of shared memory."}
  state: {in: b64, note: The token from an arrival in the current phase or the one before.}
  phase_parity: {in: u32, note: "0 for an even phase and 1 for an odd one, of the current phase and the one before."}
forms:
  - syntax: >-
      mbarrier.test_wait{.phase_type}{.sem.scope}{.ss}.b64
      wait_complete{|report_predicate}{, report_value}, [addr], state
    slots:
      phase_type: [phase_type::primary]
  - syntax: >-
      mbarrier.test_wait.parity{.phase_type}{.sem.scope}{.ss}.b64
      wait_complete{|report_predicate}{, report_value}, [addr], phase_parity
    summary: Whether the phase of a given parity is complete, without blocking.
    slots:
      phase_type: [phase_type::primary, phase_type::conditional]
    needs: {isa: 7.1}
rules:
  - {when: {report_predicate: present}, require: {phase_type: phase_type::primary}}
  # ptxas also takes the value without the predicate; the manual does not.
  - {when: {report_value: present}, require: {report_predicate: present}}
  - {when: {ss: shared::cta}, needs: {isa: 7.8}}
  - {when: {sem: acquire}, needs: {isa: 8.0}}
  - {when: {sem: relaxed}, needs: {isa: 8.6, sm: 90}}
  - {when: {scope: cluster}, needs: {isa: 8.0, sm: 90}}
  - {when: {phase_type: present}, needs: {isa: 9.3, sm: 90}}
needs: {isa: 7.0, sm: 80}
