format: 1
extends: death-can-wait
phases:
  change:
    - id: relocate
      evacuation:
        - {dice: 3d20}
        - {dice: 2d20, site: main, turns: 4+}
