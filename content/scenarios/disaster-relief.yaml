# Support to civil authorities after a hurricane: much ward care, little surgery, and a handover.
# Shows a smaller hospital, new partners, a new phase and deck. docs/balance.md explains the limit.
format: 1
extends: death-can-wait
title: Disaster Relief
subtitle: Stand in for a flooded county's hospitals, then hand the patients back.
playing_time: About two and a half hours, with the briefing and the review.
death_limit: 20

briefing: >-
  A hurricane has flooded Tarrow County and shut both of its hospitals. The state has asked for
  federal help. You leave today for the county fairground, without your Surgical Augmentation.

  Few will need a surgeon. Many are old, or have gone days without power, clean water or their
  medicine. Evacuation here means an ambulance or bus to a hospital inland. Civil authorities are in
  charge, and you can do little without them.

  Your orders end on day 15, and you cannot declare a MASCAL after day 12. The county has few beds
  for those that you leave behind, so they count against you. Plan your exit from the first day.

# There is no time to prepare: you go as you are.
start:
  tracks: {training: 3, equipping: 2, manning: 2, morale: 6}

handover:
  patients_per_death: 3

detachments:
  remove: [surgical-augmentation]

# A plain list replaces the inherited one.
partners:
  - {id: emergency-management, name: County emergency management}
  - {id: ambulances, name: Ambulance strike team}
  - {id: health-department, name: Health department}
  - {id: national-guard, name: National Guard}
  - {id: utility, name: Power and water utility}
  - {id: shelters, name: Volunteer shelters}

phases:
  - id: respond
    name: Respond
    days: 1-5
    deck: deployment
    move_to: main
    steps:
      - arrivals
      - move
      - {do: support, turns: 2+}
      - {do: draw, turns: 2+}
      - {do: admit, turns: 2+}
      - {do: fatigue, turns: 2+}
      - {do: dow, turns: 2+}
      - {do: evacuate, turns: 2+}
    evacuation:
      - {turns: 4+, dice: 1d20}

  - id: relieve
    name: Relieve
    days: 6-12
    deck: operations
    steps:
      - arrivals
      - declare
      - move
      - {do: support, until_established: yes}
      - draw
      - admit
      - fatigue
      - dow
      - evacuate
    evacuation:
      - {dice: 2d20+1d12}

  - id: hand-over
    name: Hand over
    days: 13-15
    deck: recovery
    steps: [arrivals, draw, admit, fatigue, dow, evacuate]
    evacuation:
      - {dice: 2d20+1d12}

tracks:
  declared_mascals: {max: 1}

tables:
  movement:
    travel_days: 1  # by road, in your own country
  fatigue:  # fitted to two ORs and two ICUs
    busy_ors:
      rows:
        - {when: 0-1, fatigue: 0}
        - {when: 2+, fatigue: +1}
    icu:
      under: {wards: 2}
      at_least:
        - {wards: 2, share: 1/2, fatigue: +1}
        - {wards: 2, share: 3/4, fatigue: +2}

placemat:
  panels:
    change:
      - id: field-hospital
        shows:
          - detachment: field-hospital
          - closures
          - deck: deployment
      - id: surgical-augmentation  # the panel stays, without its detachment
        shows:
          - today
          - note: "Any OR or ward: **no cube** means that it is not open."
          - deck: recovery

supplies:
  dice: 4d6 + 2d8 + 1d10 + 2d12 + 5d20
  cubes:
    change:
      - {id: main, name: in a third color, count: 40, use: all other tracks}

rulebook:
  chapters:
    change:
      - {id: mascal, own_page: no}  # the pages fall better without the break

facilitator:
  chapters:
    change:
      - {id: questions, own_page: yes}
  timetable:
    closing:
      - {id: spare, name: Break and spare time, minutes: 10}
      - {id: review, name: After-action review, minutes: 30}

decks:
  remove: [situation]

  deployment:
    name: Response
    remove: all
    cards:
      - id: check-in
        title: Check in
        text: The incident commander works from a school cafeteria.
        casualties: {or_hours: 1d6, icu: 1d6, icw: 2d8}
        effects:
          - coordinate: any
        discuss: Who gives us tasks here, and who still commands us?

      - id: different-radios
        title: Different radios
        text: Yours cannot reach theirs, so you send a liaison.
        casualties: {or_hours: 1d6, icu: 1d6, icw: 1d20}
        effects:
          - coordinate: any
        discuss: Whom can we spare as a liaison, and what may they promise?

      - id: rooftop-rescues
        title: Rooftop rescues
        text: Boat crews bring in the cold and soaked, and stay to talk.
        casualties: {or_hours: 1d10, icu: 1d6, icw: 2d8, expectant: 1}
        effects:
          - coordinate: any
        discuss: How do rescuers learn where we are and what we can take?

      - id: local-nurse
        title: A local nurse
        text: Her hospital is under water. She knows everyone to call.
        casualties: {or_hours: 1d6, icu: 1d6, icw: 2d8}
        effects:
          - coordinate: any
        discuss: May a civilian volunteer work on our wards? Who decides?

      - id: no-rooms
        title: No rooms in town
        text: Every dry motel is full of line crews and families.
        casualties: {or_hours: 1d6, icu: 1d6, icw: 2d8}
        effects:
          - if: short of living space
            then:
              - morale: -2
        discuss: How do we avoid using up what the survivors need?

  operations:
    name: Relief
    icon: drop
    remove: all
    cards:
      # A card with a `day` is set aside, and played on that day. Its id should give nothing away.
      - id: inject-1
        day: 8
        title: The levee fails
        text: A nursing home arrives by bus, without its charts.
        casualties: {or_hours: 1d10, icu: 1d8, icw: 2d20+25, expectant: 2}
        effects:
          - if: coordinated with emergency-management
            else:
              - evacuation: none
        discuss: What do frail patients need that our sets do not hold?

      - id: generator-fumes
        title: Generator fumes
        text: Families ran generators indoors to keep them from thieves.
        casualties: {or_hours: 0, icu: 2d8, icw: 3d20, expectant: 1}
        effects:
          - if: coordinated with health-department
            else:
              - extra_casualties: {icu: 1d6}
        discuss: We see the pattern first. Who warns the public?

      - id: missed-dialysis
        title: Missed dialysis
        text: The county's only clinic has been dark for a week.
        casualties: {or_hours: 1d6, icu: 1d12, icw: 3d20, expectant: 1}
        effects:
          - if: coordinated with ambulances
            then:
              - extra_evacuation: 12
            else:
              - worsen: 4
        discuss: Which patients can we not treat, and where do they go?

      - id: home-oxygen
        title: Home oxygen
        text: They are not ill yet. They need a working outlet.
        casualties: {or_hours: 1d6, icu: 1d6, icw: 3d20}
        effects:
          - if: coordinated with utility
            else:
              - close_beds: {ward: icw, beds: 10, days: 2}
        discuss: Who needs a hospital, and who needs only power and a cot?

      - id: nowhere-to-go
        title: Nowhere to go
        text: Patients are fit to leave, but their homes are gone.
        casualties: {or_hours: 1d10, icu: 1d6, icw: 3d20}
        effects:
          - if: coordinated with shelters
            then:
              - extra_evacuation: 12
            else:
              - evacuation: 1d20
        discuss: What does a safe discharge mean when there is no home?

      - id: causeway-out
        title: Causeway out
        text: Only high-water trucks can reach the interstate.
        casualties: {or_hours: 1d10, icu: 1d8, icw: 2d20}
        effects:
          - if: coordinated with national-guard
            else:
              - evacuation: none
        discuss: The Guard answers to the governor. How do we ask for its trucks?

      - id: cleanup-begins
        title: Cleanup begins
        text: Chainsaws, ladders and wet roofs fill the waiting tent.
        casualties: {or_hours: 2d20, icu: 1d8, icw: 2d20}
        effects:
          - coordinate: any
        discuss: How will our patients change from the first week to the second?

      - id: bad-wells
        title: Bad wells
        text: Floodwater is in the taps, and a whole street is sick.
        casualties: {or_hours: 0, icu: 1d6, icw: 3d20}
        effects:
          - if: coordinated with utility
            else:
              - extra_casualties: {icw: 2d6}
        discuss: Where does our own water come from, and who tests it?

      - id: born-at-the-fair
        title: Born at the fair
        text: A healthy girl arrives at dawn. A medic finds a warm box.
        casualties: {or_hours: 1d10, icu: 1d6, icw: 3d20}
        effects:
          - morale: +2
        discuss: What do we carry for mothers, infants and children?

  # A new key makes a new deck. A phase must draw it, and the placemat must show it.
  recovery:
    name: Recovery
    color: "#5A6B1C"
    icon: sun
    cards:
      - id: one-wing-reopens
        title: One wing reopens
        text: The county hospital is dry, but needs an inspection.
        casualties: {or_hours: 1d6, icu: 1d6, icw: 1d20}
        effects:
          - if: coordinated with health-department
            then:
              - extra_evacuation: 15
        discuss: What tells us that the county no longer needs us?

      - id: paper-charts
        title: Paper charts
        text: No one inland can open your records. You copy by hand.
        casualties: {or_hours: 1d6, icu: 1d6, icw: 1d20}
        effects:
          - fatigue: +2
        discuss: What must travel with each patient that we hand over?

      - id: free-care
        title: Word gets around
        text: Your care is free and close, so people keep coming.
        casualties: {or_hours: 1d6, icu: 1d6, icw: 2d20}
        effects:
          - if: coordinated with emergency-management
            else:
              - extra_casualties: {icw: 2d6}
        discuss: When does our help start to hold back the local clinics?

      - id: last-convoy
        title: Crews going home
        text: The out-of-state ambulances might make one more run.
        casualties: {or_hours: 1d6, icu: 1d6, icw: 1d20}
        effects:
          - if: coordinated with ambulances
            then:
              - extra_evacuation: 15
        discuss: Which of our partners will leave before we do?
