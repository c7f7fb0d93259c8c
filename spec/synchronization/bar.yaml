instruction: bar
summary: Meet other threads of the block at a numbered barrier; short for barrier with .aligned.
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
  - syntax: bar{.cta}.sync a{, b}
    summary: Arrive at the barrier and wait for the other threads.
    needs: {isa: 2.0, sm: 20}
  - syntax: bar{.cta}.sync a
    summary: Wait for the whole block at a barrier whose number is a constant, as every target can.
    operands:
      a: {imm: 0..15, note: The number of the barrier.}
    needs: {isa: 1.0, sm: 10}
  - syntax: bar{.cta}.arrive a, b
    summary: Arrive at the barrier and go on without waiting.
    operands:
      b: {in: u32, note: "How many threads take part, a multiple of the warp size other than 0."}
    needs: {isa: 2.0, sm: 20}
  - syntax: bar{.cta}.red.popc.u32 d, a{, b}, {!}c
    summary: Wait at the barrier and count the threads' votes.
    needs: {isa: 2.0, sm: 20}
  - syntax: bar{.cta}.red.op.pred p, a{, b}, {!}c
    summary: Wait at the barrier and combine the threads' votes.
    slots:
      op: [and, or]
    needs: {isa: 2.0, sm: 20}
rules:
  - {when: {cta: present}, needs: {isa: 7.8, sm: 20}}
