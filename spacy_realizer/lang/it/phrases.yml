conjunction: e
complementizer: che
relative_pronouns: {thing: che}
of: di
copulas: [essere]
to: a
there: ci
existential: {esserci: essere}
weather: [bisognare, nevicare, piovere]
before_noun: [altro, bello, buono, primo, secondo, stesso, terzo, ultimo]
with_article: [mio, tuo, suo, nostro, vostro, loro]
kin: [cugino, figlia, figlio, fratello, madre, marito, moglie, nipote, nonna, nonno, padre, sorella,
  zia, zio]
