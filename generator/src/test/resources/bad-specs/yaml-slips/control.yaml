instruction: bell
summary: "A \a."
forms: [{syntax: bell, <<: text}]
