format: 1
title: Example
decks:
  prompts:
    cards:
      - id: path
        title: Backup
        text: "Save it in C:\new"
