# Frozen: every later release must read this as it stands.
format: 1
extends: emergency-department
title: Frozen Highway
target: -5
arrivals: {at_start: 4, unannounced: none}
day:
  second_shift: 6
  last_turn: 10
  may_end: [{turn: 9, roll: 4+}]
conditions:
  change:
    - {id: serious, roll: 4}
    - {id: critical, roll: 5, modifier: -2}
arrest: {roll: 6}
rooms:
  remove: [exam-2]
equipment:
  - {id: warmer, name: Warmer, modifier: +1, uses: 2, icon: sun}
staff:
  add:
    - {id: volunteer, role: nurse, mark: V, shift: 1, skills: {general: 1}}
costs: {death: 4}
