format: 1
title: Example
decks:
  prompts:
    cards:
      - {id: hebrew, title: Bridge גשר}
      - {id: arabic, title: Bridge جسر}
      - {id: hindi, title: Bridge पुल}
      - {id: thai, title: Bridge สะพาน}
      - {id: flag, title: Bridge 🇩🇪}
