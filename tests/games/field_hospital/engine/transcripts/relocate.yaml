format: 1
extends: death-can-wait
start:
  day: 16
  open: [all]
  patients: {field-hospital/icu: 9, field-hospital/icw: 16, icw-augmentation/icw-1: 12}
phases:
  remove: [operate-forward]
  change: [{id: relocate, days: 16-20}]
decks:
  deployment:
    remove: all
    cards:
      - id: patrol
        title: Patrol
        copies: 8
        casualties: {or_hours: 1d10, icu: 1d12, icw: 1d20}
