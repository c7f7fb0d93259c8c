instruction: demo
summary:
forms:
  - syntax: demo
---
registers:
  - {names: "%demo", summary: " ", type: u32}
read: mov
---
chains:
  demo_chain: {summary: "", first: add.cc, steps: [addc.cc], types: [u32]}
