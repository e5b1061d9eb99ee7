# Frozen: every later release must read this as it stands.
format: 1
title: Frozen Prompts
language: fr-CA
motif: tents
advice: Deal the cards of **{{ title }}**.
unit: {name: Bravo Company, crest: crest.png}
stock: wide-gutters
stocks:
  - id: wide-gutters
    name: card with wide gutters
    paper: letter
    card: 3.5 x 2 in
    columns: 2
    rows: 4
    origin: 0.5 x 0.75 in
    pitch: 4 x 2.5 in
    perforated: no
include: [cards.yaml]
