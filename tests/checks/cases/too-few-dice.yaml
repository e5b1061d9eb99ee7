format: 1
extends: death-can-wait
supplies:
  dice: 4d6 + 2d8 + 1d10 + 4d12 + 3d20
decks:
  operations:
    change:
      - {id: mud, casualties: {icu: 1d4}}
