format: 1
extends: death-can-wait
partners:
  add:
    - {id: signal, name: Signal company}
decks:
  operations:
    remove: [blood-low, road-regrading]
