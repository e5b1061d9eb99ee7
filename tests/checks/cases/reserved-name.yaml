format: 1
extends: death-can-wait
partners:
  add:
    - {id: any, name: Anyone}
phases:
  add:
    - {id: admitting, name: Last day, days: 31, deck: operations, steps: [evacuate]}
decks:
  battle-rhythm:
    cards:
      - {id: calm, title: Calm, casualties: {icw: 1}}
