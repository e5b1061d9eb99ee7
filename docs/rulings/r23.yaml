# R23 otherwise: no MASCAL training means no shift. `check` rightly warns that this rewards neglect.
format: 1
extends: death-can-wait
title: No Training, No Shift
tables:
  mascal:
    drawn:
      training:
        - {when: 0, shift: none}
        - {when: 1-2, shift: up 2}
        - {when: 3-4, shift: up 1}
