format: 1
extends: emergency-department
severities:
  change:
    - {id: grave, need: 30}
