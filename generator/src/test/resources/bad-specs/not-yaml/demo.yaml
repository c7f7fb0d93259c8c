instruction: demo
forms:
  - syntax: demo
   slots: [
