format: 1
extends: death-can-wait
start: {day: 1, tracks: {training: 3, equipping: 2, manning: 2, morale: 4}}
phases:
  remove: [operate, relocate, operate-forward]
decks:
  deployment:
    remove: all
    cards:
      - id: patrol
        title: Patrol
        copies: 8
        casualties: {or_hours: 1d10, icu: 1d12, icw: 1d20}
