format: 1
extends: emergency-department
markers:
  fatigue: 12
