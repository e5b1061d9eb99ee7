# The words of the battle rhythm cards. Their order and days come from phases.yaml.
# {{ ... }} fills in a value from the other files, and **this** is bold.
rhythm:
  name: Battle rhythm
  color: "#525E69"
  icon: clock
  steps:
    situation:
      title: Draw from {{ phase.deck }}
      text: Do what the card says, then discard it.
    spend:
      title: Spend {{ phase.points }} points
      text: >-
        Each raises {{ tracks.training.name }}, {{ tracks.equipping.name }},
        {{ tracks.manning.name }} or {{ tracks.morale.name }} by 1.
    arrivals:
      title: Arrivals
      text: Open what is complete. Empty the ORs. End closures due.
    declare:
      title: Declare a MASCAL?
      text: Only with beds {{ tables.mascal.declared.beds_filled }} full. If so, use its card after Support.
    move:
      title: Move what is left
      text: >-
        {% if phase.moves %}Day {{ phase.first_day }}:
        {{ tables.movement.own_trucks.equipment }} pieces,
        {{ tables.movement.own_trucks.personnel }} blocks; later roll 1d6.{% else %}Roll 1d6 on
        Movement.{% endif %} Due in {{ tables.movement.travel_days }} days.
    support:
      title: Support
      text: Short of living space? {{ no_living_space }}.
    draw:
      title: Draw from {{ phase.deck }}
      text: Do the event first. For a MASCAL, use its card.
    admit:
      title: Admit
      text: Roll the card's dice. Place them at the {{ phase.receiving }}.
    fatigue:
      title: Adjust fatigue
      text: Add up Daily fatigue, then move the cube once.
    dow:
      title: Roll DOW
      text: >-
        Each {{ crowded }}; each started {{ tables.dow.one_roll_per.overflow }} in Overflow.
    evacuate:
      title: Evacuate, Overflow first
      text: "{{ phase.evacuation }}"

  admitting:
    title: Admitting
    steps:
      - title: Expectant
        text: They die, on the {{ headquarters }} track.
      - title: OR hours
        text: >-
          Round each die up to even. No room: DOW per {{ tables.dow.one_roll_per.or }} h;
          {{ tables.dow.hours_per_casualty }} h are 1 casualty. Survivors join ICU.
      - title: ICU
        text: "No bed: DOW per {{ tables.dow.one_roll_per.icu }}. Survivors join ICW."
      - title: ICW
        text: >-
          They may take free ICU beds. No bed: DOW per {{ tables.dow.one_roll_per.icw }}.
          Survivors go to Overflow.

  drawn_mascal:
    title: Drawn MASCAL
    steps:
      - title: Roll 1d6
        text: on the MASCAL table; shift for training.
      - title: Admit that row
        text: at the receiving site.

  declared_mascal:
    title: Declared MASCAL
    steps:
      - title: You need
        text: >-
          patients in {{ tables.mascal.declared.beds_filled }} of open beds, and {{ declare_needs }}.
      - title: "{{ declare_cost }}."
        text: Count it. Draw no card.
