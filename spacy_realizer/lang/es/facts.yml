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
determiners: >
  el la los las, un una unos unas, este esta estos estas, ese esa esos esas,
  aquel aquella aquellos aquellas, mi mi mis mis, tu tu tus tus, su su sus sus,
  nuestro nuestra nuestros nuestras, vuestro vuestra vuestros vuestras, todo toda todos todas,
  otro otra otros otras, algún alguna algunos algunas, ningún ninguna - -, cada cada - -,
  cualquier cualquier - -, mucho mucha muchos muchas, poco poca pocos pocas, - - varios varias,
  - - ambos ambas, cuyo cuya cuyos cuyas, cual cual cuales cuales, quien quien quienes quienes,
  qué qué qué qué
fusions:
  el: {de: del, a: al}
