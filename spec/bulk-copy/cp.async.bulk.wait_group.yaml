instruction: cp.async.bulk.wait_group
summary: Waits for all but the newest n of the thread's bulk groups; with .read, only until their sources are read.
manual: data-movement-and-conversion-instructions-cp-async-bulk-wait-group
effect: memory
forms:
  - syntax: cp.async.bulk.wait_group{.read} n
    operands:
      n: {imm: 0..2147483647, note: How many of the newest groups may still be in flight.}
    needs: {isa: 8.0, sm: 90}
