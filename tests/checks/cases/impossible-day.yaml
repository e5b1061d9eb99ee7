format: 1
extends: emergency-department
day:
  last_turn: 12
