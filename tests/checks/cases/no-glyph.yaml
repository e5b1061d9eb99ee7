format: 1
title: Example
decks:
  prompts:
    cards:
      - {id: crossing, title: Crossing 川}
