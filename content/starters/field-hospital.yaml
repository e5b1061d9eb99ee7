# A scenario states only how it differs from the kit that it extends.
# Indent with spaces. A line that starts with # is a comment.
format: 1
extends: $extends
title: $title
# death_limit: 160    # a hospital wins with fewer deaths than this

# partners:    # a new one, for `coordinate: host-nation` and `if: coordinated with host-nation`
#   add:
#     - {id: host-nation, name: Host nation hospital}

decks:
  operations:    # or situation, or deployment
    remove: [wrong-rations]    # `dcw-print list death-can-wait` shows the ids

    change:    # give the id, and only what differs
      - id: windstorm
        casualties: {icu: 1d8}

    cards:    # new cards
      - id: washed-out-road    # lower case, digits and hyphens
        title: Washed-out road
        text: The supply route floods overnight.
        copies: 2
        # image: road.jpg    # a PNG or JPEG in this folder
        casualties: {or_hours: 2d20, icu: 2d12, icw: 3d20, expectant: 1d6}
        effects:    # the card's rule text is worded from these
          - if: coordinated with engineers    # or ask about a track: training >= 3
            then:
              - morale: +1
            else:
              - fatigue: +1
        discuss: How long can we work without resupply?
