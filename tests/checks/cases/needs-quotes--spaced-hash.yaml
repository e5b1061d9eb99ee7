format: 1
title: Example
decks:
  prompts:
    cards:
      - id: probe
        title: Probe
        text: Take Route  # 2 north
