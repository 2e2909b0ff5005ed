conjunction: e
complementizer: che
relative_pronouns: {thing: che}
of: di
copulas: [essere]
to: a
