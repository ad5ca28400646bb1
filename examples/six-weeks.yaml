# yaml-language-server: $schema=../schema/plan.schema.json
# Labyrinth Lord: one bad hit, two spells and a long rest.
rules: labyrinth-lord
rulings: { repeatSymptom: reroll }
characters:
  - name: Hild
    hp: 34
    class: fighter
    level: 5
    attributes: { strength: 16, dexterity: 11, constitution: 14, intelligence: 9, wisdom: 10, charisma: 12 }
  - name: Osric
    hp: 22
    save: 13
    spellSlots: [2, 2, 1]
    attributes: { strength: 8, dexterity: 13, constitution: 10, intelligence: 17, wisdom: 12, charisma: 10 }
steps:
  - { do: hit, who: [Hild, Osric], dice: 4d4, rolls: { Osric: { save: [3, 11, 17, 6] } } }
  - { do: cast, who: Osric, spell: neutralize-poison }
  - { do: cast, who: Hild, spell: delay-poison }
  - { do: wait, for: 6 weeks, rest: true, mendAfter: 1 }
