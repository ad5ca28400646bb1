# yaml-language-server: $schema=../schema/plan.schema.json
# Pathfinder: two rob an idol, and are three days from a temple.
rules: pathfinder
characters:
  - { name: Aldric, hp: 67, fortitude: 9, level: 7, attributes: { strength: 18, constitution: 16 } }
  - { name: Nim, hp: 37, fortitude: 3, level: 7, attributes: { strength: 8, constitution: 12 } }
steps:
  - { do: wear, who: Nim, item: antitoxin }
  - { do: expose, who: Aldric, level: high }
  - { do: expose, who: Nim, level: medium }
  - { do: wait, for: 2 rounds, rolls: { Aldric: { save: [6], drain: [5] } } }
  - { do: expose, who: [Aldric, Nim], level: none }
  - { do: wait, for: 3 days }
  - { do: cast, who: [Aldric, Nim], spell: remove-radioactivity }
  - { do: wait, for: 1 week, rest: true }
