format: 1
title: Example
supplies:
  dice: 60d6
decks:
  prompts:
    cards:
      - {id: many, title: Many, copies: 5000}
