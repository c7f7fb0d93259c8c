instruction: match
summary: Find the lanes of the warp that hold the same value.
manual: parallel-synchronization-and-communication-instructions-match-sync
effect: warp
simulated: true
forms:
  - syntax: match.mode.sync.type d{|p}, a, membermask
    slots:
      mode: [any, all]
      type: [b32, b64]
    operands:
      d:
        out: b32
        sink: {by: mode, all: true}
        note: "The lanes whose a equals this lane's, one bit each; with .all, 0 unless they all agree."
      p: {out: pred, sink: true, note: Whether all the lanes agree.}
      a: {in: $type, note: The value to compare.}
      membermask: {in: b32, note: "The lanes that take part, one bit each; it must include this one."}
    rules:
      - {when: {p: present}, require: {mode: all}}
    needs: {isa: 6.0, sm: 70}
