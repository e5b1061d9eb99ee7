format: 1
extends: death-can-wait
tracks:
  morale: {max: 8}
capabilities:
  change:
    - {id: cp, holds: 4, dow_from: 2}
  add:
    - {id: dental, name: Dental, short: Dental, kind: support, equipment: 1, personnel: 1}
tables:
  fatigue:
    icu:
      at_least:
        - {wards: 5, share: 3/4, fatigue: +2}
        - {wards: 2, share: 1/2, fatigue: +1}
  mascal:
    declared:
      needs: {equipment: 5}
