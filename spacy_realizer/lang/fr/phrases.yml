conjunction: et
complementizer: que
relative_pronouns: {thing: qui}
of: de
copulas: [être]
plural_from_two: true
to: à
