extend: bfnd
forms: [{syntax: bfnd}]
---
extend: popc
summary: Only forms can be added.
forms: []
---
extend: clz
forms:
  - {syntax: "clz.b32 d, a", operands: {d: {out: u32}, a: {in: $b32}}}
