format: 1
extends: death-can-wait
decks:
  operations:
    change:
      - id: mud
        effects: [{if: coordinated with Multifunctional medical battalion, then: [morale: +1]}]
