# R3 otherwise: the first evacuations roll the one die of the thesis's chart.
format: 1
extends: death-can-wait
title: One Die to Evacuate
phases:
  change:
    - id: deploy
      evacuation:
        - {turns: 6+, dice: 1d20}
