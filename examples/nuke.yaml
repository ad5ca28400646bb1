# yaml-language-server: $schema=../schema/plan.schema.json
# Under: a crystal goes off. Distances are in squares.
rules: under
characters:
  - name: Ilse
    hp: 120
    bodilyDefense: 20
    speed: 8
    attributes: { physique: 8, dexterity: 7 }
  - name: Cinder
    hp: 400
    bodilyDefense: 25
    immune: [fire, radiation]
    attributes: { physique: 12, dexterity: 4 }
steps:
  - { do: blast, distances: { Ilse: 266, Cinder: 90 } }
  - { do: flee }
  - { do: wait, for: 1 round }
  - { do: flee }
  - { do: wait, for: 1 round }
