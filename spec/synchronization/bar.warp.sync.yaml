instruction: bar.warp.sync
summary: Wait for the given lanes of the warp, and order memory accesses among them.
manual: parallel-synchronization-and-communication-instructions-bar-warp-sync
effect: memory
simulated: true
forms:
  - syntax: bar.warp.sync membermask
    operands:
      membermask: {in: b32, note: "The lanes that take part, one bit each; it must include this one."}
    needs: {isa: 6.0, sm: 30}
