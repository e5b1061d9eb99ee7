format: 1
extends: death-can-wait
decks:
  operations:
    change:
      - id: mud
        effects: [{if: not coordinated with blood, then: [morale: +1]}]
