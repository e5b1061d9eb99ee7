format: 1
extends: death-can-wait
rules:
  add:
    - {id: late, title: Late, after: evacuate, effects: [extra_evacuation: 5]}
    - {id: early, title: Early, after: draw, effects: [roll_dow: yes]}
    - {id: again, title: Again, after: dow, effects: [mascal: yes]}
decks:
  operations:
    cards:
      - id: probe
        title: Probe
        casualties: {icw: 1d6}
        effects:
          - {for_days: 2, effects: [{for_days: 2, effects: [deaths: -1]}]}
