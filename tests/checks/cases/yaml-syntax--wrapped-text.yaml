format: 1
extends: death-can-wait
decks:
  operations:
    change:
      - id: mud
        text: The road
        is closed
        copies: 2
