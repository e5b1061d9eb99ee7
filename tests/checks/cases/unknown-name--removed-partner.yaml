format: 1
extends: death-can-wait
partners:
  remove: [military-police]
