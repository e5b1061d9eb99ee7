format: 1
title: Example
decks:
  prompts:
    color: #1A3470
    cards:
      - id: hash
        title: Gate #4
        text: Go on to
          #5 gate.
      - id: signs
        title: “Hold”
        text: &Go home
      - id: nothing
        title: "C:\reports"
        text: null
