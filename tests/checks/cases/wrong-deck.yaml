format: 1
extends: death-can-wait
phases:
  change:
    - {id: prepare, deck: operations}
