format: 1
extends: death-can-wait
decks: {operations: {remove: Sea of mud}}
