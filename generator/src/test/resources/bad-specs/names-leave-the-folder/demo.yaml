instruction: ../../escape
summary: A file is named after its instruction.
forms: [{syntax: ../../escape}]
---
registers: [{names: ["%../escape"], summary: And after a register., type: u32}]
read: mov
---
instruction: ptx
summary: Nor may it take the name of a file that is there anyway.
forms: [{syntax: ptx}]
