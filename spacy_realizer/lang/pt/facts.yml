article: o
pronouns:
  - eu tu ele ela nós vós eles elas
  - me te o a nos vos os as
  - me te lhe lhe nos vos lhes lhes
  - mim ti ele ela nós vós eles elas
  - me te se se nos vos se se
