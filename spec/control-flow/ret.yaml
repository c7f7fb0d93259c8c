instruction: ret
summary: Returns to the caller, or in a kernel ends the thread.
manual: control-flow-instructions-ret
effect: memory
simulated: true
forms:
  - syntax: ret{.uni}
    rules:
      - {no_cpp: it would return from whichever function the wrapper is inlined into}
