format: 1
extends: death-can-wait
phases:
  change:
    - {id: operate, days: 8-17}
    - {id: operate-forward, days: 26-30}
