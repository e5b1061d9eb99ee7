format: 1
extends: death-can-wait
partners:
  - {id: rangers, name: Rangers}
