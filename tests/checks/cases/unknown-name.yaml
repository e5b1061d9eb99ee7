format: 1
extends: death-can-wait
headquarters: hospital-centre
start:
  open: [field-hospital/or-3]
decks:
  opertions:
    cards:
      - {id: stray, title: Stray, casualties: {icw: 1}}
