instruction: vote.sync
summary: Combine a predicate over the given lanes of the warp.
manual: parallel-synchronization-and-communication-instructions-vote-sync
effect: warp
simulated: true
operands:
  a: {in: pred, note: This lane's vote.}
  membermask: {in: b32, note: "The lanes that take part, one bit each; it must include this one."}
forms:
  - syntax: vote.sync.mode.pred d, {!}a, membermask
    slots:
      mode: [all, any, uni]
    operands:
      d: {out: pred, note: "Whether a is true in all lanes (.all), true in some (.any), or alike in all (.uni)."}
  - syntax: vote.sync.ballot.b32 d, {!}a, membermask
    summary: Gather a predicate from the given lanes of the warp into a mask.
    operands:
      d: {out: b32, note: "Each lane's vote as one bit, which is 0 for a lane that takes no part."}
needs: {isa: 6.0, sm: 30}
