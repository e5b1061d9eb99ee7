format: 1
extends: death-can-wait
decks:
  operations:
    change:
      - id: mud
        image: photo
