instruction: mbarrier.try_wait
summary: Wait a limited time for a phase of an mbarrier, and tell whether it is complete.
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
  time_hint: {in: u32, note: "A time limit in nanoseconds, to use in place of the system's."}
forms:
  - syntax: >-
      mbarrier.try_wait{.phase_type}{.sem.scope}{.ss}.b64
      wait_complete{|report_predicate}{, report_value}, [addr], state{, time_hint}
    slots:
      phase_type: [phase_type::primary]
  - syntax: >-
      mbarrier.try_wait.parity{.phase_type}{.sem.scope}{.ss}.b64
      wait_complete{|report_predicate}{, report_value}, [addr], phase_parity{, time_hint}
    summary: Wait a limited time for the phase of a given parity.
    slots:
      phase_type: [phase_type::primary, phase_type::conditional]
rules:
  - {when: {report_predicate: present}, require: {phase_type: phase_type::primary}}
  # ptxas also takes the value without the predicate; the manual does not.
  - {when: {report_value: present}, require: {report_predicate: present}}
  - {when: {sem: acquire}, needs: {isa: 8.0}}
  - {when: {sem: relaxed}, needs: {isa: 8.6}}
  - {when: {phase_type: present}, needs: {isa: 9.3}}
needs: {isa: 7.8, sm: 90}
