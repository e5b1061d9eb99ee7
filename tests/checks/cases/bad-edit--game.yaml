format: 1
extends: death-can-wait
game: emergency
