format: 1
extends: death-can-wait
decks:
  operations:
    cards:
      - id: probe
        title: Probe
        casualties: {icw: 1d6}
        effects:
          - roll: 1d6
            rows:
              1-2: [morale: +1]
              4-6: [morale: -1]
              7: [morale: -2]
