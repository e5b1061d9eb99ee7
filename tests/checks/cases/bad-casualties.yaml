format: 1
extends: death-can-wait
decks:
  situation:
    cards:
      - {id: rollover, title: Rollover, casualties: {icu: 1}}
  operations:
    change:
      - id: mascal
        casualties: {icu: 1d12}
    cards:
      - {id: quiet, title: Quiet}
