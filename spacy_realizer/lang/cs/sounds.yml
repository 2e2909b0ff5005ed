# Model-written.
sounds:
  k: "[kg]"
  s: "[szšž](?!ebou)"
  v: "[vf]"
rules:
  - {before: k, forms: ke k, upos: ADP, only: to}
  - {before: s, forms: "se s, ze z", upos: ADP, only: to}
  - {before: v, forms: ve v, upos: ADP, only: to}
