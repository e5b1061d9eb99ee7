format: 1
extends: death-can-wait
decks:
  situation:
    cards:
      - id: ends
        title: Ends
        effects:
          - {if: training <= 6, then: [morale: +1]}
      - id: nested
        title: Nested
        effects:
          - if: morale >= 5
            then:
              - {if: morale < 3, then: [training: +1]}
      - id: gained
        title: Gained
        effects:
          - coordinate: blood
          - {if: coordinated with blood, then: [morale: +1]}
