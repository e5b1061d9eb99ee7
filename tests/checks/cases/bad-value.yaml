format: 1
title: Example
decks:
  prompts:
    color: navy
    cards:
      - {id: half, title: Half, copies: 1.5}
      - {id: more, title: More, copies: +2}
      - {id: two words, title: [Draft]}
      - just a line
