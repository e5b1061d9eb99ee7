# Not the thesis's rule: the rounds of a MASCAL never lower fatigue, as in all the scenarios.
format: 1
extends: death-can-wait
title: No Rest
tables:
  mascal:
    rests: no
