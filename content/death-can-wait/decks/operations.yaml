# Drawn once a day while the hospital is at work.
# `text` is story only: the rule text is worded from `effects`. `discuss` is for the facilitator.
decks:
  operations:
    name: Operations
    kind: casualty
    color: "#1A3470"
    icon: tent
    cards:
      - id: cbrn-drill
        title: Masks on
        text: The base calls a chemical drill in the middle of rounds.
        casualties: {or_hours: 3d20, icu: 1d12, icw: 1d20, expectant: 1d6}
        effects:
          - if: training >= 3
            then:
              - morale: +1
            else:
              - fatigue: +1
        discuss: How do we protect patients who cannot mask themselves?
        talking_points: |
          Count the sedated, the ventilated and those with wounds of the face.
          Staff mask first. Then who goes to which bed?

      - id: patient-worsens
        title: Turn for the worse
        text: A quiet patient on the ward starts to fight for breath.
        casualties: {or_hours: 1d20, icu: 2d12, icw: 2d20, expectant: 1d6}
        effects:
          - worsen: 1
        discuss: Should we hold a critical care bed free for our own patients, and at what cost?
        talking_points: |
          A bed held empty is refused to someone who needs it now.
          Agree on the rule, and on who may break it, before the night comes.

      - id: shift-change
        title: New shift roster
        text: The chief nurse redraws the roster to cover the nights.
        casualties: {or_hours: 3d20, icu: 3d12, icw: 3d20, expectant: 4d6}
        effects:
          - if: manning >= 3
            then:
              - morale: +1
            else:
              - fatigue: +1
        discuss: What is the smallest staff with which we can run two shifts?
        talking_points: |
          The scarcest specialty sets the limit, not the head count.
          Allow for sickness, guard duty and handovers.

      - id: water-delayed
        title: Dry tanks
        text: The water truck is late, so everyone carries cans.
        casualties: {or_hours: 2d20, icu: 4d12, icw: 4d20, expectant: 1d6}
        effects:
          - fatigue: +1
        discuss: How many hours of water do we hold, and what stops first?
        talking_points: |
          Sterilizing, laundry, cooking and washing all compete for it.
          Rank them in advance, and set the level at which to reorder.

      - id: wrong-rations
        title: Wrong rations
        text: Every case on the pallet holds the same menu.
        casualties: {or_hours: 2d20, icu: 1d12, icw: 2d20, expectant: 3d6}
        effects:
          - morale: -1
        discuss: How do we feed patients who cannot eat field rations?
        talking_points: |
          Some need liquid, soft or tube feeding, which is ordered separately.
          Food is part of treatment. Who checks the delivery?

      - id: comms-down
        title: Network down
        text: No evacuation request gets out, so no aircraft comes.
        casualties: {or_hours: 1d20, icu: 1d12, icw: 2d20, expectant: 1d6}
        effects:
          - evacuation: none
        discuss: What is our second way to request evacuation, and our third?
        talking_points: |
          A fallback that shares the same power or link is no fallback.
          Ask when each was last used for a real request.

      - id: windstorm
        title: Windstorm
        text: Gusts tear the camouflage nets from their stakes.
        casualties: {or_hours: 1d20, icu: 2d12, icw: 3d20, expectant: 2d6}
        effects:
          - if: training >= 3
            then:
              - morale: +1
            else:
              - fatigue: +1
        discuss: Who repairs the site while the clinical work goes on?
        talking_points: |
          Name a repair party that is not also the litter team.
          Decide when a damaged tent must be emptied.

      - id: sterilizer-fails
        title: Sterilizer fails
        text: The gauge drops to zero with the instrument trays inside.
        casualties: {or_hours: 2d20, icu: 3d12, icw: 4d20, expectant: 1d6}
        effects:
          - if: equipping >= 3
            else:
              - close_or: 1
        discuss: Which single machine could stop our surgery?
        talking_points: |
          Trace one operation back through instruments, oxygen, water and power.
          For each link, is there a spare, a repair or a neighbor?

      - id: monitors-fail
        title: Dark monitors
        text: Two bedside screens flicker and stay black.
        casualties: {or_hours: 2d20, icu: 4d12, icw: 5d20, expectant: 2d6}
        effects:
          - if: equipping >= 3
            else:
              - close_beds: {ward: icu, beds: 2, detachment: surgical-augmentation}
        discuss: What can our medical maintainers repair without outside help?
        talking_points: |
          Skill is no use without parts, manuals and test equipment.
          Can the ward watch its patients by hand meanwhile?

      - id: movie-night
        title: Movie night
        text: The chaplain hangs a sheet and finds a projector.
        casualties: {or_hours: 4d20, icu: 2d12, icw: 2d20, expectant: 1d6}
        effects:
          - morale: +1
        discuss: What restores our people, and who makes time for it?
        talking_points: |
          Sleep, hot food, a shower and word from home.
          Rest that is not on the roster is the first thing lost.

      - id: generator-fails
        title: Generator failure
        text: The lights dim and go out along the ward tents.
        casualties: {or_hours: 1d12, icu: 2d12, icw: 3d20, expectant: 1d6}
        effects:
          - if: equipping >= 3
            else:
              - close_beds: {ward: icw, beds: 10, detachment: icw-augmentation}
        discuss: Which tents get power first when there is not enough?
        talking_points: |
          Ventilators, surgery and the blood refrigerator have strong claims.
          Know how long each battery lasts, and who throws the switches.

      - id: icu-staff-tired
        title: Running on empty
        text: A night nurse falls asleep over a chart, standing up.
        casualties: {or_hours: 1d20, icu: 3d12, icw: 3d20, expectant: 2d6}
        effects:
          - if: fatigue >= 5
            then:
              - close_beds: {ward: icu, beds: 4, each: yes}
        discuss: How would we notice that a team is too tired to be safe?
        talking_points: |
          Watch for small errors, short tempers and silence.
          Track hours worked. Do not wait for someone to ask.

      - id: surge-evacuation-1
        title: Dawn assault
        text: Heavy fighting fills every inbound ambulance.
        casualties: {or_hours: 1d20, icu: 3d12, icw: 4d20, expectant: 1d6}
        effects:
          - extra_casualties: {icw: 2d6}
          - if: coordinated with aeromedical
            then:
              - evacuation: 5d20
            else:
              - fatigue: +1
        discuss: How early do we hear of an operation, and what do we do with the warning?
        talking_points: |
          Warning comes from being in the supported unit's planning.
          Use it to empty beds, rest surgeons and ask for blood and aircraft.

      - id: surge-evacuation-2
        title: Counterattack
        text: The line buckles. The wounded come by the truckload.
        casualties: {or_hours: 1d20, icu: 4d12, icw: 4d20, expectant: 2d6}
        effects:
          - extra_casualties: {icw: 2d6}
          - if: coordinated with aeromedical
            then:
              - evacuation: 5d20
            else:
              - fatigue: +1
        discuss: Whom do we evacuate first to make room?
        talking_points: |
          Weigh who is fit to fly against which bed is scarcest.
          In the game, emptying a crowded ward also saves its roll. Is that so in life?

      - id: maintenance-day
        title: Service day
        text: The mechanics must switch the power over, ward by ward.
        casualties: {or_hours: 2d20, icu: 4d12, icw: 5d20, expectant: 1d6}
        effects:
          - if: training >= 3
            then:
              - morale: +1
            else:
              - roll_dow: yes
        discuss: How do we service equipment that patients depend on?
        talking_points: |
          It takes a spare, or a quiet hour that someone has planned.
          Service put off comes back as a failure on a busy day.

      - id: leadership-clash
        title: Sharp words
        text: A new surgeon and a platoon leader argue in public.
        casualties: {or_hours: 1d20, icu: 2d12, icw: 2d20, expectant: 1d6}
        effects:
          - morale: -1
        discuss: How do we make one team of people who met last month?
        talking_points: |
          Settle early who decides clinical matters and who decides the rest.
          Shared drills and short daily reviews bring quarrels out while they are small.

      - id: extra-duties
        title: Extra duties
        text: The base wants soldiers for the kitchen and the wash rack.
        casualties: {or_hours: 1d20, icu: 2d12, icw: 3d20, expectant: 2d6}
        effects:
          - if: manning >= 3
            then:
              - morale: +1
            else:
              - fatigue: +1
        discuss: Which taskings should a hospital refuse, and who says so?
        talking_points: |
          State the cost in beds or hours of surgery.
          The commander takes it up, so that sections need not bargain alone.

      - id: security-detail
        title: Tower guard
        text: Your share of the perimeter doubles tonight.
        casualties: {or_hours: 2d20, icu: 3d12, icw: 3d20, expectant: 1d6}
        effects:
          - if: manning >= 3
            then:
              - morale: +1
            else:
              - fatigue: +1
        discuss: What does each soldier on guard cost us on the wards?
        talking_points: |
          A guard shift also costs the sleep that follows it.
          Decide which skills are never posted, and ask for help early.

      - id: surge-mortuary-1
        title: Costly crossing
        text: The bridge is taken, and not everyone can be saved.
        casualties: {or_hours: 2d20, icu: 3d12, icw: 4d20, expectant: 1d6}
        effects:
          - extra_casualties: {icw: 2d6}
          - if: coordinated with mortuary
            then:
              - morale: +1
            else:
              - fatigue: +1
        discuss: What is our plan for caring for the dead with dignity?
        talking_points: |
          A screened place, sure identification and a record of belongings.
          Know who collects the dead, and how soon.

      - id: surge-mortuary-2
        title: Street fighting
        text: A day in the town sends back the living and the dead.
        casualties: {or_hours: 2d20, icu: 4d12, icw: 4d20, expectant: 2d6}
        effects:
          - extra_casualties: {icw: 2d6}
          - if: coordinated with mortuary
            then:
              - morale: +1
            else:
              - fatigue: +1
        discuss: Who looks after the soldiers who handle remains?
        talking_points: |
          The task often falls to junior soldiers who are not medical.
          Prepare them, rotate them, and have someone check on them afterward.

      - id: bad-news
        title: Bad press
        text: A story at home gets the facts about your hospital wrong.
        casualties: {or_hours: 4d20, icu: 4d12, icw: 5d20, expectant: 1d6}
        effects:
          - if: coordinated with public-affairs
            then:
              - morale: +1
            else:
              - fatigue: +1
        discuss: Who may speak to the press, and what do families hear from us?
        talking_points: |
          One spokesperson, advised by public affairs, who protects patients' privacy.
          Families should hear from the unit before they hear from the news.

      - id: award
        title: Well earned
        text: A medic is decorated. Will anyone at home hear of it?
        casualties: {or_hours: 1d20, icu: 2d12, icw: 2d20, expectant: 1d6}
        effects:
          - if: coordinated with public-affairs
            then:
              - morale: +1
            else:
              - morale: -1
        discuss: How do we recognize good work while we are busy?
        talking_points: |
          Prompt, specific thanks costs a minute.
          Look for those whom patients never see: mechanics, cooks and launderers.

      - id: mud
        title: Sea of mud
        text: Three days of rain turn the sleeping area into a bog.
        casualties: {or_hours: 2d20, icu: 2d12, icw: 3d20, expectant: 1d6}
        effects:
          - if: coordinated with sustainment
            then:
              - morale: +1
            else:
              - fatigue: +1
        discuss: What would we look for in a site's slope and drainage?
        talking_points: |
          Water must run away from tents, cables and the ambulance route.
          The hospital needs over six acres. Ask engineers to look before it is pitched.

      - id: blood-low
        title: Blood runs low
        text: The refrigerator holds less than one bad night's need.
        casualties: {or_hours: 3d20, icu: 2d12, icw: 4d20, expectant: 2d6}
        effects:
          - if: coordinated with blood
            then:
              - morale: +1
            else:
              - close_beds: {ward: icw, beds: 10}
        discuss: When would we start a walking blood bank, and is it ready?
        talking_points: |
          Donors must be screened, and kits stocked, before the need.
          Set the trigger and who orders it. Donors have other jobs too.

      - id: supplies-low
        title: Bare shelves
        text: Dressings and fluids go out faster than they come in.
        casualties: {or_hours: 3d20, icu: 3d12, icw: 4d20, expectant: 1d6}
        effects:
          - if: coordinated with medical-battalion
            then:
              - morale: +1
            else:
              - fatigue: +1
        discuss: Which supplies run out first, and how long does resupply take?
        talking_points: |
          Compare days on hand with days to deliver, at the busiest rate.
          Cheap items, such as tubing and gloves, can stop a ward.

      - id: unguarded-prisoners
        title: No guards
        text: Wounded prisoners are dropped at the door without an escort.
        casualties: {or_hours: 3d20, icu: 3d12, icw: 5d20, expectant: 1d6}
        effects:
          - if: coordinated with military-police
            then:
              - morale: +1
            else:
              - fatigue: +1
        discuss: What do we owe wounded prisoners, and who guards them?
        talking_points: |
          Care by medical need, as for any other patient.
          Guards should come from outside the hospital. Who has agreed to send them?

      - id: base-attacked
        title: Incoming
        text: Rounds land inside the wire twice before breakfast.
        casualties: {or_hours: 4d20, icu: 4d12, icw: 5d20, expectant: 2d6}
        effects:
          - if: coordinated with military-police
            then:
              - fatigue: -1
            else:
              - fatigue: +1
        discuss: What happens to patients and surgery during an alarm?
        talking_points: |
          Some patients cannot move, and some operations cannot pause.
          Settle who stays with them, and how everyone is counted afterward.

      - id: resupply-request
        title: Asking for supplies
        text: Aid stations send trucks to borrow from your stocks.
        casualties: {or_hours: 1d20, icu: 2d12, icw: 2d20, expectant: 1d6}
        effects:
          - if: coordinated with medical-battalion
            then:
              - morale: +1
            else:
              - fatigue: +1
        discuss: When do we share our supplies, and when do we say no?
        talking_points: |
          Care given farther forward may save a patient whom we would never see.
          Set a reserve, and name who may go below it.

      - id: pharmacy-security
        title: Lock it up
        text: The pharmacy needs lumber to cage its controlled drugs.
        casualties: {or_hours: 1d20, icu: 3d12, icw: 2d20, expectant: 1d6}
        effects:
          - if: coordinated with sustainment
            then:
              - morale: +1
            else:
              - fatigue: +1
        discuss: How do we secure and account for controlled drugs in a tent?
        talking_points: |
          Locked storage, few keys, and a count at each change of shift.
          The record must survive a MASCAL and a move.

      - id: road-regrading
        title: Rutted road
        text: Ambulances crawl over the washboard road to the airfield.
        casualties: {or_hours: 3d20, icu: 4d12, icw: 1d20, expectant: 2d6}
        effects:
          - if: coordinated with engineers
            then:
              - extra_evacuation: 12
            else:
              - roll_dow: yes
        discuss: Who owns our route to the airfield, and is there another?
        talking_points: |
          An aircraft is no use if patients cannot reach it.
          Drive the second route, and time it with a loaded ambulance.

      - id: mascal
        title: MASCAL
        text: More wounded are coming than there are hands to treat them.
        copies: 10
        effects:
          - mascal: yes
        discuss: What changed in how we decided, and when did we return to normal?
        talking_points: |
          The aim shifts from the most for each patient to the most for the greatest number.
          Someone must declare the end, then restock and rest the staff.
