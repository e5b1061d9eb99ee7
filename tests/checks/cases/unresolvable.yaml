format: 1
extends: death-can-wait
tables:
  mascal:
    declared:
      repeat: [fatigue]
