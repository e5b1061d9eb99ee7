# The placemat: eight panels, four across and two down. Each shows its items from the top.
# Tracks and tables take their numbers from the other files. What a scenario never uses is left off.
placemat:
  panels:
    - id: calendar
      shows: [title, calendar, readiness]
    - id: hospital-center
      shows:
        - detachment: hospital-center
        - support
        - coordination
    - id: tables
      shows: [dow, mascal, declared-mascal, movement]
    - id: deaths
      shows: [total-deaths, morale, fatigue, daily-fatigue]
    - id: field-hospital
      shows:
        - detachment: field-hospital
        - closures
        - deck: situation
    - id: surgical-augmentation
      shows:
        - detachment: surgical-augmentation
        - today
        - deck: deployment
    - id: medical-augmentation
      shows:
        - detachment: medical-augmentation
        - no-room  # These two are only reminders. A sixth detachment can take their place.
        - cubes
        - deck: operations
    - id: icw-augmentation
      shows:
        - detachment: icw-augmentation
        - overflow

  # A `hint` stands beside an item's heading, and a `note` beneath the item.
  # {{ ... }} fills in a value from the other files, and **this** is bold.
  captions:
    title:
      hint: One field hospital. Keep deaths under **{{ death_limit }}**.
    calendar:
      title: Turn
      hint: Cells show the deck to draw. Bars show evacuation dice.
    readiness:
      hint: "{% if quarters %}Together they shift every DOW roll.{% else %}Cards may ask about these.{% endif %}"
      note: >-
        {% if quarters %}Add the three bars, up to **{{ tables.readiness.limit }}** either way. Mark
        the result beside Died of wounds.{% endif %}
    sections:
      hint: Staff and support
      note: >-
        {% if two_sites %}Two sites: each has **its own color** on these tracks. Stack cubes that
        share a cell.{% endif %}
    support:
      title: Support shortfall
      hint: Shifts count until the whole hospital is at that site.
      note: Each short section counts. None needs more than its full size.
    coordination:
      hint: >-
        A cube means you have it.{% if coordination_resets %} Clear all in Phase
        {{ coordination_resets }}.{% endif %}
    dow:
      title: Died of wounds (DOW)
      hint: Roll 1d6, shift, read the deaths.
      note: >-
        A started group rolls too, but never loses more than it holds. A crowded ward rolls once.
        Shift for readiness and short support, never past row 1 or 6.
    mascal:
      title: Drawn MASCAL
      hint: Roll 1d6, shift for training, admit that row.
      note: >-
        {% if mascal_training_resets %}{{ tracks.mascal_training.name }} returns to 0 in Phase
        {{ mascal_training_resets }}.{% endif %}
    declared-mascal:
      hint: Up to **{{ tracks.declared_mascals.max }}** a game. Drawn ones do not count.
    movement:
      hint: Blocks sent today arrive on **today + {{ tables.movement.travel_days }}**.
    total-deaths:
      hint: Win with **fewer than {{ death_limit }}** after day {{ last_day }}.
      note: >-
        At the end, add **every detachment's death track**{% if handover %}, and **1 for each full
        {{ handover.patients_per_death }}** patients still in beds or Overflow{% endif %}.
    morale:
      hint: The bar beneath your cube counts each day.
    fatigue:
      hint: "Past {{ tracks.fatigue.max }}: **total deaths +1**, and count on from 0."
    daily-fatigue:
      hint: Add all that apply, then move the cube once.
      note: >-
        Count open ORs and wards{% if two_sites %} at both sites{% endif %}. Of two “or more”
        entries in a row, only the right-hand one counts.
    overflow:
      hint: Patients with no bed. **Evacuate them first.**
      note: >-
        **Roll DOW** for each started {{ tables.dow.one_roll_per.overflow }} at day's
        end.{% if two_sites %} Two sites: count each in **its own color**.{% endif %}
    closures:
      title: Closed ORs and beds
      hint: Stack **1 red cube a day**. Each morning, take 1 off.
      note: >-
        **Beds:** count free beds back from the ward's last cell, and stack on the lowest one
        closed. **A whole OR or ward:** stack on its lock. Patients stay, but none come in.
    today:
      title: Today only
      hint: Mark with a **red cube**. Clear it at day's end.
      note: >-
        Any OR or ward: **no cube** means not open.{% if two_sites %} Its cube's **color** shows
        its site.{% endif %} A hospital in MASCAL takes no diversion.
    no-room:
      title: No room?
      hint: Roll DOW. Survivors move right.
      note: ICW arrivals may take free ICU beds before you roll.
