format: 1
extends: death-can-wait
tables:
  support: {shift: down 1}
  mascal:
    drawn:
      training:
        - {when: 0-2, shift: up 1}
        - {when: 3-4, shift: up 2}
