format: 1
extends: death-can-wait
tracks:
  blood: {name: Blood, max: 6, starts_at: 3}
rules:
  - {id: use, title: Surgery uses blood, after: admit, for_each: 10 or_hours, effects: [blood: -1]}
start: {day: 26, open: [all], tracks: {morale: 5}, patients: {field-hospital/icw: 3, overflow: 2}}
handover: {patients_per_death: 5}
decks:
  operations:
    remove: all
    cards:
      - id: donors
        title: Donors
        copies: 2
        casualties: {or_hours: 2d20, icu: 2d12, icw: 3d20}
        effects:
          - worsen: 2
          - choose:
              - {label: Call, effects: [blood: +1d6, fatigue: +2]}
              - {label: Wait, effects: [{if: blood < 2, then: [deaths: +1d4]}]}
      - id: storm
        title: Storm
        copies: 3
        casualties: {or_hours: 1d20, icw: 2d20}
        effects:
          - coordinate: any
          - for_days: 2
            effects:
              - roll: 1d6
                rows:
                  1-3: [evacuation: none, close_beds: {ward: icu, beds: 3}]
                  4-6: [extra_evacuation: 1d6, extra_casualties: {icu: 2}]
          - by_hand: Tie down the tents.
