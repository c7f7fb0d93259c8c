instruction: nanosleep
summary: Puts the thread to sleep for about a given time.
manual: miscellaneous-instructions-nanosleep
effect: memory
simulated: true
forms:
  - syntax: nanosleep.u32 t
    operands:
      t: {in: $u32, note: "The time in nanoseconds. The sleep lasts from 0 to twice that, and at most a millisecond."}
    needs: {isa: 6.3, sm: 70}
