conjunction: "y"
complementizer: que
relative_pronouns: {thing: que}
of: de
copulas: [ser, estar]
to: a
