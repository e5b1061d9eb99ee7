# Decks of cards without a game: discussion prompts, exercise injects, flash cards.
# Indent with spaces. A line that starts with # is a comment.
format: 1
title: $title
# stock: poker    # without this line, business cards; `dcw-print list` shows the stocks

decks:
  prompts:    # any name; add more decks beside it
    name: Prompts
    color: "#1A3470"
    icon: speech
    # markup: markdown    # turns on **bold**, *italic* and lists
    cards:
      - id: power-cut    # lower case, digits and hyphens
        title: Power cut
        text: The lights go out at 0300. Who does what in the first five minutes?

      - id: radio-call
        title: Radio call
        text: "Put text in quotes if it holds a colon or a # sign."
        copies: 2
        # image: radio.png    # a PNG, JPEG or WebP in this folder
        # fields: {Time: 0315, From: Brigade}    # labels with their values
        # back: Read the message back.    # this card's own back
