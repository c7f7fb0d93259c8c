instruction: demo
summary: &text A.
manual: *txet
