conjunction: et
complementizer: que
relative_pronouns: {thing: qui}
of: de
copulas: [être]
plural_from_two: true
to: à
there: "y"
existential: {y avoir: avoir}
weather: [falloir, neiger, pleuvoir]
before_noun: [autre, beau, bon, deuxième, grand, gros, jeune, joli, long, mauvais, meilleur, même,
  nouveau, petit, premier, second, troisième, vieux]
