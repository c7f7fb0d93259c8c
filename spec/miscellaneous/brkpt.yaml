instruction: brkpt
summary: Suspends execution at a breakpoint.
manual: miscellaneous-instructions-brkpt
effect: memory
forms:
  - syntax: brkpt
    needs: {sm: 11}
