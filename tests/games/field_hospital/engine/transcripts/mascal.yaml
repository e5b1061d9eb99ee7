format: 1
extends: death-can-wait
start: {day: 8, open: [all], tracks: {training: 3, equipping: 3, morale: 5}}
handover: {patients_per_death: 10}
phases:
  remove: [relocate, operate-forward]
  change: [{id: operate, days: 8-9}]
decks:
  operations:
    remove: all
    cards:
      - {id: blast, title: Blast, effects: [mascal: yes]}
      - id: fever
        title: Fever
        casualties: {or_hours: 2d20, icu: 2d12, icw: 3d20, expectant: 1}
        effects:
          - if: manning >= 3
            else: [staff_ill: {ward: icw, days: 2}]
