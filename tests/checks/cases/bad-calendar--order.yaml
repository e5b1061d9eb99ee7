format: 1
extends: death-can-wait
start: {day: 44}
phases:
  add:
    - {id: reset, name: Reset, quarters: 2, deck: situation, points: 1, steps: [draw, spend]}
