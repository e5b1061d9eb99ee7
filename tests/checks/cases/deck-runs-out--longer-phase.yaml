format: 1
extends: death-can-wait
phases:
  change:
    - {id: operate-forward, days: 24-60}
