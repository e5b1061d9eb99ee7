# R9 otherwise: preparation does not shift the DOW rolls.
format: 1
extends: death-can-wait
title: No Readiness Shift
tables:
  readiness:
    rows:
      - {when: 0+, shift: none}
