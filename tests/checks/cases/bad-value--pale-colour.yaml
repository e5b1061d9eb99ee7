format: 1
extends: death-can-wait
decks:
  operations:
    color: "#FFFF66"
