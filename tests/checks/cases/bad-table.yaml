format: 1
extends: death-can-wait
tracks:
  morale: {max: 12}
tables:
  dow:
    rows: {remove: [4, 5]}
  readiness:
    rows:
      - {when: 0-2, shift: up 1}
      - {when: 2-3, shift: none}
      - {when: 5+, shift: down 1}
