format: 1
title: Example
decks:
  prompts:
    cards:
      – id: fire
        title: Fire
