# Drawn once a day while the hospital moves.
# `text` is story only: the rule text is worded from `effects`. `discuss` is for the facilitator.
decks:
  deployment:
    name: Deployment
    kind: casualty
    color: "#9E5E00"
    icon: truck
    cards:
      - id: drill-1
        title: Triage drill
        text: Volunteers in moulage queue at the half-built entrance.
        casualties: {or_hours: 1d10, icu: 1d12, icw: 1d20, expectant: 0}
        effects:
          - mascal_training: +1
        discuss: Who sorts casualties at our door, and who takes over when they tire?

      - id: living-space-1
        title: Nowhere to sleep
        text: The night shift comes off duty and looks for cots.
        casualties: {or_hours: 1d10, icu: 1d12, icw: 1d20, expectant: 0}
        effects:
          - if: short of living space
            then:
              - morale: -1
        discuss: What would we leave behind to get sleeping tents on an early lift?

      - id: drill-2
        title: Litter drill
        text: Cooks and clerks learn the way from the pad to the wards.
        casualties: {or_hours: 1d10, icu: 1d12, icw: 2d8, expectant: 0}
        effects:
          - mascal_training: +1
        discuss: Which non-medical soldiers would we call on, and have they practiced?

      - id: liaison-1
        title: Liaison visit
        text: A neighboring unit stops by to ask what you need.
        casualties: {or_hours: 1d10, icu: 1d12, icw: 2d8, expectant: 0}
        effects:
          - coordinate: any
        discuss: Which neighbor would we seek out first, and why?

      - id: drill-3
        title: Night alert
        text: The alarm sounds at 0300 to see who knows where to go.
        casualties: {or_hours: 1d10, icu: 1d8, icw: 1d20, expectant: 1}
        effects:
          - mascal_training: +1
        discuss: How would we wake and account for the off shift?

      - id: liaison-2
        title: Base meeting
        text: Every unit on the base sends someone to the mayor's tent.
        casualties: {or_hours: 1d10, icu: 1d12, icw: 2d8, expectant: 1}
        effects:
          - coordinate: any
        discuss: Who speaks for the hospital on a shared base?

      - id: drill-4
        title: Tabletop drill
        text: Section leaders walk a bad day across a sand table.
        casualties: {or_hours: 1d10, icu: 1d8, icw: 2d8, expectant: 0}
        effects:
          - mascal_training: +1
        discuss: Which part of our MASCAL plan has never been rehearsed?

      - id: liaison-3
        title: An old classmate
        text: Your executive officer knows someone across the road.
        casualties: {or_hours: 1d10, icu: 1d8, icw: 1d20, expectant: 1}
        effects:
          - coordinate: any
        discuss: Which of our working ties would end if one person left?

      - id: liaison-4
        title: Net is up
        text: The radios work at last, and there is time for one call.
        casualties: {or_hours: 1d10, icu: 1d8, icw: 2d8, expectant: 2}
        effects:
          - coordinate: any
        discuss: What must a partner know about us before we need them?

      - id: liaison-5
        title: Courtesy call
        text: The commander spends an afternoon meeting the neighbors.
        casualties: {or_hours: 1d10, icu: 1d8, icw: 1d20, expectant: 0}
        effects:
          - coordinate: any
        discuss: What can a hospital offer the units that it depends on?

      - id: liaison-6
        title: Shared convoy
        text: A long halt on the road turns into a planning session.
        casualties: {or_hours: 1d10, icu: 1d8, icw: 2d8, expectant: 0}
        effects:
          - coordinate: any
        discuss: Which agreements should be made before we leave home?

      - id: living-space-2
        title: Cots in the corridor
        text: The first sergeant counts heads, then counts tents.
        casualties: {or_hours: 1d10, icu: 1d8, icw: 2d8, expectant: 1}
        effects:
          - if: short of living space
            then:
              - morale: -1
        discuss: How long can staff work well without a proper place to rest?

      - id: liaison-7
        title: Sick call favor
        text: A grateful sergeant major asks how to repay the favor.
        casualties: {or_hours: 1d10, icu: 1d8, icw: 2d8, expectant: 0}
        effects:
          - coordinate: any
        discuss: How do we turn goodwill into a standing arrangement?

      - id: liaison-8
        title: Support rehearsal
        text: Higher headquarters gathers its units around one map.
        casualties: {or_hours: 1d10, icu: 1d12, icw: 2d8, expectant: 0}
        effects:
          - coordinate: any
        discuss: Which relationships must be rebuilt after a move?
