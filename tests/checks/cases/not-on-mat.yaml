format: 1
extends: death-can-wait
placemat:
  panels:
    change:
      - id: deaths
        shows: [total-deaths, fatigue, daily-fatigue]
