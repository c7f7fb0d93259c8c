instruction: vote
summary: Combine a predicate over the active lanes of the warp; deprecated in favour of vote.sync.
manual: parallel-synchronization-and-communication-instructions-vote
effect: warp
simulated: true
operands:
  a: {in: pred, note: This lane's vote.}
forms:
  - syntax: vote.mode.pred d, {!}a
    slots:
      mode: [all, any, uni]
    operands:
      d: {out: pred, note: "Whether a is true in all lanes (.all), true in some (.any), or alike in all (.uni)."}
  - syntax: vote.ballot.b32 d, {!}a
    summary: Gather a predicate from the active lanes into a mask; deprecated in favour of vote.sync.
    operands:
      d: {out: b32, note: "Each lane's vote as one bit, which is 0 for an inactive lane."}
    needs: {isa: 2.0, sm: 20}
needs: {isa: 1.2, sm: 12, removed: {isa: 6.4, sm: 70}}
