instruction: demo
forms:
	- syntax: demo
