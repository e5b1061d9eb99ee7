format: 1
extends: death-can-wait
decks:
  operations:
    cards:
      - id: probe
        title: Probe
        casualties: {icw: 1d6}
        effects:
          - choose:
              - {label: Rest, effects: [fatigue: -2, close_or: 1]}
              - {label: Nap, effects: [fatigue: -1, close_or: 1]}
              - {label: Gamble, effects: [fatigue: -1d4, close_or: 1]}
              - {label: Work on, effects: []}
