format: 1
extends: death-can-wait
titel: Slips
decks:
  operations:
    cards:
      - {id: comma, title: Stop, look and listen, casualties: {icu:1d6, icw: 1}}
      - id: merged
        title: Merged
        casualty: {icw: 1}
        effects:
          - fatige: +1
