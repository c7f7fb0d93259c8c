instruction: elect.sync
summary: Choose one leader among the given lanes of the warp, the same one each time.
manual: parallel-synchronization-and-communication-instructions-elect-sync
effect: warp
simulated: true
forms:
  - syntax: elect.sync d|p, membermask
    operands:
      d: {out: u32, sink: true, note: The leader's lane.}
      p: {out: pred, note: Whether this lane is the leader.}
      membermask: {in: b32, note: "The lanes that take part, one bit each; it must include this one."}
    needs: {isa: 8.0, sm: 90}
