format: 1
title: Example
decks:
  prompts:
    cards:
      - id: long
        title: A title that runs on for much longer than any card could ever hope to hold
