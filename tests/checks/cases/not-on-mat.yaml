format: 1
extends: death-can-wait
placemat:
  panels:
    remove: all
