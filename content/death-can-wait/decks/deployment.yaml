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
        talking_points: |
          Sorting takes experience, but that person is then lost to treatment.
          Name a deputy, and a time to change over.

      - id: living-space-1
        title: Nowhere to sleep
        text: The night shift comes off duty and looks for cots.
        casualties: {or_hours: 1d10, icu: 1d12, icw: 1d20, expectant: 0}
        effects:
          - if: short of living space
            then:
              - morale: -1
        discuss: What would we leave behind to get sleeping tents on an early lift?
        talking_points: |
          Every load of cots displaces something that treats patients.
          Compare one more ward today with a tired staff all week.

      - id: drill-2
        title: Litter drill
        text: Cooks and clerks learn the way from the pad to the wards.
        casualties: {or_hours: 1d10, icu: 1d12, icw: 2d8, expectant: 0}
        effects:
          - mascal_training: +1
        discuss: Which non-medical soldiers would we call on, and have they practiced?
        talking_points: |
          Cooks, mechanics and clerks can carry, guard and keep count.
          Their own work stops meanwhile. For how long can it?

      - id: liaison-1
        title: Liaison visit
        text: A neighboring unit stops by to ask what you need.
        casualties: {or_hours: 1d10, icu: 1d12, icw: 2d8, expectant: 0}
        effects:
          - coordinate: any
        discuss: Which neighbor would we seek out first, and why?
        talking_points: |
          Start with what fails soonest without help: evacuation, blood, fuel or water.
          Ask whether the choice was a forecast or a habit.

      - id: drill-3
        title: Night alert
        text: The alarm sounds at 0300 to see who knows where to go.
        casualties: {or_hours: 1d10, icu: 1d8, icw: 1d20, expectant: 1}
        effects:
          - mascal_training: +1
        discuss: How would we wake and account for the off shift?
        talking_points: |
          The alert must work with no power and no phones.
          If everyone is woken, nobody is fresh for tomorrow.

      - id: liaison-2
        title: Base meeting
        text: Every unit on the base sends someone to the mayor's tent.
        casualties: {or_hours: 1d10, icu: 1d12, icw: 2d8, expectant: 1}
        effects:
          - coordinate: any
        discuss: Who speaks for the hospital on a shared base?
        talking_points: |
          Ground, power, guards and routes are shared out at such meetings.
          The person sent must be able to commit the hospital.

      - id: drill-4
        title: Tabletop drill
        text: Section leaders walk a bad day across a sand table.
        casualties: {or_hours: 1d10, icu: 1d8, icw: 2d8, expectant: 0}
        effects:
          - mascal_training: +1
        discuss: Which part of our MASCAL plan has never been rehearsed?
        talking_points: |
          Drills often stop at the door, before surgery, resupply and the dead.
          Try it at night, or with a leader missing.

      - id: liaison-3
        title: An old classmate
        text: Your executive officer knows someone across the road.
        casualties: {or_hours: 1d10, icu: 1d8, icw: 1d20, expectant: 1}
        effects:
          - coordinate: any
        discuss: Which of our working ties would end if one person left?
        talking_points: |
          Friendship opens doors quickly, and leaves with the friend.
          Write down the contact and the agreement, and introduce a second person.

      - id: liaison-4
        title: Net is up
        text: The radios work at last, and there is time for one call.
        casualties: {or_hours: 1d10, icu: 1d8, icw: 2d8, expectant: 2}
        effects:
          - coordinate: any
        discuss: What must a partner know about us before we need them?
        talking_points: |
          Where we are, what is open, and how to reach us.
          What we use each day, and what a surge would add.

      - id: liaison-5
        title: Courtesy call
        text: The commander spends an afternoon meeting the neighbors.
        casualties: {or_hours: 1d10, icu: 1d8, icw: 1d20, expectant: 0}
        effects:
          - coordinate: any
        discuss: What can a hospital offer the units that it depends on?
        talking_points: |
          Sick call, first aid training and advice on staying well.
          Promise only what can go on when the wards are full.

      - id: liaison-6
        title: Shared convoy
        text: A long halt on the road turns into a planning session.
        casualties: {or_hours: 1d10, icu: 1d8, icw: 2d8, expectant: 0}
        effects:
          - coordinate: any
        discuss: Which agreements should be made before we leave home?
        talking_points: |
          The hospital's own trucks carry about a third of its containers.
          Agree on lift, handling equipment and who unloads.

      - id: living-space-2
        title: Cots in the corridor
        text: The first sergeant counts heads, then counts tents.
        casualties: {or_hours: 1d10, icu: 1d8, icw: 2d8, expectant: 1}
        effects:
          - if: short of living space
            then:
              - morale: -1
        discuss: How long can staff work well without a proper place to rest?
        talking_points: |
          Tired people misjudge how tired they are.
          The night shift needs somewhere dark and quiet by day.

      - id: liaison-7
        title: Sick call favor
        text: A grateful sergeant major asks how to repay the favor.
        casualties: {or_hours: 1d10, icu: 1d8, icw: 2d8, expectant: 0}
        effects:
          - coordinate: any
        discuss: How do we turn goodwill into a standing arrangement?
        talking_points: |
          Say who gives what, how often, and whom to call.
          Get it into an order, so that it outlasts both parties.

      - id: liaison-8
        title: Support rehearsal
        text: Higher headquarters gathers its units around one map.
        casualties: {or_hours: 1d10, icu: 1d12, icw: 2d8, expectant: 0}
        effects:
          - coordinate: any
        discuss: Which relationships must be rebuilt after a move?
        talking_points: |
          A new area has other suppliers, routes and neighbors.
          Send someone ahead to meet them before the patients come.
