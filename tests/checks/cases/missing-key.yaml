format: 1
title: Example
decks:
  prompts:
    cards:
      - id: untitled
        copies: 2
      - title: No id
