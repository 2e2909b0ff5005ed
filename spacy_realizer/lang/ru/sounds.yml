# Model-written.
sounds:
  vowel: "[аиоуыэ]"
  мне: (мне|всём|всем|всех)\b
  в: "[вф][бвгджзклмнпрстфхцчшщ] | мног | мне\\b"
  с: "[сзшж][бвгджзклмнпрстфхцчшщ] | щ | мн[ои] | вс[её]"
  к: мн[ео] | вс[её]
unsure: '[A-Za-z\d]'
rules:
  - {before: vowel мне, forms: "об? обо о", upos: ADP, feats: Case=Loc}
  - {before: в, forms: во в, upos: ADP, only: to}
  - {before: с, forms: со с, upos: ADP, only: to}
  - {before: к, forms: ко к, upos: ADP, only: to}
