format: 1
extends: death-can-wait
tables:
  support:
    no_living_space: [worsen: 1, points: +1]
decks:
  situation:
    cards:
      - {id: early, title: Early, effects: [close_or: 1]}
  operations:
    cards:
      - id: empty
        title: Empty
        casualties: {icw: 1}
        effects: [extra_evacuation: 0, if: morale > 2]
      - id: replaced
        title: Replaced
        casualties: {icw: 1}
        effects: [evacuation: 2d20, evacuation: none]
      - id: lost
        title: Lost
        effects: [mascal: yes, extra_evacuation: 10]
