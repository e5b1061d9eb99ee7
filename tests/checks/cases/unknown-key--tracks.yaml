format: 1
extends: death-can-wait
tracks:
  blood: {name: Blood, max: 6}
  moral: {max: 8}
decks:
  operations:
    cards:
      - id: probe
        title: Probe
        casualties: {icw: 1d6}
        effects:
          - blod: -1
          - {blood: -1, morale: +1}
          - {if: blod = 0, then: [deaths: +1]}
