conjunction: "y"
complementizer: que
relative_pronouns: {thing: que}
of: de
copulas: [ser, estar]
to: a
existential: {haber: haber}
weather: [llover, nevar]
marks_people: true
before_noun: [bueno, mejor, mismo, otro, primero, segundo, tercero, último]
