format: 1
extends: death-can-wait
placemat:
  panels:
    change:
      - id: deaths
        shows: [total-deaths, morale, fatigue, daily-fatigue, morale]
