format: 1
extends: death-can-wait
partners:
  add:
    - {id: any, name: Anyone}
phases:
  change:
    - {id: operate, deck: battle-rhythm}
decks:
  battle-rhythm:
    cards:
      - {id: calm, title: Calm, copies: 8, casualties: {icw: 1}}
