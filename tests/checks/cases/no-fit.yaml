format: 1
title: Example
decks:
  prompts:
    cards:
      - id: long
        title: Long
        text: Llanfairpwllgwyngyllgogerychwyrndrobwllllantysiliogogogoch-on-Donaudampfschifffahrtsgesellschaftskapitaenswitwenrentenauszahlungsstelle
