# Model-written.
sounds:
  # A word counts as beginning with a vowel unless its h is aspirate.
  vowel: |
    (?!onz[ei]|oui\b|ouistiti|ouija|uhlan|ulul)[aàâäeéèêëiîïoôöœæuùûü]
    | y(\b|eux|euse|onne|[^aàâeéèêiîoôu])
    | h(?!
      ach|ack|addock|adj|a[iï][aelmnrst]|aïk|aka|alal|albr|[aâ]l[aeé](?!in)|all(?!ali|uc)|alo(?!g)|alte
      |ama[cs]|amb|ameau|ammam|ampe|amster|anap|anche|and|angar|anneton|ano[iïv]|anse|ant|app|aquen|ara
      |arc|ard|ar[eè][mn]|arg|aricot|aridelle|arissa|arki|arna|aro|arp|asard|asch|ase|ash|[aâ]t[aeéi]
      |aub|auss|aut|avan|[aâ]ve|avr|ayon|eaume|[eéè]l[aeé](?!ne)|enn|éraut|ériss|erni|éron|éros\b|ers[aeé]
      |être|eurt|ezbollah|ibou|ic\b|ideu|i[eé]rarch|igh|ip|iss|it\b|its\b|obb|obereau|och|ockey|ol[aà]\b
      |old|olland|omard|ome\b|ongr|onni|ont[e]|ooligan|oquet|orde|orion|ormis|ors|ot\b|otte|ou|ublot|uch
      |u[eé]|uguenot|uis\sclos|uit(?!r)|ulotte|ulul|um[eé](?!ct|ru)|une|upp|url|uron|usky|ussard|utte
    )[aàâeéèêiîoôuy]
  il: ils?\b
  verb: (est|ét[a-z]+|a|av[a-z]+|aur[a-z]+|e[uû]t|en)\b
unsure: '[HY]|[Oo]ne\b|[Oo]ua|[hy].*(ing|[kwy])$|h.?$'
rules:
  - {before: vowel, forms: "l'? le", upos: DET PRON, feats: Gender=Masc, head: later}
  - {before: vowel, forms: "l'? la", upos: DET PRON, feats: Gender=Fem, head: later}
  - {before: vowel, forms: "j' je, m' me, t' te, s' se", upos: PRON, head: later}
  - {before: vowel, forms: "d' de, n' ne, qu' que, jusqu' jusque, lorsqu' lorsque, puisqu' puisque"}
  - {before: il, forms: "s' si", upos: SCONJ}
  - {before: verb, forms: "c' ce", upos: PRON, head: later}
  - {before: vowel, forms: cet ce, upos: DET}
  - {before: vowel, forms: "mon? ma, ton? ta, son? sa", upos: DET, feats: Gender=Fem}
  - before: vowel
    forms: bel beau, nouvel nouveau, fol fou, mol mou
    upos: ADJ
    head: next
  - {before: vowel, forms: "vieil vieux?", upos: ADJ, feats: Number=Sing, head: next}
