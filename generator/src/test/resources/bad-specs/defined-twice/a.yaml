instruction: demo
summary: One.
forms: [{syntax: demo}]
---
targets: {sm_190: {isa: 9.0}}
