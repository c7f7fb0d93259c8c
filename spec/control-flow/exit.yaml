instruction: exit
summary: Ends the thread.
manual: control-flow-instructions-exit
effect: memory
simulated: true
forms:
  - syntax: exit
