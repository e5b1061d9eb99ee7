format: 1
title: Example
decks:
  prompts:
    cards:
      - id: long
        title: Long
        text: Quote 8c1f4be07a9d3e52c6b80f17d4a95e3b2c7f60d18e4a9b53c2d7f061e8a4b9c35d2f7061e8a4b9c3
