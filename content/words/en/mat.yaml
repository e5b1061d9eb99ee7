# The field hospital's placemat. Hints and notes that a kit sets for itself are in its placemat.yaml.
# A slot named {icon}, {arrow} or {die} is a small picture in the line.
title: Placemat
advice: One player's hospital, with every track and table.
tokens:
  title: Tokens
  advice: "Only if you lack cubes or dice: stand-ins to cut out."

# The heading of each item that has none of its own under `placemat: captions`.
headings:
  calendar: Turn
  readiness: Readiness
  support: Support shortfall
  coordination: Coordination
  dow: Died of wounds (DOW)
  mascal: Drawn MASCAL
  declared-mascal: "{declared_mascals}"
  movement: Movement
  total-deaths: Total deaths
  morale: "{morale}"
  fatigue: "{fatigue}"
  daily-fatigue: Daily {fatigue}
  overflow: Overflow
  closures: Closed {ors} and beds
  today: Today only
  no-room: No room?
  cubes: Cubes

shift:
  none: No shift
  zero: None
  worse: "**{shift}**\nworse"
  better: "**{shift}**\nbetter"

digits: {1: Ones, 10: Tens, 100: Hundreds}

calendar:
  quarter: Q{n}
  fixed: FIXED
  fixed_note: "**FIXED**: play the card set aside for that day."
  fixed_note_declare: "**FIXED**: play the card set aside for that day. Do not declare a MASCAL."
  spend:
    one: "Each quarter: draw a card, then spend **{n} point**."
    other: "Each quarter: draw a card, then spend **{n} points**."
  spend_bonus:
    one: "Each quarter: draw a card, then spend **{n} point** and any bonus."
    other: "Each quarter: draw a card, then spend **{n} points** and any bonus."
  evacuate: Evacuate
  site: {main: Main site, forward: Forward site}
  until_empty: "{icon} **{dice}** until it is empty"
  receiving: Casualties go to
  receives: {main: the **main** site, forward: the **forward** site}
  receives_short: {main: "**main**", forward: "**forward**"}

detachment:
  holds: "{n} {name}"
  hours: "{name}, in hours"
  beds: {one: "{name}, {n} bed", other: "{name}, {n} beds"}
  busy: "{icon} **{n}+ hours:** see {table}"
  crowded: "{icon} **{n}+ patients:** roll DOW at day's end"
  open: OPEN
  max: MAX
  full: FULL
  wraps: "At {n}: back to 0, **total +{n}**"
  wraps_and_tires: "At {n}: back to 0, **total +{n}**, **{fatigue} {change}**"
  expectant: Expectant go here.
  pieces: "{icon} **Pieces** of equipment"
  blocks: {one: "{icon} **Blocks** of {n} person", other: "{icon} **Blocks** of {n} people"}
  no_staff: No staff of its own

dow:
  hours: {one: per hour, other: "per {n} hours"}
  patients: {one: per patient, other: "per {n} patients"}
  short: "**Short sections:** {shift} for each.\nMark how many with a cube."
  short_two_sites: "**Short sections:** {shift} for each.\nMark how many with a cube of that site's color."
  readiness: Readiness shift
  set_after: Set it after Q{n}
  fixed: Fixed for this game

mascal:
  declare: >-
    On {days}. You need patients in **{share}** of open beds. Pay {cost}. Draw no card. {clearing}
  declare_staffed: >-
    On {days}. You need patients in **{share}** of open beds, and {section} at {staff}. Pay {cost}.
    Draw no card. {clearing}
  clearing: "Then repeat until the site is empty: {steps}."
  clearing_tires: "Then repeat until the site is empty: {steps}. {ors} add {fatigue} only once."
  steps:
    dow: "**roll DOW**"
    fatigue: "**adjust {fatigue}**"
    evacuate: "**evacuate\_{dice}**"

movement:
  own_trucks: Own trucks
  own_trucks_on: Own trucks, {days}
  other_days: Other days, 1d6
  roll: Roll 1d6
  equipment: Pieces
  personnel: Blocks

support:
  columns: {section: SECTION, needs: NEEDS, for_each: FOR EACH, if_short: IF SHORT}
  cost: DOW {shift}
  sleeps: {one: "**{n}** person, as **living space**", other: "**{n}** people, as **living space**"}
  sleeps_blocks:
    one: "**{people}** people ({n} block), as **living space**"
    other: "**{people}** people ({n} blocks), as **living space**"

fatigue:
  busy: {one: "**{rooms} {or}** at {hours}+ h", other: "**{rooms} {ors}** at {hours}+ h"}
  long:
    one: The busiest has **over {hours} h**, two days running
    other: The {n} busiest total **over {hours} h**, two days running
  yesterday: Cube here if over yesterday
  under: "**{n}+** under {share} full"
  at_least: "**{n}+** at least {share} full"
  wards: Wards
  full: for **each full** ward
  overflow: {one: for **each patient**, other: "for each full **{n} patients**"}
  morale: as on the bar beneath its cube
  change: "{fatigue} **{change}**"
  no_change: No change

today:
  no_evacuation: "**No\nevacuation**"
  evacuate: "**Evacuate** as the card says"
  diversion: "**Diversion:** add **{casualties}** for each other hospital in MASCAL"

no_room: {or: no hours left, icu: no free bed, icw: no free bed, overflow: evacuate first}

cubes:
  use: "**{count} {name}:** {use}"
  bare: "**{count} {name}**"

deck:
  draw: {one: "Draw pile · Phase {phases}", other: "Draw pile · Phases {phases}"}
  discards: Discards
  reshuffle: Shuffle back in as Phase {phases} opens
