format: 1
extends: death-can-wait
decks:
  operations:
    change:
      - {id: mud, day: 4}
      - {id: award, day: 9}
      - {id: windstorm, day: 9}
      - {id: mascal, day: 12}
