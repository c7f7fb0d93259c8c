instruction: barrier
summary: Meet other threads of the block at a numbered barrier.
manual: parallel-synchronization-and-communication-instructions-bar
effect: memory
simulated: true
operands:
  d: {out: u32, note: The number of threads whose c is true.}
  p: {out: pred, note: "Whether c is true in all of the threads (.and), or in any (.or)."}
  a: {in: u32, note: "The number of the barrier, from 0 to 15."}
  b: {in: u32, note: "How many threads take part, a multiple of the warp size; the whole block if left out."}
  c: {in: pred, note: This thread's vote.}
forms:
  - syntax: barrier{.cta}.sync{.aligned} a{, b}
    summary: Arrive at the barrier and wait for the other threads.
  - syntax: barrier{.cta}.arrive{.aligned} a, b
    summary: Arrive at the barrier and go on without waiting for other warps.
    operands:
      b: {in: u32, note: "How many threads take part, a multiple of the warp size other than 0."}
  - syntax: barrier{.cta}.red.popc{.aligned}.u32 d, a{, b}, {!}c
    summary: Wait at the barrier and count the threads' votes.
  - syntax: barrier{.cta}.red.op{.aligned}.pred p, a{, b}, {!}c
    summary: Wait at the barrier and combine the threads' votes.
    slots:
      op: [and, or]
rules:
  - {when: {cta: present}, needs: {isa: 7.8}}
needs: {isa: 6.0, sm: 30}
