format: 1
extends: death-can-wait
supplies:
  cubes:
    change:
      - {id: main, count: 20}
      - {id: red, count: 10}
decks:
  operations:
    cards:
      - id: flood
        title: Flood
        casualties: {icw: 1}
        effects:
          - close_beds: {ward: icw, beds: 2, each: yes, days: 3}
