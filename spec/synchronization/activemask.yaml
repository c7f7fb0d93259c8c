instruction: activemask
summary: Which lanes of the warp run this instruction together.
manual: parallel-synchronization-and-communication-instructions-activemask
effect: warp
simulated: true
forms:
  - syntax: activemask.b32 d
    operands:
      d: {out: $b32, note: One bit for each active lane.}
    needs: {isa: 6.2, sm: 30}
