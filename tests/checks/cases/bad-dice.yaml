format: 1
extends: death-can-wait
decks:
  operations:
    cards:
      - id: slips
        title: Slips
        casualties: {or_hours: 4d0, icu: 0d6, icw: 1d6-3, expectant: 6-2}
