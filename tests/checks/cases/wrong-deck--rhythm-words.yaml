format: 1
extends: death-can-wait
rhythm:
  steps:
    draw:
      title: Draw a deployment card
