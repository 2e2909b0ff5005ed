article: il
pronouns:
  - io tu lui lei noi voi loro loro
  - mi ti lo la ci vi li le
  - mi ti gli le ci vi gli gli
  - me te lui lei noi voi loro loro
  - mi ti si si ci vi si si
