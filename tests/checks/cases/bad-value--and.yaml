format: 1
extends: death-can-wait
decks:
  operations:
    change:
      - id: mud
        effects: [{if: morale > 3 and training > 2, then: [morale: +1]}]
