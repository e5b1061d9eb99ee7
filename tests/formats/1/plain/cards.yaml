# Frozen: every later release must read this as it stands.
decks:
  night-shift:
    color: "#5A6B1C"
    icon: clock
    cards:
      - id: power-cut
        title: No
        text: |
          The lights go out at 0300.
          Who does what?
        copies: 2
      - id: crest
        title: Café
        image: crest.png
