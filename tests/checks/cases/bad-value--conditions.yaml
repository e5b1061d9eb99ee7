format: 1
extends: death-can-wait
decks:
  operations:
    cards:
      - id: probe
        title: Probe
        casualties: {icw: 1d6}
        effects:
          - {if: (morale > 3 or training > 2, then: [morale: +1]}
          - {if: morale > 3 and, then: [morale: +1]}
          - {if: day > 1 or day > 2 or day > 3 or day > 4 or day > 5, then: [morale: +1]}
          - morale: 1d6
          - morale: -1d6+1
