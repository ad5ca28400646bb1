# yaml-language-server: $schema=../schema/plan.schema.json
# Under: Mara lingers by a cracked vein, and Tobin goes in after her.
rules: under
characters:
  - name: Mara
    hp: 90
    bodilyDefense: 14
    attributes: { physique: 2, dexterity: 5, intellect: 4, wisdom: 4, charisma: 4 }
  - name: Tobin
    hp: 75
    bodilyDefense: 18
    attributes: { physique: 7, dexterity: 4, intellect: 3, wisdom: 5, charisma: 3 }
steps:
  - { do: expose, who: Mara, level: moderate }
  - { do: wait, for: 2 rounds, rolls: { Mara: { attack: [9, 12] } } }
  - { do: expose, who: Tobin, level: moderate }
  - { do: wait, for: 1 round }
  - { do: expose, who: [Mara, Tobin], level: none }
  - { do: wait, for: 2 hours }
