instruction: demo
summary: Note: a colon.
