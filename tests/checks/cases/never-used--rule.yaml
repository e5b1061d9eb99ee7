format: 1
extends: death-can-wait
rules:
  add:
    - {id: idle, title: Idle, after: admit, phases: [prepare], effects: [morale: +1]}
