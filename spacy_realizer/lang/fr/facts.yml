article: le
pronouns:
  - je tu il elle nous vous ils elles
  - me te le la nous vous les les
  - me te lui lui nous vous leur leur
  - moi toi lui elle nous vous eux elles
  - me te se se nous vous se se
eliding_pronouns: [je, me, te, se, le, la]
