# Not a ruling: the game without its Declare step, to show what declaring a MASCAL is worth.
format: 1
extends: death-can-wait
title: Never Declare
phases:
  change:
    - id: deploy
      steps:
        - arrivals
        - move
        - {do: support, turns: 3+}
        - {do: draw, turns: 3+}
        - {do: admit, turns: 3+}
        - {do: fatigue, turns: 3+}
        - {do: dow, turns: 3+}
        - {do: evacuate, turns: 3+}
    - id: operate
      steps: [arrivals, move, {do: support, until_established: yes}, draw, admit, fatigue, dow, evacuate]
    - id: relocate
      steps: [arrivals, move, support, draw, admit, fatigue, dow, evacuate]
    - id: operate-forward
      steps: [arrivals, move, {do: support, until_established: yes}, draw, admit, fatigue, dow, evacuate]
