format: 1
extends: death-can-wait
tracks:
  blood: {name: Blood, max: 12, starts_at: 8, icon: drop}   # a new id needs `name` and `max`
rules:                                  # standing rules, printed beside their track and on the rhythm cards
  add:
    - id: surgery-uses-blood
      title: Surgery uses blood
      after: admit                      # any step; `phases: [operate]` narrows it
      for_each: 10 or_hours             # once for each full 10; without it, once
      effects: [blood: -1]
    - id: no-blood
      title: No blood
      after: dow
      effects:
        - if: blood = 0 and icu_patients >= 10
          then: [deaths: +1]
decks:
  operations:
    cards:
      - id: donors
        title: Walking blood bank
        casualties: {icw: 2d20}
        effects:
          - choose:
              - {label: Call for donors, effects: [blood: +1d6, fatigue: +2]}
              - {label: Ration it, effects: [morale: -1]}
      - id: night-flight
        title: Night flight
        casualties: {icw: 2d20}
        effects:
          - roll: 1d6
            rows: {1-2: [evacuation: none], 3-6: [extra_evacuation: 10]}
      - id: heat
        title: Heat wave
        casualties: {icw: 3d20}
        effects:
          - for_days: 3                 # now, and on each of the next two days; the card stays face up
            effects: [fatigue: +1]
          - by_hand: "Brief your heat plan in one minute."   # printed as the table's task; the engine skips it, and `verify` lists it
