instruction: other
forms: [{syntax: other, effect: none}]
