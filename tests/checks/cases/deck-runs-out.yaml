format: 1
extends: death-can-wait
decks:
  deployment:
    remove: [drill-1, drill-2, drill-3, drill-4, liaison-1, liaison-2]
    change:
      - {id: liaison-3, day: 4}
