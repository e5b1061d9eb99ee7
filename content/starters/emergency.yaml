# A scenario states only how it differs from the kit that it extends.
# Indent with spaces. A line that starts with # is a comment.
format: 1
extends: $extends
title: $title
# target: 18    # playing alone, you win with this score or more

arrivals:
  at_start: 3    # patients already waiting when the game begins

rest: {cots: 3}

equipment:
  change:    # give the id, and only what differs; `remove` and `add` work too
    - id: scanner
      uses: 2
