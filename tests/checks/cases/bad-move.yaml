format: 1
extends: death-can-wait
phases:
  change:
    - {id: operate, move_to: main}
    - {id: relocate, days: 16-19, evacuation: [dice: 5d20]}
    - {id: operate-forward, days: 20-26, move_to: main, steps: [arrivals, draw, admit, evacuate]}
