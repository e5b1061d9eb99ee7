format: 1
extends: emergency-department
day: {second_shift: 1}
team: {doctors: 3, nurses: 1}
reroutes: 9
always_fails: none
rooms:
  change:
    - {id: exam-1, modifier: -2}
    - {id: exam-2, specialty: ortho, modifier: +2}
