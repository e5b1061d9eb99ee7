format: 1
extends: death-can-wait
start:
  day: 16
  tracks: {training: 9}
  partners: [blood]
  open: [field-hospital]
  patients:
    field-hospital/icu: 13
    medical-augmentation/icw: 2
    field-hospital/or-1: 1
    overflow: 30
