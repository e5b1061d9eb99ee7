# Drawn once a quarter, before the hospital deploys.
# `text` is story only: the rule text is worded from `effects`. `discuss` is for the facilitator.
decks:
  situation:
    name: Situation
    kind: situation
    color: "#5A6B1C"
    icon: flag
    cards:
      - id: extra-training
        title: Extra field exercise
        text: A canceled tasking frees a week to raise the tents again.
        effects:
          - training: +1
        discuss: Which task would we train with one more week?
        talking_points: |
          Pick tasks that need the whole unit, such as raising tents and receiving patients.
          Ask what evidence shows that this is the weakest task.

      - id: mobile-training-team
        title: Visiting instructors
        text: A mobile team coaches your mechanics on the generators.
        effects:
          - equipping: +1
          - points: +1
        discuss: Which equipment does only one of our soldiers know how to run?
        talking_points: |
          Think of generators, sterilizers and X-ray as well as clinical devices.
          Two shifts need at least two people for each skill.

      - id: chaplain-event
        title: Chaplain's retreat
        text: The chaplain talks you into a weekend in the hills.
        effects:
          - morale: +1
        discuss: What builds trust in a unit before it deploys?
        talking_points: |
          Hard training together, and leaders who keep small promises.
          Staff who join late miss all of it. How are they brought in?

      - id: medical-screening
        title: Screening failures
        text: The readiness screening finds soldiers who cannot deploy.
        effects:
          - manning: -1
        discuss: Who in our unit could not deploy today, and who would take their place?
        talking_points: |
          Count by specialty: one missing anesthetist matters more than the total shows.
          A replacement needs a name, and time to train.

      - id: training-review
        title: Commander's review
        text: After the quarterly brief, trauma lanes go on the calendar.
        effects:
          - training: +1
        discuss: How do we know that we are trained, and not merely busy?
        talking_points: |
          Hours spent are not a standard met.
          Look for a timed, whole task, judged by someone from outside.

      - id: supply-review
        title: Stock count
        text: A full layout shows what has expired in time to replace it.
        effects:
          - equipping: +1
        discuss: What in our sets expires soonest?
        talking_points: |
          Drugs, reagents and batteries age on the shelf.
          Ask who pays to replace them, and how long an order takes.

      - id: filler-requests
        title: Fillers named
        text: Your requests for surgeons and nurses come back with names.
        effects:
          - manning: +1
        discuss: Do we know who our fillers are, and do they know us?
        talking_points: |
          Many clinicians work in a permanent hospital until the unit deploys.
          A name on a roster may never have seen the tents.

      - id: family-celebration
        title: Family day
        text: The family group turns the motor pool into a picnic ground.
        effects:
          - morale: +1
        discuss: What do families need to hear before we leave?
        talking_points: |
          How news will reach them, and whom to call for help.
          Remember the families of staff who join from elsewhere.

      - id: equipment-fielding
        title: New equipment
        text: New ventilators arrive, and the vendor stays to teach.
        effects:
          - training: +1
          - points: +1
        discuss: What else must change when a new device arrives?
        talking_points: |
          Training, spare parts, supplies, power and room in a container.
          Decide what happens to the device that it replaces.

      - id: filler-exercise
        title: Fillers in the field
        text: Your clinicians leave their clinics to train beside you.
        effects:
          - manning: +1
        discuss: What must a clinician learn to work in our tents?
        talking_points: |
          Other devices, fewer drugs and tests, and less space.
          The aim changes too: make the patient fit to travel.
