format: 1
title: Example
decks:
  prompts:
    cards:
      - {id: probe, title: Probe}
words:
  press.cards.fronts: "Sheet {sheet}, fronts"
