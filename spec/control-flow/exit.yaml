instruction: exit
summary: Ends the thread.
manual: control-flow-instructions-exit
effect: memory
forms:
  - syntax: exit
