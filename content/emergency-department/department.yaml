# The day, the rooms and the equipment.
day:
  second_shift: 9      # the turn on which it arrives
  last_turn: 16
  may_end:             # after these turns, the game ends on this roll
    - {turn: 14, roll: 5-6}
    - {turn: 15, roll: 4-6}

# A room with a specialty gives its modifier to that specialty only; any other room gives it to all.
# A room that needs cleaning is closed on the turn after each operation.
rooms:
  - {id: or-1, name: OR 1, specialty: neuro, modifier: +1, cleaning: yes}
  - {id: or-2, name: OR 2, specialty: thoracic, modifier: +1, cleaning: yes}
  - {id: or-3, name: OR 3, specialty: general, modifier: +1, cleaning: yes}
  - {id: or-4, name: OR 4, specialty: ortho, modifier: +1, cleaning: yes}
  - {id: exam-1, name: Exam 1, modifier: -1}
  - {id: exam-2, name: Exam 2, modifier: -1}

rest: {cots: 4, recovers: 2}

equipment:
  - {id: scanner, name: Scanner, modifier: +1, uses: 3, icon: monitor}
  - {id: infuser, name: Infuser, modifier: +2, uses: 3, icon: drop}

# The most who may join one operation. It always needs one of each.
team: {doctors: 2, nurses: 2}

# An operation or a resuscitation fails on this roll, whatever is added to it.
always_fails: 1

# Points lost each time.
costs: {failure: 1, death: 3, turned_away: 2, overtime: 1}

# With several players: how often each may send the radioed patient to another.
reroutes: 2
