instruction: shfl.sync
summary: Read a value from another lane of the warp.
manual: data-movement-and-conversion-instructions-shfl-sync
effect: warp
simulated: true
forms:
  - syntax: shfl.sync.mode.b32 d{|p}, a, b, c, membermask
    slots:
      mode: [up, down, bfly, idx]
    operands:
      d: {out: $b32, note: "The source lane's a, or this lane's own if the source is out of range."}
      p: {out: pred, note: Whether the source lane was in range.}
      a: {in: $b32, note: The value that this lane offers.}
      b: {in: u32, note: "The source lane (.idx), its distance (.up, .down), or the lane bits to flip (.bfly)."}
      c:
        in: b32
        note: >-
          Bits 0 to 4 bound the source lane, and bits 8 to 12 mask the lane bits that select a segment of the warp.
          For a whole warp, 0 with .up and 31 otherwise.
      membermask: {in: b32, note: "The lanes that take part, one bit each; it must include this one."}
    needs: {isa: 6.0, sm: 30}
