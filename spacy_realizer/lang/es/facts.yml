article: el
pronouns:
  - yo tú él ella nosotros vosotros ellos ellas
  - me te lo la nos os los las
  - me te le le nos os les les
  - mí ti él ella nosotros vosotros ellos ellas
  - me te se se nos os se se
gendered_pronouns:
  nosotros: ["1", Plur, Masc]
  nosotras: ["1", Plur, Fem]
  vosotros: ["2", Plur, Masc]
  vosotras: ["2", Plur, Fem]
