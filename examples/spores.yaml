# A hazard of your own: two levels of spores, and a track that they fill.
rules: custom
numbers:
  hazard: spores
  save: { dice: 1d20, kind: add, onPass: half }
  levels:
    - { name: Thin, every: 10 minutes, difficulty: 11, points: 1 }
    - { name: Thick, difficulty: 15, damage: 2d6, points: 1d2 }
  track:
    name: Spore load
    recovers: { points: 1, every: 1 day }
    steps:
      - { at: 1, name: Coughing, note: Cannot sneak }
      - { at: 3, name: Wheezing, saves: -2 }
      - { at: 5, name: Choking, saves: -2, down: true }
      - { at: 7, name: Overgrown, dead: true }
  restHeals: 1d3
characters:
  - { name: Ysolde, hp: 28, save: 3 }
  - { name: Bram, hp: 40, save: 5 }
steps:
  - { do: wear, who: Ysolde, item: { name: Wet scarf, bonus: 2 } }
  - { do: expose, who: [Ysolde, Bram], level: thin }
  - { do: wait, for: 30 minutes }
  - { do: expose, who: [Ysolde, Bram], level: thick }
  - { do: wait, for: 3 rounds }
  - { do: expose, who: [Ysolde, Bram], level: none }
  - { do: cure, who: Bram, points: 2 }
  - { do: wait, for: 3 days, rest: true }
