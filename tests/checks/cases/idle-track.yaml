format: 1
extends: death-can-wait
tracks:
  blood: {name: Blood, max: 6}
  water: {name: Water, max: 6}
  fuel: {name: Fuel, max: 6}
decks:
  operations:
    cards:
      - id: probe
        title: Probe
        casualties: {icw: 1d6}
        effects:
          - blood: +1
          - {if: day > 12 or water > 0, then: [morale: +1]}
