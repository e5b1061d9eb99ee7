format: 1
extends: death-can-wait
tracks:
  fatigue: {max: 4}
