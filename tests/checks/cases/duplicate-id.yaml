format: 1
extends: death-can-wait
decks:
  operations:
    cards:
      - {id: Mud, title: More mud, casualties: {icw: 1}}
      - {id: dust, title: Dust, casualties: {icw: 1}}
      - {id: dust, title: More dust, casualties: {icw: 1}}
