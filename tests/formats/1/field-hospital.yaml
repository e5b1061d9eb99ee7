# Frozen: every later release must read this as it stands.
# It has every effect, condition and kind of edit of format 1.
format: 1
extends: death-can-wait
title: Frozen Crossing
death_limit: 160
briefing: |
  The river is frozen.
  The trucks cross at dawn.
remove: [subtitle]

tracks:
  morale: {name: Spirit}
tables:
  dow:
    rows:
      3: {icu: 2}
supplies:
  other: [a crayon]
  cubes:
    change:
      - {id: red, count: 20}
partners:
  add:
    - {id: ferry, name: Ferry company}
  change:
    - {id: engineers, name: Bridge company}
phases:
  change:
    - id: operate
      evacuation:
        - {turns: 1-3, dice: 2d20}
        - {turns: 4+, dice: 3d20+1d12}
rulebook:
  chapters:
    remove: [glossary]
    add:
      - id: house-rules
        title: House rules
        before: calendar
        blocks:
          - text: Keep deaths under **{{ death_limit }}**.
          - if: has.handover
            note: Patients who are left count too.
start:
  tracks: {morale: 2}
  partners: [blood]
handover: {patients_per_death: 10}

decks:
  situation:
    remove: all
    cards:
      - id: readiness
        title: Readiness
        copies: 3
        effects: [training: +1, equipping: +2, manning: -1]
      - id: points
        title: Points
        effects: [points: +1, coordinate: ferry]
      - id: any-partner
        title: Any partner
        effects: [coordinate: any]

  operations:
    remove: [wrong-rations]
    change:
      - id: windstorm
        casualties: {icu: 1d8}
        remove: [effects]
    cards:
      - id: tracks
        title: 0600
        text: "Story: printed as typed, with {{ braces }} and **stars**."
        casualties: {or_hours: 2d20, icu: 1d12+1d8, icw: 3d20+2, expectant: 1}
        effects: [morale: +1, fatigue: -2, mascal_training: +1]
        discuss: Who keeps the count?
      - id: short-closures
        title: Short closures
        casualties: &light {icw: 2d6-1}
        effects:
          - close_or: 1
          - close_beds: {ward: icw, beds: 10}
          - staff_ill: icu
      - id: long-closures
        title: Long closures
        casualties: *light
        effects:
          - close_or: {rooms: 2, detachment: field-hospital, days: 2}
          - close_beds: {ward: icu, beds: 2, each: yes, days: 2}
          - staff_ill: {ward: icw, detachment: icw-augmentation, days: 3}
      - id: patients
        title: Patients
        casualties: *light
        effects: [extra_casualties: {icw: 2d6}, worsen: 2, roll_dow: yes]
      - id: seats
        title: Seats
        casualties: *light
        effects: [evacuation: 5d20, extra_evacuation: 12]
      - id: partner
        title: Partner
        casualties: *light
        effects:
          - if: coordinated with ferry
            else: [evacuation: none]
      - id: living-space
        title: Living space
        casualties: *light
        effects:
          - if: short of living space
            then: [fatigue: +1]
      - {id: at-least, title: At least, casualties: *light, effects: [{if: training >= 3, then: [morale: +1], else: [morale: -1]}]}
      - {id: at-most, title: At most, casualties: *light, effects: [{if: equipping <= 2, then: [fatigue: +1]}]}
      - {id: above, title: Above, casualties: *light, effects: [{if: morale > 4, then: [fatigue: -1]}]}
      - {id: below, title: Below, casualties: *light, effects: [{if: manning < 2, then: [fatigue: +2]}]}
      - {id: equal, title: Equal, casualties: *light, effects: [{if: fatigue = 0, then: [morale: +2]}]}
      - id: inject
        title: MASCAL
        day: 10
        effects: [mascal: yes]
