format: 1
extends: death-can-wait
phases:
  change:
    - {id: prepare, points: 0}
    - id: operate
      points: 1
      receiving_from: 3
      steps: [arrivals, {do: declare, turns: 12+}, draw, admit, {do: evacuate, turns: 1-4}]
      evacuation:
        - {dice: 2d20, turns: 5+}
        - {dice: 1d20, site: forward}
