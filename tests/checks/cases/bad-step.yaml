format: 1
extends: death-can-wait
phases:
  change:
    - {id: prepare, steps: [draw, admit, spend]}
    - {id: deploy, steps: [arrivals, move, draw, {do: admit, turns: 3+}]}
    - {id: operate, steps: [arrivals, draw, declare, admit, dow, evacuate, dow]}
    - id: operate-forward
      steps: [arrivals, draw, {do: admit, until_established: yes}]
