format: 1
extends: death-can-wait
decks:
  situation:
    cards:
      - id: tired
        title: Tired
        effects:
          - {if: fatigue >= 2, then: [morale: -1]}
      - id: cots
        title: Cots
        effects:
          - {if: short of living space, then: [morale: -1]}
  deployment:
    cards:
      - id: drilled
        title: Drilled
        day: 4
        casualties: {icw: 1}
        effects:
          - {if: mascal_training >= 2, then: [morale: +1]}
