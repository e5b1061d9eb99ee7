format: 1
extends: death-can-wait
decks:
  situation: {remove: all, cards: [{id: drill, title: Drill, copies: 12, effects: [training: +1]}]}
  deployment: {remove: all, cards: [{id: road, title: "0600", copies: 12, casualties: {icw: 1d6}}]}
  operations:
    remove: all
    cards:
      - id: bridge-out
        title: Bridge out
        text: "=The route floods: _x0041_"
        copies: 30
        casualties: {or_hours: 2d20, icu: 2d12, icw: 3d20+2, expectant: 1}
        effects:
          - if: coordinated with engineers
            else:
              - close_beds: {ward: icw, beds: 10}
        discuss: How long can we last?
