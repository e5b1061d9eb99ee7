format: 1
title: Example
decks:
  prompts:
    cards:
      - id: untitled
        text: No title here.
      - title: No id
