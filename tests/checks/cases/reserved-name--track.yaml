format: 1
extends: death-can-wait
tracks:
  overflow: {name: Spill, max: 6}
