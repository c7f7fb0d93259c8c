instruction: demo
summary: Two.
forms: [{syntax: demo.side, slots: {side: [l, r], .side: [u, d]}}]
---
targets: {190: {isa: 9.1}}
