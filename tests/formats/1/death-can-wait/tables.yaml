# Every table and threshold. A value changed here changes on paper and in play together.
# Rolled tables have rows 1 to 6. A shift `up` is worse, and `down` is kinder.
tables:
  # Each of training, equipping and manning counts once; their sum shifts every DOW roll.
  readiness:
    rows:
      - {when: 0-1, shift: up 1}
      - {when: 2, shift: none}
      - {when: 3+, shift: down 1}
    limit: 1

  movement:
    own_trucks: {equipment: 16, personnel: 7}  # on the first day of a move
    travel_days: 2
    rows:
      1: {equipment: 5, personnel: 4}
      2: {equipment: 6, personnel: 4}
      3: {equipment: 7, personnel: 4}
      4: {equipment: 8, personnel: 5}
      5: {equipment: 9, personnel: 5}
      6: {equipment: 10, personnel: 6}

  support:
    shift: up 1  # for each section that is short, at a site that is not established
    people_per_block: 10
    no_living_space:
      - morale: -1
      - fatigue: +1

  # Died of wounds.
  dow:
    rows:
      1: {or: 2, icu: 2, icw: 2, overflow: 3}
      2: {or: 2, icu: 1, icw: 1, overflow: 2}
      3: {or: 2, icu: 1, icw: 1, overflow: 2}
      4: {or: 1, icu: 1, icw: 0, overflow: 1}
      5: {or: 1, icu: 0, icw: 0, overflow: 1}
      6: {or: 1, icu: 0, icw: 0, overflow: 1}
    one_roll_per: {or: 4, icu: 6, icw: 10, overflow: 10}
    hours_per_casualty: 2

  # All that apply are added up, and the track moves once.
  fatigue:
    busy_ors:
      hours: 12
      rows:
        - {when: 0-1, fatigue: 0}
        - {when: 2, fatigue: +1}
        - {when: 3, fatigue: +2}
        - {when: 4+, fatigue: +3}
    long_surgery: {ors: 2, over_hours: 28, fatigue: +2}  # today and yesterday
    icu:
      under: {wards: 3, share: 1/2, fatigue: -1}
      at_least:  # a later row replaces an earlier one
        - {wards: 3, share: 1/2, fatigue: +1}
        - {wards: 2, share: 3/4, fatigue: +2}
    icw:
      under: {wards: 4, share: 1/2, fatigue: -1}
      at_least:
        - {wards: 4, share: 1/2, fatigue: +1}
        - {wards: 3, share: 3/4, fatigue: +2}
    full_ward: +3
    overflow: {each: 10, fatigue: +1}
    morale:
      - {when: 0-3, fatigue: +1}
      - {when: 4-6, fatigue: 0}
      - {when: 7-9, fatigue: -1}
      - {when: 10, fatigue: -2}
    death_track_wraps: +1

  mascal:
    drawn:
      training:
        - {when: 0-2, shift: up 2}
        - {when: 3-4, shift: up 1}
      rows:
        1: {or_hours: 78, icu: 45, icw: 80, expectant: 8}
        2: {or_hours: 70, icu: 40, icw: 70, expectant: 7}
        3: {or_hours: 64, icu: 35, icw: 60, expectant: 6}
        4: {or_hours: 58, icu: 30, icw: 50, expectant: 5}
        5: {or_hours: 50, icu: 25, icw: 40, expectant: 4}
        6: {or_hours: 48, icu: 20, icw: 30, expectant: 3}
      repeat: [dow, fatigue, evacuate]  # until the site is empty
      evacuation: 5d20
    declared:
      needs: {capability: cp, equipment: 3, personnel: 3}
      beds_filled: 3/4
      effects:
        - morale: -1
        - fatigue: +1
      repeat: [evacuate, dow, fatigue]
      evacuation: 5d20
    diversion: {ward: icw, dice: 1d6}  # for each other hospital in MASCAL
