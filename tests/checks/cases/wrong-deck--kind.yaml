format: 1
extends: death-can-wait
decks:
  situation:
    kind: casualty
