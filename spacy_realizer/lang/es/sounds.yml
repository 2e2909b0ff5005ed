# Model-written.
sounds:
  # The stressed one. A word of two syllables that ends in a vowel is stressed on the first.
  a: |
    (?!(hache|alfa|árabe|ácrata|árbitra)\b)
    (h?á | h?a[iu]?[^aeiouáéíóú\W]+[iu]?[aeo]\b | haz\b)
  i: h?[ií](?![aeoáéó])
  o: h?[oó] | 8 | 11(\.\d{3})*\b(?![.,]?\d)
unsure: 'H[aio]|A\w{1,3}$'
rules:
  - before: a
    forms: el? la, un? una, algún? alguna, ningún? ninguna
    upos: DET
    feats: Gender=Fem
    head: next
  - {before: i, forms: e y, upos: CCONJ}
  - {before: o, forms: u o, upos: CCONJ}
