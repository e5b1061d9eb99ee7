format: 1
title: Example
advice: Deal {{ titel }} now.
decks:
  prompts:
    cards:
      - {id: fire, title: Fire}
