format: 1
extends: death-can-wait
death_limit: lots
phases:
  change:
    - {id: prepare, piont: 3}
tracks:
  morale: {max: 12}
decks:
  operations:
    cards:
      - id: late
        title: Late 川
        casualties: {icu: 2d0, icw: 1d20}
        effects:
          - close_or: 9
      - {id: quiet, title: Quiet}
