format: 1
title: Example
decks:
  prompts:
    cards:
      - {id: probe, title: Probe}
translation:
  - {at: words.press.cards.title, from: Deck, to: Pack}
