format: 1
extends: death-can-wait
start:
  day: 24
  open: [all]
  partners: [aeromedical, medical-battalion, blood, engineers, mortuary, military-police]
