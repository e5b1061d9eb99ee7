format: 1
extends: death-can-wait
phases:
  remove: [operate]
