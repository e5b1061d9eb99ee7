# R14 otherwise: each hour of surgery that does not fit is one casualty, with a roll of its own.
format: 1
extends: death-can-wait
title: A Roll an Hour
tables:
  dow:
    one_roll_per: {or: 1}
    hours_per_casualty: 1
