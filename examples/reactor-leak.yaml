# yaml-language-server: $schema=../schema/plan.schema.json
# Starfinder: two go in to shut down a reactor, one of them in armor. Then a fortnight in bed.
rules: starfinder
characters:
  - { name: Vesna, hp: 46, fortitude: 7, level: 6 }
  - { name: Okoro, hp: 40, fortitude: 5, level: 6 }
steps:
  - { do: wear, who: Okoro, item: armor }
  - { do: expose, who: [Vesna, Okoro], level: medium }
  - { do: wait, for: 2 rounds, rolls: { Vesna: { save: [4, 9] } } }
  - { do: expose, who: Vesna, level: none }
  - { do: expose, who: Okoro, level: high }
  - { do: wait, for: 1 round }
  - { do: expose, who: Okoro, level: none }
  - { do: wait, for: 2 weeks, rest: true }
