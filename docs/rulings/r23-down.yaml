# R23 with the table read the other way: MASCAL training shifts the roll down.
format: 1
extends: death-can-wait
title: Training Shifts Down
tables:
  mascal:
    drawn:
      training:
        - {when: 0, shift: none}
        - {when: 1-2, shift: down 1}
        - {when: 3-4, shift: down 2}
