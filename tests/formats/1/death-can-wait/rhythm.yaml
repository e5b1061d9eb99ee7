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
      title: Spend {{ phase.points }} points{% if effects.points %}, and any bonus on the card{% endif %}
      text: >-
        Each raises {{ tracks.training.name }}, {{ tracks.equipping.name }},
        {{ tracks.manning.name }} or {{ tracks.morale.name }} by 1.
    arrivals:
      title: Arrivals
      text: >-
        {% if phase.loads %}Place what is due today. {% endif %}Set ORs to
        0.{% if has.closures %} Take a cube off each closure.{% endif %}
    declare:
      title: Declare a MASCAL?
      text: Only with beds {{ tables.mascal.declared.beds_filled }} full. See the Declared MASCAL card.
    move:
      title: Move
      text: >-
        {% if phase.moves %}On day {{ phase.first_day }}, send up to
        {{ tables.movement.own_trucks.equipment }} pieces and
        {{ tables.movement.own_trucks.personnel }} blocks. Later,{% else %}If anything is left
        to send,{% endif %} roll on the Movement table. Write the arrival day (today +
        {{ tables.movement.travel_days }}) on the tracker.
    support:
      title: Support
      text: Mark short sections. Short of living space? {{ no_living_space }}.
    draw:
      title: Draw from {{ phase.deck }}
      text: Do its event now.{% if phase.mascal %} A MASCAL replaces the steps below.{% endif %}
    admit:
      title: Admit
      text: >-
        {% if has.two_sites %}Roll casualties for the {{ phase.receiving }}.{% else %}Roll the
        casualties, then follow the Admitting card.{% endif %}
    fatigue:
      title: Adjust fatigue
      text: Add up Daily fatigue, then move the cube once.
    dow:
      title: Roll DOW
      text: >-
        Each {{ crowded }}; each {{ tables.dow.one_roll_per.overflow }} in Overflow (round up).
    evacuate:
      title: Evacuate, Overflow first
      text: "{{ phase.evacuation }}"

  admitting:
    title: Admitting
    steps:
      - title: Expectant
        text: They die. Count them on the {{ headquarters }} death track.
      - title: OR hours
        text: >-
          Round each die up to even. No room? Every {{ tables.dow.hours_per_casualty }} hours over are a
          casualty. Roll DOW per {{ tables.dow.one_roll_per.or }} hours (round up). Survivors join ICU.
      - title: ICU
        text: "No bed? Roll DOW per {{ tables.dow.one_roll_per.icu }} (round up). Survivors join ICW."
      - title: ICW
        text: >-
          No bed? You may use free ICU beds. For the rest, roll DOW per
          {{ tables.dow.one_roll_per.icw }} (round up).
          Survivors go to Overflow.

  drawn_mascal:
    title: Drawn MASCAL
    steps:
      - title: Roll 1d6
        text: on the MASCAL table; shift for {{ tracks.mascal_training.name }}.
      - title: Admit that row
        text: "{% if has.two_sites %}at the receiving site{% else %}in the usual way{% endif %}."

  declared_mascal:
    title: Declared MASCAL
    steps:
      - title: You need
        text: >-
          patients in {{ tables.mascal.declared.beds_filled }} of open beds{% if has.support %}, and
          {{ declare_needs }}{% endif %}.
      - title: "{{ declare_cost }}."
        text: >-
          Count it on its track. {% if has.move %}Do Move and Support, but draw{% else %}Draw{% endif %}
          no card.
