format: 1
extends: death-can-wait
phases:
  change:
    - {id: prepare, remove: [quarters]}
    - {id: deploy, days: 0-7}
    - {id: operate, quarters: 2}
    - {id: relocate, days: 16+}
    - {id: operate-forward, days: 24-400}
