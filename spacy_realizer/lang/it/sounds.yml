# Model-written.
sounds:
  vowel: (?!i[aeou])h?[aàeèéiìoòuù] | 8 | 11\b
  cluster: s[^aàeèéiìoòuùy] | [zxy] | gn | p[sn] | i[aeou]
  have: h[oa]\b | hai\b | hanno\b | ave[tv] | avr | abbia
  be: è | er[ao]
  a: a(?!d)
  e: "[eè](?!d)"
  any: h?[aàeèéiìoòuù]
unsure: '[HJWjw]|\d|pn'
rules:
  - before: vowel cluster
    forms: >
      l'? lo il, dell'? dello del, all'? allo al, dall'? dallo dal, nell'? nello nel,
      sull'? sullo sul, quell'? quello quel, un uno un, nessun nessuno nessun,
      alcun alcuno alcun, ciascun ciascuno ciascun
    upos: DET ADP
    feats: Gender=Masc
    head: later
  - before: vowel cluster
    forms: gli gli i, degli degli dei, agli agli ai, dagli dagli dai, negli negli nei,
      sugli sugli sui, quegli quegli quei
    upos: DET ADP
    head: later
  - before: vowel cluster
    forms: bell'? bello bel, begli begli bei, buon buono buon
    upos: ADJ
    feats: Gender=Masc
    head: next
  - before: vowel
    forms: >
      l'? la, dell'? della, all'? alla, dall'? dalla, nell'? nella, sull'? sulla, quell'? quella,
      un' una
    upos: DET ADP
    feats: Gender=Fem
    head: later
  - {before: have, forms: "l' lo, l' la, gliel' glielo, gliel' gliela", upos: PRON, head: later, only: to}
  - {before: any, forms: "gliel'? glielo, l'? lo, quest'? questo", feats: Gender=Masc, only: from}
  - {before: any, forms: "gliel'? gliela, l'? la, quest'? questa", feats: Gender=Fem, only: from}
  - {before: be, forms: "c' ci", upos: PRON, head: later, only: to}
  - {before: a, forms: ad a, upos: ADP, only: to}
  - {before: e, forms: ed e, upos: CCONJ, only: to}
  - before: any
    forms: ad a, ed e, od o, d' di, c' ci, m' mi, t' ti, s' si, v' vi, n' ne, com' come,
      dov' dove, qual quale
    only: from
