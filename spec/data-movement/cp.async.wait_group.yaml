instruction: cp.async.wait_group
summary: Waits for all but the newest n of the thread's committed cp.async groups.
manual: data-movement-and-conversion-instructions-cp-async-wait-group
effect: memory
forms:
  - syntax: cp.async.wait_group n
    operands:
      n: {imm: 0..2147483647, note: How many of the newest groups may still be in flight.}
    needs: {isa: 7.0, sm: 80}
