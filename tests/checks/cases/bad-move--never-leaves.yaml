format: 1
extends: death-can-wait
phases:
  change:
    - {id: deploy, remove: [move_to]}
